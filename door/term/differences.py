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


def changed_stretches(before: Frame, after: Frame) -> list[tuple[int, int, Stretch]]:
    """One for each row that differs, after its row and column."""
    rows_of, as_number, found = _row_splitter(after.width, after.height), int.from_bytes, []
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


@lru_cache(maxsize=4)
def _row_splitter(width: int, height: int) -> Callable[["array[int]"], Sequence[bytes]]:
    return Struct(f"{width * _CELL_BYTES}s" * height).unpack
