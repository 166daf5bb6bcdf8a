"""The basic strategy chart, as three coloured panels and as sentences."""

from collections.abc import Mapping
from itertools import groupby, zip_longest

from door.odds.chart import RANK_OF, ROWS, UP_CARDS, Cell, Values, cell_code
from door.term.cells import BLACK, BLUE, BRIGHT_CYAN, BROWN, GREEN, GREY, MAGENTA, RED, WHITE, Span, Text, length

Chart = Mapping[Cell, Values]

COLOURS = {"H": (BLACK, GREEN), "S": (WHITE, RED), "D": (WHITE, BLUE), "P": (BLACK, BROWN), "R": (WHITE, MAGENTA)}
_MEANINGS = {
    "H": "hit",
    "S": "stand",
    "P": "split",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
}
_PANEL = 25


def row_name(row: str) -> str:
    return (
        f"Pair of {row[4:].replace('T', '10').replace('A', 'ace')}s"
        if row.startswith("pair")
        else f"{row[:4].capitalize()} {row[4:]}"
    )


def meaning(values: Values) -> str:
    return _MEANINGS[cell_code(values)]


def panels(chart: Chart) -> list[Text]:
    codes = {cell_code(values) for values in chart.values()}
    legend: list[Text] = [[_square(code), Span(f" {words}")] for code, words in _MEANINGS.items() if code in codes]
    key: list[Text] = [
        [],
        [Span("Your hand is down the")],
        [Span("side, and the dealer's")],
        [Span("card along the top.")],
    ]
    columns = (
        _panel(chart, "hard"),
        [*_panel(chart, "soft"), *[[]] * (len(legend) < 8), *legend],
        _panel(chart, "pair") + key,
    )
    return [
        [span for part in parts for span in (*part, Span(" " * (_PANEL - length(part))))]
        for parts in zip_longest(*columns, fillvalue=())
    ]


def sentences(chart: Chart) -> list[str]:
    told = []
    for row in ROWS:
        plays = {up: meaning(chart[Cell(row, up)]) for up in UP_CARDS}
        runs = [(words, list(ups)) for words, ups in groupby(UP_CARDS, plays.__getitem__)]
        parts = [f"{words} against {_span_of(ups)}" for words, ups in runs] if len(runs) > 1 else [runs[0][0]]
        told.append(f"{row_name(row)}: {'; '.join(parts)}.")
    return told


def _span_of(ups: list[int]) -> str:
    names = ["ace" if up == 1 else str(up) for up in ups]
    return names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"


def _square(code: str) -> Span:
    """Two columns. A small letter marks a move whose second choice is to stand."""
    letters = code[0].lower() if code.endswith("s") else code.removesuffix("h")
    return Span(letters.rjust(2), *COLOURS[code[0]])


def _panel(chart: Chart, kind: str) -> list[Text]:
    lines: list[Text] = [
        [Span(kind.upper(), BRIGHT_CYAN), Span("".join(f"{RANK_OF[up]:>2}" for up in UP_CARDS), WHITE)]
    ]
    for row in ROWS:
        if row.startswith(kind):
            label = f"{row[4:]},{row[4:]}" if kind == "pair" else row[4:]
            lines.append([Span(f"{label:>3} ", GREY), *(_square(cell_code(chart[Cell(row, up)])) for up in UP_CARDS)])
    return lines
