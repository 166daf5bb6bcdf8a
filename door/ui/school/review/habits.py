"""The record's heat map: the chart, with each square coloured by what the player's mistakes there have cost."""

from collections import Counter
from collections.abc import Sequence

from door.engine.words import counted
from door.games.review.choices import INSURANCE
from door.games.review.habits import Habit
from door.odds.chart import RANK_OF, UP_CARDS, Cell, Values, cell_code
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BROWN,
    CYAN,
    DARK_GREY,
    GREY,
    RED,
    WHITE,
    YELLOW,
    Span,
    Text,
    length,
    unstyled,
)
from door.ui.coach.figures import cost_words
from door.ui.school.chart import KINDS, Chart, cell_name
from door.ui.school.review.sheets import WIDTH, Form, Sheet, empty, prose, spoken

NAMED = 4
_TOLD_AT_A_TIME = 5
# Each line of a panel, and the chart's rows in it. The first of them gives its letters.
_LINES = {
    "hard": {
        "4-8": [f"hard{total}" for total in range(8, 3, -1)],
        **{str(total): [f"hard{total}"] for total in range(9, 17)},
        "17+": [f"hard{total}" for total in range(17, 21)],
    },
    "soft": {str(total): [f"soft{total}"] for total in range(12, 21)},
    "pair": {"10s" if rank == "T" else f"{rank},{rank}": [f"pair{rank}"] for rank in RANK_OF[1:]},
}
_SQUARE_OF = {row: rows[0] for lines in _LINES.values() for rows in lines.values() for row in rows}
_WIDTHS = {up: 3 if up == 10 else 2 for up in UP_CARDS}
_UPS = "".join(f"{'A' if up == 1 else up:>{_WIDTHS[up]}}" for up in UP_CARDS)
_PANEL_WIDTH = 3 + len(_UPS)
# From a square that was never met to the costliest: its colours, its mark without colour, and its meaning.
_HEAT = (
    (DARK_GREY, BLACK, " ", "not met"),
    (BRIGHT_GREEN, BLACK, ".", "no mistakes"),
    (WHITE, BLUE, "+", "cost a little"),
    (BLACK, BROWN, "*", "cost more"),
    (WHITE, RED, "#", "cost most"),
)
_UNLETTERED = "·√"  # the first two grades. A letter there would look like the move that the player made
LETTERS = "Letters are the chart's move: H hit, S stand, D double, P split, R surrender."


def sheets(habits: Sequence[Habit], chart: Chart, form: Form) -> list[Sheet]:
    """`habits` has the costliest first."""
    bad = [habit for habit in habits if habit.missed]
    if not habits:
        advice = "When you play at a table, Dot notes any move that was not the best."
        return empty(form, "No habits yet.", advice, "This page will show which hands cost you most.")
    if not bad:
        met = counted(sum(habit.met for habit in habits), "decision")
        return empty(form, f"No mistakes in {met}.", "If you slip, this page will show which hands cost you most.")
    misses = sum(habit.missed for habit in bad)
    cost = f"{counted(misses, 'mistake')} cost {cost_words(sum(habit.cost for habit in bad), 1)}, on average."
    headline = f"In all, your {cost}"
    if misses == 1 or len(headline) > WIDTH:
        headline = f"Your {cost}"
    if form is Form.PLAIN:
        told = [f"{headline} The costliest hands come first.", *map(_sentence, bad)]
        return [spoken(told[at : at + _TOLD_AT_A_TIME]) for at in range(0, len(told), _TOLD_AT_A_TIME)]
    heat, named = _heat(habits), [_line(number, habit) for number, habit in enumerate(bad[:NAMED], 1)]
    if form is Form.LEAN:
        kinds = sorted(KINDS, key=lambda kind: -sum(habit.cost for habit in bad if habit.cell.row.startswith(kind)))
        named = [[Span(unstyled(line))] for line in named]
        return [[*prose(headline, BRIGHT_CYAN), *_lean_panel(kind, heat), [], *named] for kind in kinds]
    panels = [_panel(kind, heat, chart) for kind in KINDS]
    rows: Sheet = [[*hard, Span(" "), *soft, Span(" "), *pair] for hard, soft, pair in zip(*panels, strict=True)]
    titles = " ".join(f"{KINDS[kind]} against Dot's card".center(_PANEL_WIDTH) for kind in KINDS)
    return [[*prose(headline, BRIGHT_CYAN), [Span(titles, CYAN)], *rows, _key(), *named]]


