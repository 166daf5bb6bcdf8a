"""The board beside the table: every stack in order, with its bet, and a line where the cut would fall."""

from collections.abc import Sequence

from door.games.knockout.view import KnockoutView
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
from door.ui.scoreboards.pages import ordinal

_LEAST_NAME = 4


def stack_lines(view: KnockoutView, names: Sequence[str], width: int) -> list[Text]:
    """`names` are by seat. Very large stacks take the room of the bets, which the seats show too."""
    stack_width = max(len(" Stack"), *(len(f" {one.stack:,}") for one in view.entrants))
    bet_width = max(len(" secret"), len(f" {view.terms.largest_bet:,}"))
    if width - stack_width - bet_width < _LEAST_NAME:
        bet_width = 0
    name_width = width - stack_width - bet_width
    title = "Before deal" if view.events else "Stack"  # the seats show what is left in hand
    heading = [Span(title.rjust(width - bet_width) + "Bet".rjust(bet_width) * bool(bet_width), CYAN)]
    ranked, leader, below = standing.ranking(view), standing.leader(view), standing.below_the_line(view)
    lines: list[Text] = [heading if ranked else [Span("THE FINAL STACKS".center(width), CYAN)]]
    for seat in ranked:
        entrant, bet, is_in_danger = view.entrants[seat], view.bets.get(seat), seat in below
        ground = RED if is_in_danger else BLACK
        ink = YELLOW if seat == leader else BRIGHT_CYAN if seat == view.seat else WHITE
        wagered = (standing.bet_figure(bet) if bet and bet_width else "").rjust(bet_width)
        lines.append(
            [
                Span(f" {names[seat]:{name_width - 1}.{name_width - 1}}{entrant.stack:{stack_width},}", ink, ground),
                Span(wagered, PINK if bet and bet.secret else YELLOW, ground),
            ]
        )
    if ranked:
        safe = len(ranked) - len(below)
        lines.insert(1 + safe, [Span(f" {_line_words(view)} ".center(width, "─"), BRIGHT_RED)])
    for seat, finish in standing.placed(view).items():
        stack = f" {view.entrants[seat].stack:,}"
        words = f"{ordinal(finish.place)} {names[seat]}"[: width - len(stack)]
        ink = YELLOW if finish.place == 1 else DARK_GREY if view.order else WHITE
        lines.append([Span(words + stack.rjust(width - len(words)), ink)])
    return lines


def stack_row(view: KnockoutView, names: Sequence[str], width: int) -> Text:
    """The same order on one row, for a lean table. The names are shortened before any stack is."""
    ranked, title = standing.ranking(view), "Before deal: " if view.events else "Stacks: "
    stacks = {seat: f" {view.entrants[seat].stack:,}" for seat in ranked}
    room = (width - len(title) - len(", ".join(stacks.values()))) // max(len(ranked), 1)
    row = ", ".join(names[seat][: max(room, 1)].rstrip() + stacks[seat] for seat in ranked)
    return [Span(title + row, WHITE)] if ranked else []


def _line_words(view: KnockoutView) -> str:
    if view.hands_to_cut is None:
        return "LAST HAND" if view.hands_left == 1 else f"{view.hands_left} hands left"
    return "CUT THIS HAND" if view.hands_to_cut == 1 else f"cut in {view.hands_to_cut}"
