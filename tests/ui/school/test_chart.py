"""The chart's panels say exactly what was computed, whatever the rules."""

import random
import re
from types import SimpleNamespace

import pytest

from door.engine import Action, Rules
from door.odds.analyser.questions import analyse
from door.odds.chart import ALL_CELLS, ROWS, UP_CARDS, Cell, cell_code
from door.term import cells
from door.term.cells import parts
from door.ui.display.audience import Audience
from door.ui.school.chart import KINDS, bands, sentences
from door.ui.school.chartscreen import ChartScreen


@pytest.fixture(scope="module")
def chart():
    rules = Rules(decks=1, dealer_hits_soft_17=True, surrender="late", resplits=0)
    return analyse(rules).cells


def rows_of(band):
    if band.kind == "pair":
        return ["pair" + band.hands.split(",")[0].replace("10", "T")]
    totals = [*map(int, re.findall(r"\d+", band.hands))]
    low, high = 0 if "or less" in band.hands else totals[0], 21 if "up" in band.hands else totals[-1]
    return [row for row in ROWS if row.startswith(band.kind) and low <= int(row[4:]) <= high]


def test_rows_are_merged_only_where_they_agree(chart):
    chance = random.Random(1)
    odd_ones = [
        {cell: {Action.SURRENDER: 1, Action.STAND: 0} for cell in chance.sample(ALL_CELLS, 4)} for _ in range(30)
    ]
    for changed in (chart | odd for odd in ({}, *odd_ones)):
        shown = [(row, band.codes) for kind in KINDS for band in bands(changed, kind) for row in rows_of(band)]
        assert shown == [(row, tuple(cell_code(changed[Cell(row, up)]) for up in UP_CARDS)) for row in ROWS]


def test_a_chart_with_surrender_fits_the_screen_with_a_legend_for_every_mark(chart, monkeypatch):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    frame = ChartScreen(SimpleNamespace(audience=Audience(), word=Audience().word), chart, Rules(), "Odd rules").draw()
    rows = ["".join(parts(cell)[0] for cell in frame.row(row)) for row in range(frame.height)]
    text = "\n".join(rows)
    assert not "".join((rows[0], *rows[22:])).strip() and text.count("9 10  A") == 3 and " T " not in text
    for words in ("7 or less +always hit", "18 up +always stand", "R +surrender, or hit if you can't"):
        assert re.search(words, text)
    assert "Rs surrender, or stand if you can't" in text and "12*" in text and "*Soft 12 is two aces" in text


def test_merged_rows_read_well_aloud(chart):
    told = Audience().sentences(sentences(chart))
    assert {"Hard 7 or less: hit.", "Hard 18 or more: stand.", "Pair of aces: split."} <= set(told)
    assert any(line.startswith("Soft 12") and line.endswith("two aces you can't split.") for line in told)
    assert "Hard 13 to 14: stand 2 to 6; hit 7 to ace." in Audience(is_terse=True).sentences(sentences(chart))
