"""The record's graph of how often the player has been right."""

import time
from collections.abc import Sequence

from door.engine.words import counted
from door.games.review.accuracy import Stretch
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_RED, CYAN, DARK_GREY, GREY, WHITE, YELLOW, Span, Text
from door.ui.coach.figures import percent
from door.ui.school.review.sheets import Form, Sheet, column_glyph, day_of, empty, prose, spoken

_GRAPH_WIDTH, _WIDEST_BAR = 66, 7
_ROWS = {Form.FULL: 10, Form.LEAN: 5}
_GRADES = ((0.95, BRIGHT_GREEN, "95% or more"), (0.8, YELLOW, "80% or more"), (0.0, BRIGHT_RED, "under 80%"))
_TOLD_AT_A_TIME = 8
_COUNTED = "Moves that follow the coach's advice are left out. Those against it count."


def sheets(history: Sequence[Stretch], form: Form, coached: int = 0) -> list[Sheet]:
    """`coached` is how many right moves were made after asking the coach."""
    if coached and not history:
        return empty(
            form,
            f"So far you have made {counted(coached, 'decision')}, with the coach's help.",
            "Moves that follow the coach's advice are left out here.",
            "Play a few hands without asking, to see how you do on your own.",
        )
    if not history:
        return empty(
            form,
            "No decisions yet.",
            "Play a few hands at a table, or try the daily shoe.",
            "This page will then show how often you make the best play.",
        )
    bars = _bars(history)
    made, matched = sum(one.made for one in bars), sum(one.matched for one in bars)
    headline = f"You made the best play in {matched:,} of {counted(made, 'decision')}: {percent(matched / made)}."
    if made == 1:
        headline = f"Your one decision so far was {'' if matched else 'not '}the best play."
    left_out = f"That leaves out {counted(coached, 'move')} made on the coach's advice." if coached else _COUNTED
    if form is Form.PLAIN:
        told = [headline, _trend(bars), left_out, *(_told(bars) if len(bars) > 1 else ())]
        return [spoken(told[at : at + _TOLD_AT_A_TIME]) for at in range(0, len(told), _TOLD_AT_A_TIME)]
    key = [span for _, colour, words in _GRADES for span in (Span("■ ", colour), Span(f"{words}   "))]
    each = f"Each bar is about {counted(round(made / len(bars)), 'decision')}. " * (len(bars) > 1)
    return [
        [
            *prose(headline, BRIGHT_CYAN),
            *prose(_trend(bars), WHITE),
            [],
            *_graph(bars, form),
            [Span(" " * 7), *key] if form is Form.FULL else [],
            *prose(each + left_out),
        ]
    ]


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


def _graph(bars: Sequence[Stretch], form: Form) -> Sheet:
    rows, step = _ROWS[form], min(_GRAPH_WIDTH // len(bars), _WIDEST_BAR)
    floor = 50 if min(one.share for one in bars) > 0.5 else 0
    heights = [
        max(int(2 * rows * (100 * one.matched - floor * one.made) / ((100 - floor) * one.made)), 1) for one in bars
    ]
    lines: Sheet = []
    for row in reversed(range(rows)):
        is_ruled = (rows - 1 - row) % (rows // 5) == 0
        label = f"{floor + (100 - floor) * (row + 1) // rows}%" * is_ruled
        if form is Form.LEAN:
            marks = ({" ": " ", "▄": ".", "█": "#"}[column_glyph(height, row)] * (step - 1) for height in heights)
            shown = (
                mark if one.matched else _no_bar(row).center(step - 1) for one, mark in zip(bars, marks, strict=True)
            )
            lines.append([Span(f"{label:>5} |{' '.join(shown)}")])
            continue
        rule, line = "·" if is_ruled else " ", [Span(f"{label:>5} ", GREY), Span("┤" if is_ruled else "│", CYAN)]
        for one, height in zip(bars, heights, strict=True):
            glyph, colour = column_glyph(height, row), next(ink for least, ink, _ in _GRADES if one.share >= least)
            bar = glyph * (step - 1) if one.matched else _no_bar(row).center(step - 1)
            line += [Span(rule.ljust(step), DARK_GREY) if bar.isspace() else Span(" " + bar, colour)]
        lines.append([*line, Span((rule.ljust(step) * _GRAPH_WIDTH)[: _GRAPH_WIDTH - step * len(bars)], DARK_GREY)])
    axis = "+" + "-" * _GRAPH_WIDTH if form is Form.LEAN else "└" + "─" * _GRAPH_WIDTH
    return [*lines, [Span(f"{floor:>4}% ", GREY), Span(axis, CYAN)], _dates(bars, step)]


def _no_bar(row: int) -> str:
    """A stretch with nothing right has a figure in place of a bar."""
    return "" if row else "0%"


def _dates(bars: Sequence[Stretch], step: int) -> Text:
    """Under each bar that starts a new day, as far as there is room."""
    line, last = "", (0, 0, 0)
    for at, one in enumerate(bars):
        day, words = time.localtime(one.began)[:3], day_of(one.began, "%b")
        if day != last and len(line) <= at * step <= _GRAPH_WIDTH - len(words):
            line, last = f"{line:<{at * step}}{words}  ", day
    return [Span(" " * 8 + line.rstrip(), CYAN)]
