"""A member's keys as one line of letters and digits, which a mail program may wrap, quote or change the case of.

After the prefix it is base 32: a CRC-32 of the body, the body's length in groups of five bytes, and the body.
"""

import base64
import re
import struct
import zlib

from door.errors import Refusal
from door.games.league.wire.keys import SECRET_BYTES, LeagueKeys, checked

_PREFIX = "BJLEAGUE"
_VERSION = "1"
_HEAD = struct.Struct(">IB")
_GROUP_BYTES = 5
_GROUP_LETTERS = 8
_LOOKALIKES = str.maketrans("018", "OIB")  # base 32 has none of these digits
_QUOTE_MARK = re.compile(r"^ *[A-Za-z]{1,4}>", re.MULTILINE)  # a BBS's editor quotes with the writer's initials
_AGAIN = "copy the whole line again"
_SLIP = f"the invitation has a wrong or missing character; {_AGAIN}"


class PartOfInvitation(Refusal):
    """The rest may be on the next line."""


def write_invitation(keys: LeagueKeys) -> str:
    """`keys` are the member's."""
    words = "\n".join((keys.id, keys.hub, keys.tag, keys.name, keys.address))
    body = keys.secrets[keys.hub] + words.encode()
    body += bytes(-len(body) % _GROUP_BYTES)
    head = _HEAD.pack(zlib.crc32(body), len(body) // _GROUP_BYTES)
    return f"{_PREFIX}{_VERSION}-{base64.b32encode(head + body).decode()}"


def read_invitation(text: str) -> LeagueKeys:
    """The text may have other words before and after. No refusal quotes it."""
    letters = re.sub("[^A-Za-z0-9]", "", _QUOTE_MARK.sub("", text)).upper()
    found = re.search(f"{_PREFIX}([0-9])(.*)", letters)
    if not found:
        raise PartOfInvitation(f"that is not an invitation, which starts with {_PREFIX}{_VERSION}-; {_AGAIN}")
    if found[1] != _VERSION:
        raise Refusal(f"the invitation is mistyped, or from a newer BJACK; {_AGAIN}, or upgrade")
    body = _checked_body(found[2].translate(_LOOKALIKES))
    try:
        league, hub, tag, name, address = body[SECRET_BYTES:].rstrip(b"\0").decode().split("\n")
        return checked(LeagueKeys(league, name, tag, hub, address, {hub: body[:SECRET_BYTES]}))
    except (ValueError, Refusal):
        raise Refusal("the invitation does not describe a league; ask the hub's sysop for another") from None


def _checked_body(letters: str) -> bytes:
    checksum, groups = _HEAD.unpack(_first_groups(letters, 1))
    body = _first_groups(letters[_GROUP_LETTERS:], groups)
    if zlib.crc32(body) != checksum:
        raise Refusal(_SLIP)
    return body


def _first_groups(letters: str, count: int) -> bytes:
    length = count * _GROUP_LETTERS
    if len(letters) < length:
        raise PartOfInvitation(f"the invitation is cut short or mistyped; {_AGAIN}")
    try:
        return base64.b32decode(letters[:length])
    except ValueError:
        raise Refusal(_SLIP) from None
