"""What a knockout lays on the live table: marks on the seats, its progress, and its bulletins."""

from typing import NamedTuple

from door.engine.words import ordinal
from door.games.knockout.view import KnockoutView
from door.term.art import Art
from door.term.cells import BLACK, BRIGHT_RED, PINK, RED, WHITE, YELLOW, Frame, Place, Span, folded
from door.ui.knockout import standing

_BULLETIN_MARGIN = 16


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


def draw_tokens(frame: Frame, place: Place, tokens: Art, view: KnockoutView, seat: int) -> None:
    """Where a seat's cards would be: how they finished, or their bet and any secret bets that they have left."""
    entrant = view.entrants[seat]
    if entrant.finish:
        stamp = tokens.sprite("out")
        frame.paste(stamp, place.col + (place.width - stamp.width) // 2, place.row + 2)
        frame.write(place.line(2 + stamp.height), [Span(f" {ordinal(entrant.finish.place)} ", WHITE, BLACK)], "^")
        return
    bet = view.bets.get(seat)
    if bet and bet.chips is None:
        frame.paste(tokens.sprite("secret"), place.col + 3, place.row + 2)
    elif bet:
        frame.write(place.line(5), [Span(f" {bet.chips:,} ", YELLOW, BLACK)], "^")
    if entrant.secret_bets:
        words = "1 secret left" if entrant.secret_bets == 1 else f"{entrant.secret_bets} secrets"
        frame.write(place.line(1), [Span(words, PINK, BLACK)], "^")


def draw_progress(frame: Frame, place: Place, view: KnockoutView) -> None:
    cut = standing.cut_words(view)
    if standing.is_cut_waived(view):
        cut = "the next cut is waived"
    words = f"{standing.hand_words(view).capitalize()} · {cut}"
    if standing.decider(view):
        frame.write(place, [Span(f" {words.upper()} ", YELLOW, RED)], "^")
    else:
        frame.write(place, [Span(words, WHITE)], "^")


def draw_bulletin(frame: Frame, banner: Place, bulletin: Bulletin, ground: int) -> None:
    inside = Place(banner.col + _BULLETIN_MARGIN, banner.row, banner.width - 2 * _BULLETIN_MARGIN)
    lines = [[Span(bulletin.title, YELLOW)], *folded([Span(bulletin.words, WHITE)], inside.width)]
    plate = Place(inside.col - 1, inside.row - 1, inside.width + 2, len(lines) + 2)
    frame.fill(plate, ground)
    frame.put(plate.col, plate.row, "▀" * plate.width, YELLOW, ground)
    frame.put(plate.col, plate.row + plate.height - 1, "▄" * plate.width, YELLOW, ground)
    frame.write_lines(inside._replace(height=len(lines)), lines, "^")
