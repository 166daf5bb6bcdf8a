"""The board beside the table: every stack in order, with its bet, and a line where the cut would fall."""

from collections.abc import Sequence

from door.engine.words import ordinal
from door.games.knockout.view import KnockoutView, SeenBet
from door.term.cells import (
    BLACK,
    BRIGHT_CYAN,
    BRIGHT_RED,
    CYAN,
    DARK_GREY,
    PINK,
    RED,
    WHITE,
    YELLOW,
    Span,
    Text,
)
from door.ui.knockout import standing

_LEAST_NAME = 4


def stack_lines(view: KnockoutView, names: Sequence[str], width: int) -> list[Text]:
    """`names` are by seat."""
    finished = [_finished_line(view, seat, names[seat], width) for seat in standing.placed(view)]
    if not view.order:
        return [[Span("THE FINAL STACKS".center(width), CYAN)], *finished]
    return _still_in(view, names, width) + finished


def stack_row(view: KnockoutView, names: Sequence[str], width: int) -> Text:
    """The same order on one row. The names are shortened before any stack is."""
    ranked = standing.ranking(view)
    if not ranked:
        return []
    title = "Before deal: " if view.events else "Stacks: "
    stacks = {seat: f" {view.entrants[seat].stack:,}" for seat in ranked}
    room = (width - len(title) - len(", ".join(stacks.values()))) // len(ranked)
    row = ", ".join(names[seat][: max(room, 1)].rstrip() + stacks[seat] for seat in ranked)
    return [Span(title + row, WHITE)]


def stack_table(view: KnockoutView, seats: Sequence[int], names: Sequence[str], width: int) -> list[Text]:
    """A heading, and a row for each of `seats`. Very large stacks take the room of the bets, which the seats show."""
    stack_width = max(len(" Stack"), *(len(f" {one.stack:,}") for one in view.entrants))
    bet_width = max(len(" secret"), len(f" {view.terms.largest_bet:,}"))
    if width - stack_width - bet_width < _LEAST_NAME:
        bet_width = 0
    name_width = width - stack_width - bet_width - 1
    title = "Before deal" if view.events else "Stack"  # the seats show what is left in hand
    heading = title.rjust(width - bet_width)
    if bet_width:
        heading += "Bet".rjust(bet_width)
    below = standing.below_the_line(view)
    inks = {view.seat: BRIGHT_CYAN, standing.leader(view): YELLOW}
    lines: list[Text] = []
    for seat in seats:
        ground = RED if seat in below else BLACK
        figures = f" {names[seat]:{name_width}.{name_width}}{view.entrants[seat].stack:{stack_width},}"
        line = [Span(figures, inks.get(seat, WHITE), ground)]
        if bet_width:
            line.append(_bet_span(view.bets.get(seat), bet_width, ground))
        lines.append(line)
    return [[Span(heading, CYAN)], *lines]


def _still_in(view: KnockoutView, names: Sequence[str], width: int) -> list[Text]:
    lines = stack_table(view, standing.ranking(view), names, width)
    cut_at = len(lines) - len(standing.below_the_line(view))
    lines.insert(cut_at, [Span(f" {_line_words(view)} ".center(width, "─"), BRIGHT_RED)])
    return lines


def _bet_span(bet: SeenBet | None, width: int, ground: int) -> Span:
    if bet is None:
        return Span(" " * width, YELLOW, ground)
    if bet.chips is None:
        return Span("secret".rjust(width), PINK, ground)
    return Span(f"{bet.chips:{width},}", PINK if bet.secret else YELLOW, ground)


def _finished_line(view: KnockoutView, seat: int, name: str, width: int) -> Text:
    place = standing.placed(view)[seat].place
    stack = f" {view.entrants[seat].stack:,}"
    words = f"{ordinal(place)} {name}"[: width - len(stack)]
    ink = WHITE
    if place == 1:
        ink = YELLOW
    elif view.order:
        ink = DARK_GREY
    return [Span(words + stack.rjust(width - len(words)), ink)]


def _line_words(view: KnockoutView) -> str:
    if view.hands_to_cut == 1:
        return "CUT THIS HAND"
    if view.hands_to_cut is not None:
        return f"cut in {view.hands_to_cut}"
    if view.hands_left == 1:
        return "LAST HAND"
    return f"{view.hands_left} hands left"
