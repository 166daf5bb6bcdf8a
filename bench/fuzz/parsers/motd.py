"""The message of the day, as the lobby shows it."""

from bench.fuzz.files import as_saved, write
from bench.fuzz.properties import check_drawable, check_name, may_refuse
from door.term.cells import Frame
from door.ui.sysop.motd import FILE_NAME, MOST_BYTES, add_motd, in_brief, read_motd

PARSER = ["ui.sysop.motd", "term.textfile"]
INPUTS, SEARCHED, LONGEST = 20_000, 2048, MOST_BYTES
WORDS = [b"\n\n", b"\x1b[", b"\x1b[1m", b"\x1a", b"...", b"x" * 60, *(glyph.encode() for glyph in "中\u0301\u2028")]


def seeds() -> list[bytes]:
    return [*as_saved("The café’s open.\n\n\x1b[1mCome in.\n"), b"A knockout at nine. " * 14]


def check(data: bytes) -> None:
    home, _ = write(FILE_NAME, data)
    with may_refuse():
        if paragraphs := read_motd(home):
            for paragraph in paragraphs:
                check_name(paragraph)
            add_motd(frame := Frame(), in_brief(paragraphs), 1)
            check_drawable(frame, len(data))
