"""SAUCE, the record that ANSI editors put at the end of a file."""

import struct
from typing import NamedTuple

_RECORD = struct.Struct("<5s2s35s20s20s8sIBBHHHHBB22s")
_COMMENT_SIZE = 64
_END_OF_FILE = b"\x1a"


class Sauced(NamedTuple):
    art: bytes
    width: int = 80
    ice_colours: bool = False
    comments: tuple[str, ...] = ()


def split_sauce(data: bytes) -> Sauced:
    """The art and what its record says. The record's size field is not to be trusted."""
    record = data[-_RECORD.size :]
    if len(record) < _RECORD.size or not record.startswith(b"SAUCE"):
        return Sauced(data.partition(_END_OF_FILE)[0])
    *_, width, _, _, _, count, flags, _ = _RECORD.unpack(record)
    art, comments = data[: -_RECORD.size], b""
    block = art[-5 - count * _COMMENT_SIZE :]
    if count and block.startswith(b"COMNT"):
        art, comments = art[: -len(block)], block[5:]
    lines = (comments[at : at + _COMMENT_SIZE] for at in range(0, len(comments), _COMMENT_SIZE))
    return Sauced(
        art.partition(_END_OF_FILE)[0],
        width or 80,
        bool(flags & 1),
        tuple(line.decode("cp437").strip("\0 ") for line in lines),
    )
