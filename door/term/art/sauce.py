"""SAUCE, the record that ANSI editors put at the end of a file."""

import struct
from contextlib import suppress
from typing import NamedTuple

_RECORD = struct.Struct("<5s2s35s20s20s8sIBBHHHHBB22s")
_COMMENT_SIZE = 64
_COMMENTS_MARK = b"COMNT"
_END_OF_FILE = b"\x1a"
_STRAY_ESCAPE = b"\x1b"  # some editors write it where the end-of-file mark, one less, belongs


class Sauced(NamedTuple):
    art: bytes
    width: int = 80
    ice_colours: bool = False
    comments: tuple[str, ...] = ()
    kind: tuple[int, int] = (1, 1)  # the data type and the file type; these mean ANSI
    font: str = ""


def split_sauce(data: bytes) -> Sauced:
    """The art and what its record says. The record's size field is not to be trusted."""
    body, record = _split_record(data)
    if not record:
        return Sauced(_up_to_end(data))
    *_, data_type, file_type, width, _, _, _, count, flags, font = _RECORD.unpack(record)
    if b"\0" not in record:  # Notepad saves each zero byte as a space
        width &= 0xFF
    body, comments = _split_comments(body, count)
    font_name = font.decode("cp437").strip("\0 ")
    return Sauced(_up_to_end(body), width or 80, bool(flags & 1), comments, (data_type, file_type), font_name)


def _up_to_end(body: bytes) -> bytes:
    return body.partition(_END_OF_FILE)[0].rstrip(_STRAY_ESCAPE)


def _split_record(data: bytes) -> tuple[bytes, bytes]:
    """What comes before the record, and the record, which is empty if there is none."""
    if len(data) >= _RECORD.size and data[-_RECORD.size :].startswith(b"SAUCE"):
        return data[: -_RECORD.size], data[-_RECORD.size :]
    # A text editor lengthens a record: it converts it to UTF-8 or CR LF along with the art, or adds a last newline.
    start = data.rfind(b"SAUCE00", -4 * _RECORD.size)
    if start >= 0:
        tail = data[start:]
        for record in (_as_cp437(tail), tail, _as_cp437(tail).replace(b"\r\n", b"\n")):
            if len(record.rstrip(b"\r\n\x1a")) == _RECORD.size:
                return data[:start], record[: _RECORD.size]
    return data, b""


def _split_comments(body: bytes, count: int) -> tuple[bytes, tuple[str, ...]]:
    if not count:
        return body, ()
    size = count * _COMMENT_SIZE
    start = len(body) - size - len(_COMMENTS_MARK)
    if start >= 0 and body.startswith(_COMMENTS_MARK, start):
        block = body[-size:]
    else:  # a text editor may have converted the comments, or changed their count as if it were a line end
        start = body.rfind(_COMMENTS_MARK)
        block = _as_cp437(body[start + len(_COMMENTS_MARK) :])
        if start < 0 or len(block) % _COMMENT_SIZE:
            return body, ()
    lines = (block[at : at + _COMMENT_SIZE] for at in range(0, len(block), _COMMENT_SIZE))
    return body[:start], tuple(line.decode("cp437").strip("\0 ") for line in lines)


def _as_cp437(data: bytes) -> bytes:
    with suppress(UnicodeDecodeError):
        return data.decode().encode("cp437", "replace")
    return data
