"""BJACK.HLP, laid out for each kind of terminal and then painted."""

from bench.fuzz.files import as_saved, write
from bench.fuzz.properties import check_drawable, may_refuse
from door.term.cells import Frame, Place, length, unstyled
from door.term.charset import CHARSETS, to_ascii
from door.term.helpfile import STOCK_HELP, as_paragraphs, parse_help, read_help
from door.term.terminal import PLAIN_WIDTH
from door.ui.display.pager import as_plain_lines

PARSER = ["term.helpfile", "term.textfile", "term.lookalikes"]
INPUTS, SEARCHED, LONGEST = 40_000, 2048, 128 * 1024
WORDS = [
    b"@", b"~", b"{", b"}", b"\t", b"\r\n", b"\x1b[", b"\x1b[99C", b"\x1b[1;31m", b"\x1b[38;5;", b"\x1b[8m", b"\x1a",
    b"\xef\xbb\xbf", b"\xff\xfe", b"\x93", b"\x94", b"%PDF-", *(glyph.encode() for glyph in "½…\u0301\u2028中⣿ﷺ🬀\x85"),
]  # fmt: skip

_BODY = Place(0, 0, 73, 20)


def seeds() -> list[bytes]:
    return [STOCK_HELP.read_bytes()[:300], *as_saved("@Café\n~====\n}It pays 1½ — “really”…\n\n{♥\t\x1b[32mgreen\n")]


def check(data: bytes) -> None:
    home, _ = write("BJACK.HLP", data)
    with may_refuse():
        lines = parse_help(read_help(home), _BODY.width, CHARSETS[len(data) % len(CHARSETS)])
        assert all(length(line) <= _BODY.width for line in lines), "a line is too wide"
        assert not any("\x1b" in unstyled(line) for line in lines)
        frame = Frame()
        frame.write_lines(_BODY, lines[: _BODY.height])
        check_drawable(frame, len(data))
        for paragraph in as_paragraphs(lines):
            assert all(len(line) <= PLAIN_WIDTH and to_ascii(line).isprintable() for line in as_plain_lines(paragraph))
