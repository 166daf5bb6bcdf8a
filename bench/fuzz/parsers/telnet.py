"""The telnet commands that a door strips from its input."""

from collections.abc import Iterable

from bench.fuzz.wire import pieces
from door.line.door.iac import TelnetStripper

PARSER = ["line.door.iac"]
INPUTS, SEARCHED, LONGEST = 300_000, 64, 8192
WORDS = [b"\xff", b"\xff\xff", b"\xff\xfa", b"\xff\xfa\x1f", b"\xff\xf0", b"\xff\xfb", b"\xff\xfe", b"\xff\xf1"]


def seeds() -> list[bytes]:
    return [b"h\xff\xfb\x01s", b"\xff\xfa\x1f\0\x50\0\x18\xff\xf0d"]


def check(data: bytes) -> None:
    text, sizes = _stripped([data])
    assert (text, sizes) == _stripped(pieces(data)), "the result depends on how the bytes were cut"
    assert b"\xff" not in text and text.startswith(data.partition(b"\xff")[0])


def _stripped(reads: Iterable[bytes]) -> tuple[bytes, list[tuple[int, int]]]:
    sizes = []
    stripper = TelnetStripper(lambda *size: sizes.append(size))
    return b"".join(map(stripper.feed, reads)), sizes
