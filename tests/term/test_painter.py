import random

import pytest
from wcwidth import wcswidth

from door.term.cells import BLACK, GREEN, RED, Frame, Place, cell, parts
from door.term.charset import Encoding
from door.term.painter import Painter
from tests.harness.emulator import Emulator


@pytest.mark.parametrize(("kind", "charset"), [("syncterm", "cp437"), ("xterm", "utf8")])
@pytest.mark.parametrize("seed", range(4))
def test_the_terminal_always_ends_up_showing_the_frame(kind, charset, seed):
    chance, frame = random.Random(seed), Frame()
    painter, emulator = Painter(Encoding(charset, True)), Emulator(kind)
    for _ in range(40):
        frame = frame.copy()
        for _ in range(chance.randint(0, 30)):
            text = "".join(chance.choices("  ab█▀▄▌▐░♣é", k=chance.randint(1, 12)))
            frame.put(chance.randrange(79), chance.randrange(24), text, chance.randrange(16), chance.randrange(8))
        frame.fill(Place(chance.randrange(79), chance.randrange(24), 79, 2), chance.choice([BLACK, GREEN]))
        frame.cursor = chance.choice([None, (chance.randrange(79), chance.randrange(24))])
        emulator.feed(painter.paint(frame))
        assert emulator.cells() == [list(frame.row(row)) for row in range(24)]
        assert frame.cursor in (None, (emulator.screen.cursor.x, emulator.screen.cursor.y))
    assert not emulator.faults


def test_only_changed_cells_are_sent():
    painter, frame = Painter(Encoding()), Frame()
    frame.put(10, 5, "Chips 1,000")
    painter.paint(frame)
    assert painter.paint(frame.copy()) == b""
    frame = frame.copy()
    frame.put(10, 5, "Chips 1,020")
    assert painter.paint(frame) == b"\b\b2"


@pytest.mark.parametrize(
    ("encoding", "drawn"),
    [
        (Encoding("cp437", True), b"\x05\x82?>"),
        (Encoding("cp437", False), b"C\x82?>"),
        (Encoding("utf8", True), "♣éЖ►".encode()),
        (Encoding("ascii", True), b"Ce?>"),
    ],
)
def test_each_encoding_draws_the_nearest_glyph(encoding, drawn):
    assert b"".join(map(encoding.glyph_bytes, "♣éЖ►")) == drawn


def test_no_text_can_become_an_escape_or_take_two_columns():
    frame = Frame()
    frame.put(0, 0, "a\x1b[2J\x9b\u202e漢\u0301\xa0", RED)
    assert Painter(Encoding("utf8")).paint(frame).endswith(b"a [2J  ??")


def test_every_character_that_a_cell_keeps_takes_one_column_alone_and_twice():
    kept = {parts(cell.__wrapped__(chr(code)))[0] for code in range(0x20000)}
    assert [glyph for glyph in kept if (wcswidth(glyph), wcswidth(glyph * 2)) != (1, 2)] == []
    assert kept >= set("éЖΩ♠") and not kept & set("\u1161\u11a8\U0001f1ec")
