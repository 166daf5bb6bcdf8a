"""The board beside the table: every stack in order, the secret bets left, and a line where the cut would fall."""

from collections.abc import Sequence

from door.engine.words import counted, ordinal
from door.games.knockout.view import KnockoutView
from door.term.cells import (
    BLACK,
    BRIGHT_CYAN,
    BRIGHT_RED,
    CYAN,
    DARK_GREY,
    GREY,
    PINK,
    RED,
    WHITE,
    YELLOW,
    Span,
    Text,
)
from door.ui.knockout import standing

_SECRET_LEGEND = "?=secret "
_MOST_MARKS = 3  # for secret bets; any more are counted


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
    """A heading, and a row for each of `seats`. The bets are at the seats."""
    stack_width = max(len(f" {one.stack:,}") for one in view.entrants)
    secrets = {seat: _secret_marks(view.entrants[seat].secret_bets) for seat in seats}
    secrets_width = max(map(len, secrets.values()))
    name_width = width - stack_width - secrets_width - 2
    title = Span(" At deal" if view.events else " Stacks", CYAN)
    heading = [title]
    if secrets_width:
        heading.append(Span(_SECRET_LEGEND.rjust(width - len(title.text)), PINK))
    below = standing.below_the_line(view)
    inks = {standing.leader(view): YELLOW, view.seat: BRIGHT_CYAN}
    lines: list[Text] = [heading]
    for seat in seats:
        ground = RED if seat in below else BLACK
        figures = f" {names[seat]:{name_width}.{name_width}}{view.entrants[seat].stack:{stack_width},}"
        marks = secrets[seat].ljust(secrets_width + 1)
        lines.append([Span(figures, inks.get(seat, WHITE), ground), Span(marks, PINK, ground)])
    return lines


def stack_label(view: KnockoutView, seat: int, width: int) -> tuple[Span, ...]:
    """A seat's row of the board without its name, for a phone, which puts it at the seat."""
    one = view.entrants[seat]
    if view.order and one.finish:
        return (Span(f"{one.stack:,}", GREY, BLACK),)
    ground = RED if seat in standing.below_the_line(view) else BLACK
    ink = YELLOW if seat == standing.leader(view) else BRIGHT_CYAN
    forms = f"Stack {one.stack:,}", f"{one.stack:,}"
    return (Span(next((words for words in forms if len(words) <= width), str(one.stack)), ink, ground),)


def secrets_note(view: KnockoutView, seat: int) -> list[str]:
    """The secret bets that a seat has left, for its plate on a phone."""
    one = view.entrants[seat]
    if one.finish or not one.secret_bets:
        return []
    return [counted(one.secret_bets, "secret")]


def cut_sign(view: KnockoutView, width: int) -> Text:
    """For a phone, whose heading already counts the hands."""
    line = cut_line(view)._replace(bg=BLACK)
    if view.hands_to_cut is None and view.hands_left > 1:
        return []
    in_full = f"{standing.cut_words(view)} "
    if view.hands_to_cut in (None, 1) or len(in_full) > width:
        return [line]
    return [line._replace(text=in_full)]


def cut_line(view: KnockoutView) -> Span:
    return Span(f" {_line_words(view)} ", YELLOW if view.deciding else BRIGHT_RED)


def _secret_marks(left: int) -> str:
    if not left:
        return ""
    if left > _MOST_MARKS:
        return f" ?x{left}"
    return " " + "?" * left


def _still_in(view: KnockoutView, names: Sequence[str], width: int) -> list[Text]:
    lines = stack_table(view, standing.ranking(view), names, width)
    cut_at = len(lines) - len(standing.below_the_line(view))
    line = cut_line(view)
    lines.insert(cut_at, [line._replace(text=line.text.center(width, "─"))])
    return lines


def _finished_line(view: KnockoutView, seat: int, name: str, width: int) -> Text:
    place = standing.placed(view)[seat].place
    stack = f" {view.entrants[seat].stack:,} "
    words = f" {ordinal(place)} {name}"[: width - len(stack)]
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
