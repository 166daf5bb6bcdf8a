from itertools import product

import pytest

from door.term.cells import BLANK, BLUE, GREY, RED, WHITE, Frame, Place, cell
from door.term.decals import LastDrawing, decal


def test_a_sprite_is_clipped_at_every_edge():
    sprite = Frame(3, 2)
    sprite.put(0, 0, "abc")
    sprite.put(0, 1, "def")
    for col, row in product(range(-4, 7), range(-3, 6)):
        frame = Frame(5, 4)
        frame.paste(sprite, col, row)
        assert list(frame.cells) == [
            sprite.row(y - row)[x - col] if 0 <= x - col < 3 and 0 <= y - row < 2 else BLANK
            for y in range(4)
            for x in range(5)
        ]


def test_a_decal_is_worked_out_once_and_leaves_the_rest_of_any_frame_alone():
    drawn = []

    def draw(frame, words):
        drawn.append(words)
        frame.put(77, 2, words, WHITE, BLUE)

    remembered = decal(4)(draw)
    for under in ("x", "y"):
        plain, quick = Frame(), Frame()
        for frame in (plain, quick):
            frame.put(0, 2, under * 79)
        plain.put(77, 2, "cut off", WHITE, BLUE)
        remembered(quick, "cut off")
        assert quick.cells == plain.cells
    assert drawn == ["cut off"]


def test_a_decal_cannot_depend_on_what_is_under_it():
    with pytest.raises(TypeError):
        decal(4)(lambda frame: frame.put(0, 0, "no background"))(Frame())


def test_the_last_drawing_is_replayed_over_a_new_background_until_its_arguments_change():
    drawn, last = [], LastDrawing()

    def draw(frame, words):
        drawn.append(words)
        frame.put(1, 1, words)

    for words, ground in (("Ann", BLUE), ("Ann", RED), ("Bob", RED)):
        frame = Frame(5, 2)
        frame.fill(Place(0, 0, 5, 2), ground)
        last.draw(draw, frame, words)
        assert list(frame.row(1)) == [cell(glyph, GREY, ground) for glyph in f" {words} "]
    assert drawn == ["Ann", "Bob"]


def test_a_cell_leaves_its_top_byte_free_for_finding_differences():
    assert max(cell.__wrapped__(chr(code), WHITE, GREY) for code in range(0xFF00, 0x20000)) < 1 << 24
