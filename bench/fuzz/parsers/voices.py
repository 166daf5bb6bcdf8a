"""A sysop's lines for Dot."""

from bench.fuzz.files import as_saved, write
from bench.fuzz.properties import check_drawable, check_message
from door.term.cells import Frame
from door.ui.voices.voicefile import DOT, LONGEST_LINE, filled, headings, read_voice

PARSER = ["ui.table.voicefile", "term.textfile"]
INPUTS, SEARCHED, LONGEST = 20_000, 2048, 128 * 1024
WORDS = [
    b"[hello]\n", b"[big bet]\n", b"[]", b"{chips}", b"{ Total }", b"{", b"#", b"\r", b"\x1a", b"\x1b[0m", b"%PDF",
    *(glyph.encode() for glyph in "…中\u0301\u202e\u212a"),
]  # fmt: skip


def seeds() -> list[bytes]:
    return as_saved("# Ours\n[hello]\nIt’s a café…\n\n[big bet] # rare\nAll of {chips}?\n")


def check(data: bytes) -> None:
    _, path = write("voices/dot.txt", data)
    lines, mistakes = read_voice(path, DOT)
    for mistake in mistakes:
        check_message(mistake)
    frame = Frame()
    for heading, remarks in () if mistakes else lines.items():
        for remark in remarks:
            words = filled(remark, dict.fromkeys(headings(DOT)[heading], 1))
            assert len(words) <= LONGEST_LINE
            frame.put(0, 0, words)
    check_drawable(frame, len(data))
