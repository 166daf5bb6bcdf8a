"""A stake as piles of chips."""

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
    parts,
)
from door.term.decals import decal

_CHIPS = (  # worth, label, clay, spots
    (5000, "5K", BLACK, YELLOW),
    (1000, "1K", BROWN, WHITE),
    (500, "500", MAGENTA, WHITE),
    (100, "100", BLUE, WHITE),
    (50, "50", CYAN, WHITE),
    (10, "10", RED, WHITE),
    (5, "5", MAGENTA, YELLOW),
    (1, "1", GREY, BRIGHT_BLUE),
)
_TALLEST_PILE = 4
_LAYOUTS = (  # each pile's centre column and top row, from the middle of the place; the last is in front
    (),
    ((0, -2),),
    ((-5, -2), (5, -2)),
    ((-7, -3), (5, -3), (-1, -1)),
)
# Half-block pixels: clay and spots, in capitals where lit. The middle column stretches to fit the label.
_CHIP_FACE = ("  CSC  ", " CcccC ", "ScccccS", "ScccccS", " CcccC ", "  CSC  ")
_CHIP_EDGES = ("cccsccc", "scscscs")


def stack_chips(frame: Frame, place: Place, amount: int) -> None:
    """A pile for each of the three largest denominations in `amount`, centred in `place`."""
    col, row = place.col + place.width // 2, place.row + place.height // 2
    glyph, _, felt = parts(frame.row(row)[col])
    if glyph != " ":
        felt = BLACK  # half a cell cannot be shaded, so the chips get an outline instead
    _draw_piles(frame, col, row, place.row + place.height, amount, felt)


@decal(16)
def _draw_piles(frame: Frame, col: int, row: int, floor: int, amount: int, felt: int) -> None:
    for across, down, text, fg, bg in _chip_strokes(amount, felt):
        if row + down < floor:
            frame.put(col + across, row + down, text, fg, bg)


def _chip_strokes(amount: int, felt: int) -> list[tuple[int, int, str, int, int]]:
    """Column, row, text, foreground and background, counted from the middle of the stake."""
    piles = []
    for worth, label, clay, spots in _CHIPS:
        count, amount = divmod(amount, worth)
        if count:
            piles.append((min(count, _TALLEST_PILE), label, clay, spots))
    piles = piles[: len(_LAYOUTS) - 1]
    if len(piles) > 2:
        piles.sort(key=lambda pile: -pile[0])  # the front has room only for a low pile
    pixels: dict[tuple[int, int], int] = {}
    labels = []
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
        labels.append((left + 3, top + 1, label, spots, clay))
    discs = [
        (x, row, *_half_blocks(pixels.get((x, 2 * row), felt), pixels.get((x, 2 * row + 1), felt)))
        for x, row in {(x, y // 2) for x, y in pixels}
    ]
    return discs + labels


def _half_blocks(upper: int, lower: int) -> tuple[str, int, int]:
    """Glyph, foreground and background for two pixels. A background cannot be bright."""
    if upper == lower:
        return "█", upper, BLACK
    if upper & BRIGHT:
        return "▀", upper, lower & ~BRIGHT
    return "▄", lower, upper
