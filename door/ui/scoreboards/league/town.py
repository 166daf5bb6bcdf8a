"""Boards drawn as towers, as tall as their points, with a wire from roof to roof."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from door.games.league.views import BoardRow
from door.term.cells import (
    BLACK,
    BROWN,
    CYAN,
    DARK_GREY,
    GREEN,
    GREY,
    MAGENTA,
    PINK,
    RED,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    parts,
)

_WIDTH = 10  # of a sign, which overhangs its tower
_LOWEST = 3  # rows: the sign, its trim and one storey
_DEEPEST_SAG = 4  # half rows


class _Colours(NamedTuple):
    sign: int
    letters: int
    trim: int
    wall: int
    windows: int


_OURS = _Colours(GREEN, WHITE, WHITE, GREEN, YELLOW)
_QUIET = _Colours(GREY, BLACK, DARK_GREY, BLACK, DARK_GREY)
_OTHERS = (_Colours(RED, WHITE, YELLOW, BROWN, YELLOW), _Colours(MAGENTA, WHITE, PINK, CYAN, YELLOW))


def draw_town(frame: Frame, place: Place, boards: Sequence[BoardRow], most_points: int) -> None:
    """The wire runs on past both ends, to the boards that are out of sight."""
    storeys = place.height - _LOWEST - 2  # which leaves sky for the wire
    towers = []
    for number, board in enumerate(boards):
        height = _LOWEST + storeys * board.points // most_points if most_points > 0 else _LOWEST + storeys // 2
        middle = place.col + place.width * (2 * number + 1) // (2 * len(boards))
        towers.append(Place(middle - _WIDTH // 2, place.row + place.height - height, _WIDTH, height))
    masts = [(tower.col + _WIDTH // 2, 2 * tower.row - 4) for tower in towers]
    ends = [(place.col - 1, masts[0][1] + 1), *masts, (place.col + place.width, masts[-1][1] + 1)]
    for start, end in pairwise(ends):
        _draw_wire(frame, start, end)
    for number, (board, tower) in enumerate(zip(boards, towers, strict=True)):
        colours = _OTHERS[number % len(_OTHERS)]
        if board.is_own:
            colours = _OURS
        elif board.days_quiet or not board.is_heard:
            colours = _QUIET
        _draw_tower(frame, tower, board.tag, colours)


def _draw_wire(frame: Frame, start: tuple[int, int], end: tuple[int, int]) -> None:
    """Each end is a column and a half row."""
    (left, left_level), (right, right_level) = start, end
    sag = min((right - left) / 6, _DEEPEST_SAG)
    for col in range(left + 1, right):
        along = (col - left) / (right - left)
        level = left_level + (right_level - left_level) * along + 4 * sag * along * (1 - along)
        row, half = divmod(round(level), 2)
        _, _, sky = parts(frame.row(row)[col])
        frame.put(col, row, "▀▄"[half], CYAN, sky)


def _draw_tower(frame: Frame, place: Place, tag: str, colours: _Colours) -> None:
    mast = place.col + _WIDTH // 2
    frame.put(mast, place.row - 2, "▀", colours.windows, GREY)
    frame.put(mast, place.row - 1, " ", BLACK, GREY)
    frame.fill(place, BLACK)
    frame.fill(place.line(0), colours.sign)
    frame.write(place, [Span(tag, colours.letters)], "^")
    frame.fill(Place(place.col + 1, place.row + 1, _WIDTH - 2, place.height - 1), colours.wall)
    for col in range(place.col, place.col + _WIDTH):
        frame.put(col, place.row + 1, "▀", colours.trim)
    for row in range(place.row + 2, place.row + place.height):
        frame.put(place.col + _WIDTH - 2, row, "▒", colours.wall, BLACK)
        for col in range(place.col + 2, place.col + _WIDTH - 2, 2):
            is_lit = (col * 3 + row * 5) % 7 != 0
            frame.put(col, row, "▀", colours.windows if is_lit else BLACK, colours.wall)
