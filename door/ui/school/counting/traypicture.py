"""The discard tray, to scale: a full shoe fills it, and one deck stands beside it."""

from typing import NamedTuple

from door.engine import DECK
from door.odds.counting import deck_step
from door.term.cells import BLACK, BRIGHT_CYAN, CYAN, DARK_GREY, GREY, RED, WHITE, YELLOW, Frame, Place, Span
from door.ui.school.counting.question import Tray

WIDTH = 28
_PIXELS, _ROWS = 36, 18  # inside the tray
_STACK_COL, _SAMPLE_WIDTH = 6, 6
_BAR_WIDTH = 48


class TrayShape(NamedTuple):
    stack_width: int
    sample_col: int


BROAD, SLIM = TrayShape(12, 21), TrayShape(8, 16)


def stack_pixels(decks: int, cards: int) -> int:
    """Every deck is a whole number of pixels, so equal decks look equal."""
    return round(cards * (_PIXELS // decks) / len(DECK))


def draw_tray(frame: Frame, col: int, row: int, tray: Tray, is_marked: bool, shape: TrayShape = BROAD) -> None:
    """It takes 20 rows, and at most WIDTH columns."""
    floor = row + _ROWS
    left = col + _STACK_COL - 1
    right = col + _STACK_COL + shape.stack_width
    full = stack_pixels(tray.decks, tray.decks * len(DECK))
    for line in range(floor - (full + 1) // 2, floor):
        frame.put(left, line, "█", BRIGHT_CYAN)
        frame.put(left + 1, line, " " * shape.stack_width, BLACK, BLACK)
        frame.put(right, line, "█", CYAN)
    frame.put(left, floor, " DISCARDS".center(shape.stack_width + 2), BLACK, CYAN)
    _draw_stack(frame, left + 1, floor, shape.stack_width, stack_pixels(*tray))
    sample, caption = len(DECK), ["1 deck"]
    if tray.decks == 1:
        sample, caption = len(DECK) // 2, ["Half a", " deck "]
    _draw_stack(frame, col + shape.sample_col, floor, _SAMPLE_WIDTH, stack_pixels(tray.decks, sample))
    for line, word in enumerate(caption):
        frame.put(col + shape.sample_col, floor + line, word, WHITE, BLACK)
    if not is_marked:
        return
    for decks in _marks(tray.decks):
        height = stack_pixels(tray.decks, round(decks * len(DECK))) - 1
        mark = f"{decks:g}{'▀' if height % 2 else '▄'}"
        frame.put(left - len(mark), floor - 1 - height // 2, mark, YELLOW, BLACK)


def draw_lean_tray(frame: Frame, place: Place, tray: Tray, is_marked: bool) -> None:
    """On its side, as a bar."""
    per_deck = min(place.width - 2, _BAR_WIDTH) // tray.decks
    full = per_deck * tray.decks
    played = round(per_deck * tray.cards / len(DECK))
    bar = [Span("[", BRIGHT_CYAN), Span("#" * played, WHITE), Span(" " * (full - played) + "]", BRIGHT_CYAN)]
    scale = ""
    if is_marked:
        for decks in _marks(tray.decks):
            scale += f"{decks:g}".rjust(round(per_deck * decks) + 1 - len(scale))
    sample, name = per_deck, "One deck"
    if tray.decks == 1:
        sample, name = per_deck // 2, "Half a deck"
    lines = [[Span("The discard tray")], bar, [Span(scale, YELLOW)], [Span(" " + "#" * sample, WHITE)], [Span(name)]]
    frame.write_lines(place, lines)


def _marks(decks: int) -> list[float]:
    step = deck_step(decks) if decks <= 2 else 1
    return [at * step for at in range(1, round(decks / step) + 1)]


def _draw_stack(frame: Frame, col: int, floor: int, width: int, pixels: int) -> None:
    """The cards' edges, under the back of the top one."""
    for line in range((pixels + 1) // 2):
        row = floor - 1 - line
        above = pixels - 2 * line
        if above == 1:
            frame.put(col, row, "▄" * width, RED, BLACK)
        elif above == 2:
            frame.put(col, row, "▄" * (width - 2), WHITE, RED)
            frame.put(col + width - 2, row, "▄▄", GREY, RED)
        else:
            frame.put(col, row, "▄" * (width - 2), WHITE, GREY)
            frame.put(col + width - 2, row, "▀▀", DARK_GREY, GREY)
