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

_CELL_BYTES, _CELL_BITS = 4, 32
_BLANK_ROW = Frame(WIDTH, 1).cells.tobytes()
_TOP_BITS = int.from_bytes(b"\0\0\0\x80" * WIDTH, "little")
_ALL_BUT_TOP_BITS = int.from_bytes(b"\xff\xff\xff\x7f" * WIDTH, "little")

# A row's new cells from its first change to its last, the top bit of each that changed, and whether the rest of the
# row is blank. It says neither where it is nor what was there before, so it makes a good cache key.
Stretch = tuple[bytes, int, bool]
Run = tuple[int, int, str, int, int]  # text in one colour: its row, column, text, foreground and background


def changed_stretches(before: Frame, after: Frame) -> list[tuple[int, int, Stretch]]:
    """One for each row that differs, after its row and column."""
    rows_of = _row_splitter(after.width, after.height)
    as_number = int.from_bytes
    found = []
    old_rows, new_rows = rows_of(before.cells), rows_of(after.cells)
    for row in compress(range(after.height), map(ne, old_rows, new_rows)):
        # XOR leaves bits set only in the cells that changed. The lowest (x & -x) is in the first of them.
        new = new_rows[row]
        difference = as_number(old_rows[row], "little") ^ as_number(new, "little")
        first = ((difference & -difference).bit_length() - 1) // _CELL_BITS
        stop = -(-difference.bit_length() // _CELL_BITS) * _CELL_BYTES
        difference >>= first * _CELL_BITS
        # Adding 0x7fffffff to a cell's low 31 bits carries into its top bit unless they are all 0.
        changed = ((difference & _ALL_BUT_TOP_BITS) + _ALL_BUT_TOP_BITS | difference) & _TOP_BITS
        found.append((row, first, (new[first * _CELL_BYTES : stop], changed, _BLANK_ROW.startswith(new[stop:]))))
    return found


def unpacked(stretch: Stretch) -> tuple["array[int]", list[int]]:
    """Its cells, and the positions of those that changed."""
    packed, changed, _ = stretch
    flags = changed.to_bytes(len(packed), "little")[_CELL_BYTES - 1 :: _CELL_BYTES]
    return array("I", packed), list(compress(range(len(flags)), flags))


def changed_runs(before: Frame | None, after: Frame) -> list[Run]:
    """Without a frame before, the screen is taken to be blank."""
    return [
        (row, col + start, text, ink, paper)
        for row, col, stretch in changed_stretches(before or Frame(after.width, after.height), after)
        for start, text, ink, paper in _runs_in(stretch)
    ]


@lru_cache(maxsize=1024)
def _runs_in(stretch: Stretch) -> list[tuple[int, str, int, int]]:
    cells, changed = unpacked(stretch)
    runs = []
    start, text, ink, paper = 0, "", 0, 0
    for col in changed:
        packed = cells[col]
        glyph, fg, bg = chr(packed >> 8), packed & 15, packed >> 4 & 7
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
