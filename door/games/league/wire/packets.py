"""A packet's bytes: a line of header, a compressed body, and a keyed hash of both. docs/league.md has the format.

Nothing is unpacked until the hash has been checked. The body is state.py's records, each as an array of its fields.
"""

import bz2
import hmac
import re
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from door.errors import Refusal
from door.games.league import records
from door.games.league.state import Packet, unheard
from door.games.league.wire.keys import ID_PATTERN, LeagueKeys

VERSION = 1
MAX_PACKET = 1024 * 1024  # bytes, on the wire
MAX_UNPACKED = 4 * 1024 * 1024
MAX_HEADER = 64
MAX_TEXT = 1000
MAX_ITEMS = 5000  # in one list
MAX_VALUES = 500_000  # in all
MAX_NUMBER = 2**53
_HASH_BYTES = 32
_HEADER = re.compile(
    rf"BJACK-LEAGUE ([1-9]\d{{0,2}}) ({ID_PATTERN}) ([A-Z0-9]{{1,8}}) ([A-Z0-9]{{1,8}}) (\d{{1,9}})\n".encode()
)
_PADDING = b"\0\x1a\r\n "  # what a file transfer or an editor may add at the end
_NOT_TEXT = {"Cc", "Cf", "Co", "Cs", "Zl", "Zp"}  # a character that only a newer Python knows is none of these


class FromRemovedBoard(Refusal):
    """The packet is proved to be from a board that was removed, so that board may be told why."""


class PacketHeader(NamedTuple):
    """What a packet claims. Only `unseal` shows whether that is true."""

    version: int
    league: str
    sender: str
    addressee: str
    body_at: int
    hash_at: int

    def is_for(self, keys: LeagueKeys) -> bool:
        return (self.league, self.addressee) == (keys.id, keys.tag)


def seal(packet: Packet, keys: LeagueKeys, addressee: str) -> bytes:
    packet = packet._replace(folder=keys.folders.get(keys.member_on_link(addressee), ""))
    _require_bounds(packet)
    unpacked = records.encode(packet)
    _require_size(len(unpacked), MAX_UNPACKED)
    data = seal_body(bz2.compress(unpacked), keys, addressee)  # with zlib, a large league's is a quarter longer
    _require_size(len(data), MAX_PACKET)
    return data


def seal_removal(keys: LeagueKeys, addressee: str) -> bytes:
    """With the secret that the board had, so it cannot put out one that has been invited again."""
    notice = Packet(unheard(keys.tag), 0, is_removal=True)
    return seal(notice, replace(keys, secrets=keys.removed, folders={}), addressee)


def seal_body(body: bytes, keys: LeagueKeys, addressee: str) -> bytes:
    signed = f"BJACK-LEAGUE {VERSION} {keys.id} {keys.tag} {addressee} {len(body)}\n".encode() + body
    return signed + hmac.digest(keys.secrets[addressee], signed, "sha256")


def read_header(data: bytes) -> PacketHeader | None:
    """None for anything that is not a packet. The first MAX_HEADER bytes are enough."""
    found = _HEADER.match(data)
    if not found:
        return None
    version, league, sender, addressee, length = (word.decode() for word in found.groups())
    return PacketHeader(int(version), league, sender, addressee, found.end(), found.end() + int(length))


def unseal(data: bytes, keys: LeagueKeys) -> Packet:
    """The packet, whose `own.tag` is proved to be its sender's. Raises Refusal, which never quotes the body."""
    header = verify(data, keys)
    try:
        packet = records.decode(_unpack(data[header.body_at : header.hash_at]), Packet)
    except (OSError, EOFError, *records.NOT_A_RECORD):
        raise Refusal("the packet's contents are not in the league's format") from None
    _require_bounds(packet)
    if packet.folder and not re.fullmatch(ID_PATTERN, packet.folder):
        raise Refusal("the packet has an impossible id for its folder")
    if packet.own.tag != header.sender:
        raise Refusal(f"the packet is from {header.sender}, but speaks for another board")
    return packet


def verify(data: bytes, keys: LeagueKeys) -> PacketHeader:
    """Raises Refusal unless a linked board sealed these very bytes for this one."""
    _require_size(len(data), MAX_PACKET)
    header = read_header(data)
    if header is None:
        raise Refusal("that is not a league's packet, or its header is damaged")
    if header.league != keys.id:
        raise Refusal("the packet is for another league")
    if header.addressee != keys.tag:
        raise Refusal(f"the packet is for {header.addressee}, and this board is {keys.tag}")
    if _is_sealed_with(keys.removed.get(header.sender), data, header):
        raise FromRemovedBoard(f"the packet is from {header.sender}, which was removed from the league")
    if header.sender not in keys.secrets:
        raise Refusal(f"the packet is from {header.sender}, which is not linked to this board")
    if header.version > VERSION:
        raise Refusal(f"the packet is in format {header.version}, from a newer BJACK; upgrade BJACK on {keys.tag}")
    end = header.hash_at + _HASH_BYTES
    _require_size(end, MAX_PACKET)
    if len(data) < end:
        raise Refusal("the packet is cut short")
    if not _is_sealed_with(keys.secrets[header.sender], data, header) or data[end:].strip(_PADDING):
        raise Refusal("the packet was altered or forged: its keyed hash is wrong")
    return header


def _is_sealed_with(secret: bytes | None, data: bytes, header: PacketHeader) -> bool:
    if secret is None:
        return False
    expected = hmac.digest(secret, data[: header.hash_at], "sha256")
    return hmac.compare_digest(expected, data[header.hash_at : header.hash_at + _HASH_BYTES])


def _unpack(body: bytes) -> bytes:
    stream = bz2.BZ2Decompressor()
    unpacked = stream.decompress(body, MAX_UNPACKED + 1)
    _require_size(len(unpacked), MAX_UNPACKED)
    if not stream.eof or stream.unused_data:
        raise EOFError
    return unpacked


def _require_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(f"the packet is too large: the limit is {limit // 1024:,} KB")


def _require_bounds(packet: Packet) -> None:
    """The decoder has checked the types. This holds any field, of any record, to the same bounds."""
    values: list[object] = [packet]
    for value in values:  # which grows as each record or list is opened
        if isinstance(value, int | float):
            if abs(value) > MAX_NUMBER:
                raise Refusal("the packet has a number that is too large")
        elif isinstance(value, str):
            _require_plain_text(value)
        elif isinstance(value, tuple):
            if len(value) > MAX_ITEMS or len(values) > MAX_VALUES:
                raise Refusal("the packet has too many entries")
            values += value
        elif value is not None:
            raise TypeError(f"a packet cannot hold a {type(value).__name__}")


def _require_plain_text(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise Refusal("the packet has a text that is too long")
    if not text.isprintable() and _NOT_TEXT.intersection(map(unicodedata.category, text)):
        raise Refusal("the packet has control codes in its text")
