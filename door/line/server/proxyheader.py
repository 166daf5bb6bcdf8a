"""The header of the PROXY protocol, versions 1 and 2, by which a proxy says whose call it carries.

Only the source address is used. Version 2's extensions (TLVs) must fit the header, and are otherwise skipped.
No refusal quotes the header.
"""

import ipaddress
import re
import struct
from typing import NamedTuple

from door.errors import Refusal
from door.line.server.proxies import IPAddress, unmapped

_V1 = b"PROXY "
_V2 = b"\r\n\r\n\0\r\nQUIT\n"
# What no caller types, though a name may well begin with "PROXY ".
_SURE_SIGNS = (b"PROXY TCP4 ", b"PROXY TCP6 ", b"PROXY UNKNOWN", _V2[:5])
_LONGEST_V1 = 107
_LONGEST_V2 = 4096  # the format allows 64 KB, but real extensions come to a few hundred bytes
_V1_TCP = re.compile(r"PROXY TCP([46]) ([0-9A-Fa-f:.]+) ([0-9A-Fa-f:.]+) ([0-9]{1,5}) ([0-9]{1,5})")
_V2_START = struct.Struct(">12xBBH")
_V2_LOCAL, _V2_PROXY = 0x20, 0x21
# By family and transport: the bytes that the addresses and ports take.
_V2_ADDRESS_BLOCKS = {0x00: 0, 0x11: 12, 0x12: 12, 0x21: 36, 0x22: 36, 0x31: 216, 0x32: 216}
_V2_TCP_SOURCES = {0x11: 4, 0x21: 16}
_TLV_START = 3


class Opening(NamedTuple):
    """How a connection began."""

    has_header: bool
    source: IPAddress | None  # None also for a proxy's own call, or one whose source it does not know
    rest: bytes


def parse_opening(data: bytes) -> Opening | None:
    """Reads all that a connection has sent so far. None while there is more to come."""
    if data.startswith(_V1):
        return _version_1(data)
    if data.startswith(_V2):
        return _version_2(data)
    if _V1.startswith(data) or _V2.startswith(data):
        return None
    if is_header(data):
        raise _malformed("its signature is wrong")
    return Opening(False, None, data)


def is_header(data: bytes) -> bool | None:
    """Whether a connection that should have no header has begun with one. None until that is plain."""
    if data.startswith(_SURE_SIGNS):
        return True
    if any(sign.startswith(data) for sign in _SURE_SIGNS):
        return None
    return False


def may_be_keys(data: bytes) -> bool:
    """Whether the start of a header is also what a caller might send before waiting for us."""
    return data == b"P" or not data.strip(b"\r\n")


def _version_1(data: bytes) -> Opening | None:
    end = data.find(b"\n", 0, _LONGEST_V1) + 1
    if not end:
        if len(data) >= _LONGEST_V1:
            raise _malformed("it is too long")
        return None
    if not data[:end].endswith(b"\r\n"):
        raise _malformed("it does not end with CR LF")
    line = data[: end - 2].decode("latin-1")
    if line.split(" ")[1] == "UNKNOWN":
        return Opening(True, None, data[end:])
    return Opening(True, _version_1_source(line), data[end:])


def _version_1_source(line: str) -> IPAddress:
    if not (fields := _V1_TCP.fullmatch(line)):
        raise _malformed("it is not TCP4 or TCP6, addresses and ports")
    version, source, destination, *ports = fields.groups()
    if max(map(int, ports)) > 65535:
        raise _malformed("a port is over 65535")
    read = ipaddress.IPv4Address if version == "4" else ipaddress.IPv6Address
    try:
        read(destination)
        return unmapped(read(source))
    except ValueError:
        raise _malformed(f"an address is not IPv{version}") from None


def _version_2(data: bytes) -> Opening | None:
    if len(data) < _V2_START.size:
        return None
    command, family, length = _V2_START.unpack_from(data)
    end = _V2_START.size + length
    if command not in (_V2_LOCAL, _V2_PROXY):
        raise _malformed("its version or command is unknown")
    if command == _V2_PROXY and family not in _V2_ADDRESS_BLOCKS:
        raise _malformed("its address family is unknown")
    if end > _LONGEST_V2:
        raise _malformed("it is too long")
    if len(data) < end:
        return None
    if command == _V2_LOCAL:
        return Opening(True, None, data[end:])
    return Opening(True, _version_2_source(family, data[_V2_START.size : end]), data[end:])


def _version_2_source(family: int, body: bytes) -> IPAddress | None:
    position = _V2_ADDRESS_BLOCKS[family]
    if len(body) < position:
        raise _malformed("it is too short for its addresses")
    if family not in _V2_TCP_SOURCES:
        return None
    while position < len(body):
        position += _TLV_START + int.from_bytes(body[position + 1 : position + _TLV_START])
    if position > len(body):
        raise _malformed("an extension runs past its end")
    return unmapped(ipaddress.ip_address(body[: _V2_TCP_SOURCES[family]]))


def _malformed(why: str) -> Refusal:
    return Refusal(f"That PROXY header is malformed: {why}.")
