"""The record's heat map: the chart, with each square coloured by what the player's mistakes there have cost."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine.words import counted
from door.games.review.choices import INSURANCE
from door.games.review.habits import Habit
from door.odds.chart import RANK_OF, UP_CARDS, Cell, cell_code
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
    folded,
    length,
    unstyled,
)
from door.ui.coach.figures import cost_words
from door.ui.describe.documents import Document, Figure, Heading, Paragraph
from door.ui.describe.phone import Part, Tile, Tiles
from door.ui.school.chart import KINDS, UP_LABELS, Chart, cell_name
from door.ui.school.review.pages import WIDTH, empty

TITLE = "Your costliest habits"
NAMED = 4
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
_WIDTHS = {up: len(UP_LABELS[up]) + 1 for up in UP_CARDS}
# How a mark is set in each column's square.
_FORMATS = {up: f">{width}" for up, width in _WIDTHS.items()}
_PHONE_FORMATS = dict.fromkeys(UP_CARDS, "^3")
_UPS = "".join(f" {UP_LABELS[up]}" for up in UP_CARDS)
_PANEL_WIDTH = 3 + len(_UPS)
LETTERS = "Letters are the chart's move: H hit, S stand, D double, P split, R surrender."


class _Heat(NamedTuple):
    meaning: str
    fg: int
    bg: int
    lean_mark: str
    mark: str = ""  # in place of the chart's letter, which would look like the move that the player made


_NOT_MET = _Heat("not met", DARK_GREY, BLACK, " ", "·")
_FAULTLESS = _Heat("no mistakes", BRIGHT_GREEN, BLACK, ".", "√")
_COSTLY = _Heat("cost a little", WHITE, BLUE, "+")
_COSTLIER = _Heat("cost more", BLACK, BROWN, "*")
_COSTLIEST = _Heat("cost most", WHITE, RED, "#")
_HEATS = (_NOT_MET, _FAULTLESS, _COSTLY, _COSTLIER, _COSTLIEST)


def document(habits: Sequence[Habit], chart: Chart) -> Document:
    """`habits` has the costliest first. A slow line gets a page for each panel, the costliest first."""
    bad = [habit for habit in habits if habit.missed]
    if not habits:
        advice = "When you play at a table, Dot notes any move that was not the best."
        return empty(TITLE, "No habits yet.", advice, "This page will show which hands cost you most.")
    if not bad:
        met = counted(sum(habit.met for habit in habits), "decision")
        return empty(TITLE, f"No mistakes in {met}.", "If you slip, this page will show which hands cost you most.")

    headline = _headline(bad)
    head = folded([Span(headline, BRIGHT_CYAN)], WIDTH, whole_words=True)
    heat = _heat(habits)
    named = [_line(number, habit) for number, habit in enumerate(bad[:NAMED], 1)]
    lean_named = [[Span(unstyled(line))] for line in named]
    kinds = sorted(KINDS, key=lambda kind: -sum(habit.cost for habit in bad if habit.cell.row.startswith(kind)))
    first, *others = ([*_lean_panel(kind, heat), [], *lean_named] for kind in kinds)
    told = [f"{headline} The costliest hands come first.", *map(_sentence, bad)]
    figures = [Figure([*_heat_map(heat, chart), *named], told, first, own_page=True)]
    figures += [Figure((), lean_lines=lines, own_page=True) for lines in others]
    return Document(TITLE, figures, running_head=head)


def phone_parts(habits: Sequence[Habit], chart: Chart) -> list[Part]:
    """The costliest hands, and then the panels one below another."""
    bad = [habit for habit in habits if habit.missed]
    if not bad:
        return []
    named = [Tile(name_of(habit.cell), [_cost_spans(habit)]) for habit in bad[:NAMED]]
    parts: list[Part] = [Paragraph(_headline(bad), BRIGHT_CYAN), Tiles(named)]
    heat = _heat(habits)
    for kind in KINDS:
        parts += [Heading(_panel_title(kind)), Figure(_panel(kind, heat, chart, _PHONE_FORMATS))]
    return [*parts, Figure([_key(_HEATS[:2]), _key(_HEATS[2:4]), _key(_HEATS[4:])]), Paragraph(LETTERS)]


def _headline(bad: Sequence[Habit]) -> str:
    misses = sum(habit.missed for habit in bad)
    cost = f"{counted(misses, 'mistake')} cost {cost_words(sum(habit.cost for habit in bad), 1)}, on average."
    in_all = f"In all, your {cost}"
    if misses == 1 or len(in_all) > WIDTH:
        return f"Your {cost}"
    return in_all


def name_of(cell: Cell) -> str:
    if cell == INSURANCE:
        return "Taking insurance"
    hand, up = cell_name(cell)
    return f"{hand} against {'an' if up in ('8', 'ace') else 'a'} {up}"


def _sentence(habit: Habit) -> str:
    return f"{name_of(habit.cell)}: {_how_often(habit)}, costing {cost_words(habit.cost, 1)}."


def _how_often(habit: Habit) -> str:
    if habit.met == 1:
        return "wrong once"
    return f"wrong {counted(habit.missed, 'time')} in {habit.met:,}"


def _line(number: int, habit: Habit) -> Text:
    name = Span(f"{number}. {name_of(habit.cell)}: ", WHITE)
    whole = [name, *_cost_spans(habit)]
    if length(whole) > WIDTH:
        return [name, whole[-1]]
    return whole


def _cost_spans(habit: Habit) -> Text:
    return [Span(f"{_how_often(habit)}, costing ", GREY), Span(cost_words(habit.cost, 1), YELLOW)]


def _heat(habits: Sequence[Habit]) -> dict[Cell, _Heat]:
    """Of each square that was met. The grades are shares of the costliest square's cost."""
    heat: dict[Cell, _Heat] = {}
    costs: dict[Cell, float] = {}
    for habit in habits:
        if habit.cell != INSURANCE:
            square = Cell(_SQUARE_OF[habit.cell.row], habit.cell.up)
            heat[square] = _FAULTLESS
            if habit.missed:
                costs[square] = costs.get(square, 0) + habit.cost
    costliest = max(costs.values(), default=0)
    for square, cost in costs.items():
        if cost >= costliest / 2:
            heat[square] = _COSTLIEST
        elif cost >= costliest / 5:
            heat[square] = _COSTLIER
        else:
            heat[square] = _COSTLY
    return heat