def name_of(cell: Cell) -> str:
    if cell == INSURANCE:
        return "Taking insurance"
    hand, up = cell_name(cell)
    return f"{hand} against {'an' if up in ('8', 'ace') else 'a'} {up}"


def _sentence(habit: Habit) -> str:
    return f"{name_of(habit.cell)}: {_how_often(habit)}, costing {cost_words(habit.cost, 1)}."


def _how_often(habit: Habit) -> str:
    return "wrong once" if habit.met == 1 else f"wrong {counted(habit.missed, 'time')} in {habit.met:,}"


def _line(number: int, habit: Habit) -> Text:
    name, cost = Span(f"{number}. {name_of(habit.cell)}: ", WHITE), Span(cost_words(habit.cost, 1), YELLOW)
    whole = [name, Span(f"{_how_often(habit)}, costing ", GREY), cost]
    return whole if length(whole) <= WIDTH else [name, cost]


def _heat(habits: Sequence[Habit]) -> Counter[Cell]:
    """An index into `_HEAT` for each square. The grades are shares of the costliest square's cost."""
    costs, heat = dict[Cell, float](), Counter[Cell]()
    for habit in habits:
        if habit.cell != INSURANCE:
            square = Cell(_SQUARE_OF[habit.cell.row], habit.cell.up)
            heat[square] = 1
            if habit.missed:
                costs[square] = costs.get(square, 0) + habit.cost
    costliest = max(costs.values(), default=0)
    for square, cost in costs.items():
        heat[square] = 2 + (cost >= costliest / 5) + (cost >= costliest / 2)
    return heat


def _key() -> Text:
    key: list[Span] = []
    for grade, (fg, bg, _, words) in enumerate(_HEAT):
        key += [Span(_UNLETTERED[grade] if grade < len(_UNLETTERED) else "  ", fg, bg), Span(f" {words}  ")]
    return key


def _mark(grade: int, square: Values) -> str:
    return _UNLETTERED[grade] if grade < len(_UNLETTERED) else cell_code(square)[0]


def _panel(kind: str, heat: Counter[Cell], chart: Chart) -> Sheet:
    lines: Sheet = [[Span("   " + _UPS, BLACK, GREY)]]
    for label, (row, *_) in _LINES[kind].items():
        squares = [(Cell(row, up), _WIDTHS[up]) for up in UP_CARDS]
        marks = [Span(_mark(heat[cell], chart[cell]).rjust(width), *_HEAT[heat[cell]][:2]) for cell, width in squares]
        lines.append([Span(f"{label:<3}", BLACK, GREY), *marks])
    return lines + [[Span(" " * _PANEL_WIDTH)]] * (1 + len(_LINES["hard"]) - len(lines))


def _lean_panel(kind: str, heat: Counter[Cell]) -> Sheet:
    """In marks, since a colour for each square would cost a slow line too much."""
    key = iter(f"    {mark} {words}" for _, _, mark, words in reversed(_HEAT[1:]))
    lines: Sheet = [[Span(f"{KINDS[kind]:<5}{_UPS}", BLACK, GREY)]]
    for label, (row, *_) in _LINES[kind].items():
        marks = "".join(_HEAT[heat[Cell(row, up)]][2].rjust(_WIDTHS[up]) for up in UP_CARDS)
        lines.append([Span(f"{label:<5}{marks}{next(key, '')}")])
    return lines
