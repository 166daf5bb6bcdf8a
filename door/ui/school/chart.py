"""The basic strategy chart, as three panels and as sentences. Rows that say the same are given once."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from door.odds.chart import ROWS, UP_CARDS, Cell, Values, cell_code
from door.term.cells import BLACK, BLUE, BROWN, GREEN, GREY, MAGENTA, RED, WHITE, Span, Text
from door.ui.describe.words import Wording

Chart = Mapping[Cell, Values]

COLOURS = {"H": (BLACK, GREEN), "S": (WHITE, RED), "D": (WHITE, BLUE), "P": (BLACK, BROWN), "R": (WHITE, MAGENTA)}
_MOVES = {"H": "hit", "S": "stand", "P": "split", "D": "double", "R": "surrender"}
_CODES = ("H", "S", "P", "Dh", "Ds", "Rh", "Rs", "Rp")  # a small letter is the move when the first is not allowed
_SOFT_12 = "Soft 12 is two aces you can't split"
_MARKS = {"Dh": "D", "Rh": "R"}
_SQUARES = COLOURS | {"H": (GREEN, BLACK), "P": (WHITE, BROWN)}  # hitting is left open, so that the rest stands out
_LABEL = 6  # columns
_SQUARE = 3
PANEL_WIDTH = _LABEL + _SQUARE * len(UP_CARDS)
KINDS = {"hard": "Hard", "soft": "Soft", "pair": "Pairs"}
UP_LABELS = {up: str(up) for up in UP_CARDS} | {1: "A"}


class Band(NamedTuple):
    """Neighbouring rows that are played alike against every card."""

    kind: str
    hands: str  # such as `13-16` or `8 or less`
    codes: tuple[str, ...]  # by up card
    example: str = ""  # the one of its rows that the reasons are given for

    @property
    def is_uniform(self) -> bool:
        return len(set(self.codes)) == 1

    @property
    def has_soft_12(self) -> bool:
        return self.kind == "soft" and self.hands.startswith("12")


def bands(chart: Chart, kind: str) -> list[Band]:
    plays = {row[4:]: tuple(cell_code(chart[Cell(row, up)]) for up in UP_CARDS) for row in ROWS if row[:4] == kind}
    if kind == "pair":
        return [Band(kind, f"{rank},{rank}".replace("T", "10"), codes, kind + rank) for rank, codes in plays.items()]
    found = []
    totals = list(plays)
    for codes, run in groupby(totals, plays.__getitem__):
        first, *rest = run
        band = Band(kind, f"{first}-{rest[-1]}" if rest else first, codes, kind + first)
        if rest and band.is_uniform and first == totals[0]:
            band = band._replace(hands=f"{rest[-1]} or less", example=kind + rest[-1])
        elif band.is_uniform and totals[-1] in (first, *rest) and codes[0] == "S":  # as is 21, which has no row
            band = band._replace(hands=f"{first} up")
        found.append(band)
    return found


def panel(chart: Chart, kind: str) -> list[Text]:
    return panel_of(kind, bands(chart, kind))


def panel_of(kind: str, rows: Sequence[Band]) -> list[Text]:
    ups = "".join(f"{UP_LABELS[up]:>2} " for up in UP_CARDS)
    lines: list[Text] = [[Span(KINDS[kind].upper().ljust(_LABEL) + ups, BLACK, GREY)]]
    for band in rows:
        hands = f"{band.hands}*" if band.has_soft_12 else band.hands
        label = Span(hands.ljust(_LABEL), WHITE, BLACK)
        if band.is_uniform and band.codes[0] in _MOVES:
            words = f"always {_MOVES[band.codes[0]]}".center(PANEL_WIDTH - _LABEL)[len(label.text) - _LABEL :]
            lines.append([label, Span(words, *_SQUARES[band.codes[0][0]])])
        else:
            lines.append([label, *map(square, band.codes)])
    return lines


def legend(chart: Chart, *kinds: str) -> list[Text]:
    """Only the marks that these panels use. Those with no second choice share a line."""
    used = {code for kind in kinds for band in bands(chart, kind) for code in band.codes}
    entries = {code: [square(code), Span(f" {meaning(code)}")] for code in _CODES if code in used}
    simple = [span for code, entry in entries.items() if len(code) == 1 for span in (*entry, Span("  "))]
    lines: list[Text] = [simple, *(entry for code, entry in entries.items() if len(code) > 1)]
    if "soft" in kinds and bands(chart, "soft")[0].has_soft_12:
        lines.append([Span(f"*{_SOFT_12}")])
    return lines


def sentences(chart: Chart) -> list[Wording]:
    every_band = [band for kind in KINDS for band in bands(chart, kind)]
    return [Wording(_sentence(band, " against "), terse=_sentence(band, " ")) for band in every_band]


def _sentence(band: Band, against: str) -> str:
    plays = dict(zip(UP_CARDS, band.codes, strict=True))
    if band.is_uniform:
        parts = [meaning(band.codes[0])]
    else:
        parts = [meaning(code, against + _span_of(list(ups))) for code, ups in groupby(UP_CARDS, plays.__getitem__)]
    sentence = f"{band_name(band)}: {'; '.join(parts)}."
    if band.has_soft_12:
        return f"{sentence} {_SOFT_12}."
    return sentence


def cell_name(cell: Cell) -> tuple[str, str]:
    """The hand and the up card, such as `Hard 16` and `ace`."""
    return band_name(Band(cell.row[:4], cell.row[4:].replace("T", "10"), ())), _span_of([cell.up])


def meaning(code: str, against: str = "") -> str:
    move = f"{_MOVES[code[0]]}{against}"
    if len(code) == 1:
        return move
    return f"{move}, or {_MOVES[code[1].upper()]} if you can't"


def band_name(band: Band) -> str:
    if band.kind == "pair":
        return f"Pair of {band.hands.partition(',')[0].replace('A', 'ace')}s"
    return f"{KINDS[band.kind]} {band.hands.replace('-', ' to ').replace(' up', ' or more')}"


def _span_of(ups: list[int]) -> str:
    names = [UP_LABELS[up].replace("A", "ace") for up in ups]
    if len(names) == 1:
        return names[0]
    return f"{names[0]} to {names[-1]}"


def square(code: str) -> Span:
    return Span(f" {_MARKS.get(code, code):<2}", *_SQUARES[code[0]])