def _heat_map(heat: dict[Cell, _Heat], chart: Chart) -> list[Text]:
    """The three panels side by side, over their key."""
    titles = " ".join(_panel_title(kind).center(_PANEL_WIDTH) for kind in KINDS)
    panels = [_panel(kind, heat, chart, _FORMATS) for kind in KINDS]
    for lines in panels:  # all three are as tall as the tallest
        while len(lines) <= len(_LINES["hard"]):
            lines.append([Span(" " * _PANEL_WIDTH)])
    rows = [[*hard, Span(" "), *soft, Span(" "), *pair] for hard, soft, pair in zip(*panels, strict=True)]
    return [[Span(titles, CYAN)], *rows, _key(_HEATS)]


def _panel_title(kind: str) -> str:
    return f"{KINDS[kind]} against Dot's card"


def _key(grades: Sequence[_Heat]) -> Text:
    key: list[Span] = []
    for grade in grades:
        key += [Span(grade.mark or "  ", grade.fg, grade.bg), Span(f" {grade.meaning}  ")]
    return key


def _panel(kind: str, heat: dict[Cell, _Heat], chart: Chart, formats: dict[int, str]) -> list[Text]:
    ups = "".join(format(UP_LABELS[up], formats[up]) for up in UP_CARDS)
    lines: list[Text] = [[Span("   " + ups, BLACK, GREY)]]
    for label, (row, *_) in _LINES[kind].items():
        line = [Span(f"{label:<3}", BLACK, GREY)]
        for up in UP_CARDS:
            grade = heat.get(Cell(row, up), _NOT_MET)
            mark = grade.mark or cell_code(chart[Cell(row, up)])[0]
            line.append(Span(format(mark, formats[up]), grade.fg, grade.bg))
        lines.append(line)
    return lines


def _lean_panel(kind: str, heat: dict[Cell, _Heat]) -> list[Text]:
    """In marks, since a colour for each square would cost a slow line too much."""
    key = (f"    {grade.lean_mark} {grade.meaning}" for grade in reversed(_HEATS) if grade != _NOT_MET)
    lines: list[Text] = [[Span(f"{KINDS[kind]:<5}{_UPS}", BLACK, GREY)]]
    for label, (row, *_) in _LINES[kind].items():
        marks = "".join(heat.get(Cell(row, up), _NOT_MET).lean_mark.rjust(_WIDTHS[up]) for up in UP_CARDS)
        lines.append([Span(f"{label:<5}{marks}{next(key, '')}")])
    return lines
