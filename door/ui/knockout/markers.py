"""What a knockout lays on the live table: marks on the seats, the gap, and its bulletins."""

from collections.abc import Callable
from typing import NamedTuple

from door.engine.words import ordinal
from door.games.knockout.view import KnockoutView
from door.term.cells import BRIGHT_RED, WHITE, YELLOW, Frame, Place, Span, Text, folded
from door.ui.knockout import standing


class Bulletin(NamedTuple):
    title: str
    words: str


def draw_marks(frame: Frame, place: Place, view: KnockoutView, seat: int) -> None:
    """On one row, for a picture that has neither the board nor room for tokens."""
    if finish := view.entrants[seat].finish:
        words = f"{ordinal(finish.place)}: {standing.fate_words(finish)}"
    else:
        words = " ".join(filter(None, standing.marks(view, seat).values()))
    ink = BRIGHT_RED if seat in standing.below_the_line(view) else WHITE
    frame.write(place, [Span(words, ink)])


def gap_line(view: KnockoutView, seat: int, name_of: Callable[[int], str], width: int) -> Text:
    """The gap that matters, and the gap at the top if that has room too. The rivals' bets are at their seats."""
    gap = standing.gap_words(view, seat, name_of, with_bet=False)
    lead = standing.lead_words(view, seat)
    if lead and len(f"{gap} {lead}") <= width:
        return [Span(gap, YELLOW), Span(f" {lead}", WHITE)]
    return [Span(gap, YELLOW)]


def draw_bulletin(frame: Frame, banner: Place, bulletin: Bulletin, ground: int, margin: int) -> None:
    inside = Place(banner.col + margin, banner.row, banner.width - 2 * margin)
    lines = [[Span(bulletin.title, YELLOW)], *folded([Span(bulletin.words, WHITE)], inside.width)]
    plate = Place(inside.col - 1, inside.row - 1, inside.width + 2, len(lines) + 2)
    frame.fill(plate, ground)
    frame.put(plate.col, plate.row, "▀" * plate.width, YELLOW, ground)
    frame.put(plate.col, plate.row + plate.height - 1, "▄" * plate.width, YELLOW, ground)
    frame.write_lines(inside._replace(height=len(lines)), lines, "^")
