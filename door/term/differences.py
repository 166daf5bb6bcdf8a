"""Finds where two frames differ.

A Python loop over 79 cells is slow, so each row is one big integer here, with 32 bits to a cell.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress
from operator import ne
from struct import Struct

from door.term.cells import WIDTH, Frame

_CELL_BYTES = 4
_BLANK_ROW = Frame(WIDTH, 1).cells.tobytes()
_ALL_BUT_TOP_BYTES = int.from_bytes(b"\xff\xff\xff\0" * WIDTH, "little")

# A row's new cells from its first change to its last, and then a byte for each, which is 1 if it changed. It says
# neither where it is nor what was there before, and it is one small object, so it makes a good cache key.
Stretch = bytes
Run = tuple[int, int, str, int, int]  # text in one colour: its row, column, text, foreground and background


def changed_stretches(before: Frame, after: Frame) -> list[tuple[int, int, Stretch, bool]]:
    """For each row that differs: its number, the stretch's column, the stretch, and whether all after it is blank."""
    rows_of = _row_splitter(after.width, after.height)
    as_number = int.from_bytes
    found = []
    old_rows, new_rows = rows_of(before.cells), rows_of(after.cells)
    for row in compress(range(after.height), map(ne, old_rows, new_rows)):
        new = new_rows[row]
        # XOR leaves bits set only in the cells that changed. No cell uses its top byte, and adding 0xffffff
        # carries 1 into that unless the others are all 0.
        carried = (as_number(old_rows[row], "little") ^ as_number(new, "little")) + _ALL_BUT_TOP_BYTES
        flags = carried.to_bytes(len(_BLANK_ROW), "little")[_CELL_BYTES - 1 :: _CELL_BYTES]
        first, stop = flags.find(1), flags.rfind(1) + 1
        stretch = new[first * _CELL_BYTES : stop * _CELL_BYTES] + flags[first:stop]
        found.append((row, first, stretch, _BLANK_ROW.startswith(new[stop * _CELL_BYTES :])))
    return found


def unpacked(stretch: Stretch) -> tuple["array[int]", list[int]]:
    """Its cells, and the positions of those that changed."""
    count = len(stretch) // (_CELL_BYTES + 1)
    return array("I", stretch[:-count]), list(compress(range(count), stretch[-count:]))


def changed_runs(before: Frame | None, after: Frame) -> list[Run]:
    """Without a frame before, the screen is taken to be blank."""
    return [
        (row, col + start, text, ink, paper)
        for row, col, stretch, _ in changed_stretches(before or Frame(after.width, after.height), after)
        for start, text, ink, paper in _runs_in(stretch)
    ]


@lru_cache(maxsize=1024)
def _runs_in(stretch: Stretch) -> list[tuple[int, str, int, int]]:
    cells, changed = unpacked(stretch)
    runs = []
    start, text, ink, paper = 0, "", 0, 0
    for col in changed:
        packed = cells[col]
        glyph, fg, bg = chr(packed >> 8), packed & 15, packed >> 4 & 15  # only a phone's frame has bright grounds
        # A space has no ink, so it joins a run of any.
        if bg == paper and col == start + len(text) and text and (fg == ink or glyph == " " or text.isspace()):
            text += glyph
            if glyph != " ":
                ink = fg
            continue
        if text:
            runs.append((start, text, ink, paper))
        start, text, ink, paper = col, glyph, fg, bg
    return [*runs, (start, text, ink, paper)]


@lru_cache(maxsize=4)
def _row_splitter(width: int, height: int) -> Callable[["array[int]"], Sequence[bytes]]:
    return Struct(f"{width * _CELL_BYTES}s" * height).unpack
