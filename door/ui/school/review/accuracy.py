"""The record's graph of how often the player has been right."""

import time
from collections.abc import Sequence

from door.engine.words import counted
from door.games.review.accuracy import Stretch
from door.term.cells import (
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    CYAN,
    DARK_GREY,
    GREY,
    WHITE,
    YELLOW,
    Span,
    Text,
    length,
)
from door.ui.coach.figures import percent
from door.ui.describe.documents import Block, Document, Figure, Gap, Paragraph, Spoken
from door.ui.school.review.pages import column_glyph, day_of, empty

TITLE = "Your accuracy"
_GRAPH_WIDTH = 66
_PHONE_GRAPH_WIDTH = 33
_WIDEST_BAR = 7
_ROWS = 10  # every other one is ruled
_LEAN_ROWS = 5
_GRADES = ((0.95, BRIGHT_GREEN, "95% or more"), (0.8, YELLOW, "80% or more"), (0.0, BRIGHT_RED, "under 80%"))
_COUNTED = "Moves that follow the coach's advice are left out. Those against it count."


def document(history: Sequence[Stretch], coached: int = 0) -> Document:
    """`coached` is how many right moves were made after asking the coach."""
    if coached and not history:
        return empty(
            TITLE,
            f"So far you have made {counted(coached, 'decision')}, with the coach's help.",
            "Moves that follow the coach's advice are left out here.",
            "Play a few hands without asking, to see how you do on your own.",
        )
    if not history:
        return empty(
            TITLE,
            "No decisions yet.",
            "Play a few hands at a table, or try the daily shoe.",
            "This page will then show how often you make the best play.",
        )
    return Document(TITLE, _blocks(history, coached, _GRAPH_WIDTH))


def phone_parts(history: Sequence[Stretch], coached: int = 0) -> list[Block]:
    return _blocks(history, coached, _PHONE_GRAPH_WIDTH) if history else []


def _blocks(history: Sequence[Stretch], coached: int, width: int) -> list[Block]:
    bars = _bars(history)
    made = sum(one.made for one in bars)
    headline = _headline(made, sum(one.matched for one in bars))
    left_out = _COUNTED
    if coached:
        left_out = f"That leaves out {counted(coached, 'move')} made on the coach's advice."
    graph = _Graph(bars, width)
    blocks: list[Block] = [
        Paragraph(headline, BRIGHT_CYAN),
        Paragraph(_trend(bars), WHITE),
        Gap(),
        *graph.blocks(),
    ]
    if len(bars) == 1:
        return [*blocks, Paragraph(left_out)]
    each = f"Each bar is about {counted(round(made / len(bars)), 'decision')}."
    return [*blocks, Paragraph(f"{each} {left_out}", words=left_out), *map(Spoken, _told(bars))]


def _headline(made: int, matched: int) -> str:
    if made > 1:
        return f"You made the best play in {matched:,} of {counted(made, 'decision')}: {percent(matched / made)}."
    if matched:
        return "Your one decision so far was the best play."
    return "Your one decision so far was not the best play."


def _bars(history: Sequence[Stretch]) -> list[Stretch]:
    """A stretch that has only just begun would swing wildly, so it is shown with the one before."""
    *earlier, last = history
    if not earlier or 2 * last.made >= earlier[-1].made:
        return list(history)
    began, made, matched = earlier.pop()
    return [*earlier, Stretch(began, made + last.made, matched + last.matched)]


def _trend(bars: Sequence[Stretch]) -> str:
    if len(bars) == 1:
        return "Play on, and you will see how that changes."
    first, last = bars[0], bars[-1]
    began, now = (f"{one.made:,} were {percent(one.share)} right" for one in (first, last))
    return f"Your first {began}, and your latest {now}."


def _told(bars: Sequence[Stretch]) -> list[str]:
    return [f"From {day_of(one.began)}: {one.matched:,} of {one.made:,} right, {percent(one.share)}." for one in bars]


class _Graph:
    """A bar for each stretch. The scale starts at 50% if every bar is above that."""

    def __init__(self, bars: Sequence[Stretch], width: int) -> None:
        self._width = width
        self._bars = bars
        self._step = min(self._width // len(bars), _WIDEST_BAR)
        self._floor = 50 if min(one.share for one in bars) > 0.5 else 0

    def blocks(self) -> list[Block]:
        key: list[Span] = []
        for _, colour, words in _GRADES:
            key += [Span("■ ", colour), Span(f"{words}   ")]
        lines = [*map(self._line, reversed(range(_ROWS))), self._axis("└", "─"), self._dates()]
        if length(key) > self._width:
            return [Figure(lines), Paragraph(key), Gap()]
        return [Figure([*lines, [Span(" " * 7), *key]], lean_lines=self._lean_lines())]

    def _lean_lines(self) -> list[Text]:
        lines: list[Text] = []
        for row in reversed(range(_LEAN_ROWS)):
            marks = " ".join(self._slice(one, row, _LEAN_ROWS, " .#") for one in self._bars)
            lines.append([Span(f"{self._share_at(row, _LEAN_ROWS):>5} |{marks}")])
        return [*lines, self._axis("+", "-"), self._dates(), []]

    def _line(self, row: int) -> Text:
        label, edge, rule = "", "│", " "
        if row % 2 == 1:
            label, edge, rule = self._share_at(row, _ROWS), "┤", "·"
        rule = rule.ljust(self._step)
        line = [Span(f"{label:>5} ", GREY), Span(edge, CYAN)]
        for one in self._bars:
            bar = self._slice(one, row, _ROWS, " ▄█")
            if bar.isspace():
                line.append(Span(rule, DARK_GREY))
            else:
                line.append(
                    Span(bar.rjust(self._step), next(colour for least, colour, _ in _GRADES if one.share >= least))
                )
        spare = self._width - self._step * len(self._bars)
        return [*line, Span((rule * self._width)[:spare], DARK_GREY)]

    def _slice(self, bar: Stretch, row: int, rows: int, glyphs: str) -> str:
        """The part of a bar that is in this row. A stretch with nothing right has a figure in its place."""
        width = max(self._step - 1, 1)  # the thinnest bars touch
        if not bar.matched and row == 0:
            return "0%"[:width].center(width)
        halves = 2 * rows * (100 * bar.matched - self._floor * bar.made) // ((100 - self._floor) * bar.made)
        return column_glyph(max(halves, 1), row, glyphs) * width

    def _share_at(self, row: int, rows: int) -> str:
        return f"{self._floor + (100 - self._floor) * (row + 1) // rows}%"

    def _axis(self, corner: str, edge: str) -> Text:
        return [Span(f"{self._floor:>4}% ", GREY), Span(corner + edge * self._width, CYAN)]

    def _dates(self) -> Text:
        """Under each bar that starts a new day, as far as there is room."""
        line = ""
        last_day = None
        for at, one in enumerate(self._bars):
            day = time.localtime(one.began)[:3]
            words = day_of(one.began, "%b")
            if day != last_day and len(line) <= at * self._step <= self._width - len(words):
                line = f"{line:<{at * self._step}}{words}  "
                last_day = day
        return [Span(" " * 8 + line.rstrip(), CYAN)]
