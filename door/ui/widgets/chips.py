"""A stake as chips, whose figures add up to it."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT,
    BRIGHT_BLUE,
    BROWN,
    CYAN,
    GREY,
    MAGENTA,
    RED,
    WHITE,
    YELLOW,
    Frame,
    Place,
    cell,
    parts,
)


class _Pile(NamedTuple):
    chips: int
    label: str  # what the whole pile is worth
    clay: int
    spots: int


class _Strip(NamedTuple):
    """A run of cells, placed from the middle of the stake."""

    across: int
    down: int
    cells: Frame


_CHIPS = (  # worth, clay, spots
    (5000, BLACK, YELLOW),
    (1000, BROWN, WHITE),
    (500, MAGENTA, WHITE),
    (100, BLUE, WHITE),
    (50, CYAN, WHITE),
    (10, RED, WHITE),
    (5, MAGENTA, YELLOW),
    (1, GREY, BRIGHT_BLUE),
)
_TALLEST_PILE = 4
_LAYOUTS = (  # each pile's centre column and top row, from the middle of the place; the last is in front
    (),
    ((0, -2),),
    ((-5, -2), (5, -2)),
    ((-7, -3), (5, -3), (-1, -1)),
)
_MOST_PILES = len(_LAYOUTS) - 1
_LONGEST_SHARED_LABEL = 3  # a longer one makes a chip too wide to lie beside another
# Half-block pixels: clay and spots, in capitals where lit. The middle column stretches to fit the label.
_CHIP_FACE = ("  CSC  ", " CcccC ", "ScccccS", "ScccccS", " CcccC ", "  CSC  ")
_CHIP_EDGES = ("cccsccc", "scscscs")
_RIM = len(_CHIP_FACE[0]) - 1


def stack_chips(frame: Frame, place: Place, amount: int) -> None:
    """Centred in `place`, on whatever felt is there."""
    glyph, _, felt = parts(frame.row(place.row + place.height // 2)[place.col + place.width // 2])
    if glyph != " ":
        felt = BLACK  # half a cell cannot be shaded, so the chips get an outline instead
    _draw_piles(frame, place, _piles(amount, place.width, _MOST_PILES), felt)


def draw_one_pile(frame: Frame, place: Place, amount: int) -> None:
    """For a crowded table. It has an outline, so this need not look at the frame."""
    _draw_piles(frame, place, _piles(amount, place.width, most_piles=1), BLACK)


def draw_secret_pile(frame: Frame, place: Place) -> None:
    _draw_piles(frame, place, (_Pile(1, "???", MAGENTA, YELLOW),), BLACK)


def _draw_piles(frame: Frame, place: Place, piles: tuple[_Pile, ...], felt: int) -> None:
    col, row = place.col + place.width // 2, place.row + place.height // 2
    for across, down, cells in _strips(piles, felt):
        if row + down < place.row + place.height:
            frame.paste(cells, col + across, row + down)


@lru_cache(maxsize=256)
def _piles(amount: int, width: int, most_piles: int) -> tuple[_Pile, ...]:
    """A few chips lie apart, and more lie in a pile for each kind. Failing that, one pile has the whole amount."""
    apart, by_kind = [], []
    rest = amount
    for worth, clay, spots in _CHIPS:
        count, rest = divmod(rest, worth)
        if count:
            apart += [_Pile(1, _brief(worth), clay, spots)] * min(count, _MOST_PILES + 1)
            by_kind.append(_Pile(min(count, _TALLEST_PILE), _brief(count * worth), clay, spots))
    if not apart:
        return ()
    by_height = sorted(by_kind, key=lambda pile: -pile.chips)  # the front has room only for a low pile
    for piles in (apart, by_height):
        if len(piles) <= most_piles and all(len(pile.label) <= _LONGEST_SHARED_LABEL for pile in piles):
            return tuple(piles)
    label = f"{amount:,}"
    if len(label) + _RIM >= width:
        label = str(amount)
    return (apart[0]._replace(chips=min(len(apart), _TALLEST_PILE - 1), label=label),)


def _brief(worth: int) -> str:
    if worth % 1000:
        return str(worth)
    return f"{worth // 1000}K"


@lru_cache(maxsize=128)
def _strips(piles: tuple[_Pile, ...], felt: int) -> list[_Strip]:
    pixels: dict[tuple[int, int], int] = {}
    labels: dict[tuple[int, int], int] = {}
    for (centre, top), (count, label, clay, spots) in zip(_LAYOUTS[len(piles)], piles, strict=True):
        colours = {"C": clay | BRIGHT, "c": clay, "S": spots, "s": spots & ~BRIGHT}
        columns = (0, 1, 2, *[3] * len(label), 4, 5, 6)
        left = centre - len(columns) // 2
        disc = [
            (left + x, 2 * top + y, line[source], source)
            for y, line in enumerate(_CHIP_FACE)
            for x, source in enumerate(columns)
            if line[source] != " "
        ]
        pixels |= {(x + 1, y + down): BLACK for x, y, _, _ in disc for down in range(1, count + 2)}
        for down in range(count, 0, -1):
            pixels |= {(x, y + down): colours[_CHIP_EDGES[(down - 1) % 2][source]] for x, y, _, source in disc}
        pixels |= {(x, y): colours[pixel] for x, y, pixel, _ in disc}
        labels |= {(top + 1, left + 3 + at): cell(figure, spots, clay) for at, figure in enumerate(label)}
    discs = {
        (row, x): _half_blocks(pixels.get((x, 2 * row), felt), pixels.get((x, 2 * row + 1), felt))
        for x, row in {(x, y // 2) for x, y in pixels}
    }
    return _joined(discs | labels)


def _joined(cells: dict[tuple[int, int], int]) -> list[_Strip]:
    """`cells` are by row and column. Neighbours are joined, since a strip costs a frame no more than a cell does."""
    strips = []
    for _, run in groupby(enumerate(sorted(cells)), key=lambda one: (one[1][0], one[1][1] - one[0])):
        positions = [position for _, position in run]
        strip = Frame(len(positions), 1)
        for at, position in enumerate(positions):
            strip.cells[at] = cells[position]
        row, col = positions[0]
        strips.append(_Strip(col, row, strip))
    return strips


def _half_blocks(upper: int, lower: int) -> int:
    """The cell for two pixels. A background cannot be bright."""
    if upper == lower:
        return cell("█", upper, BLACK)
    if upper & BRIGHT:
        return cell("▀", upper, lower & ~BRIGHT)
    return cell("▄", lower, upper)
