import pytest

from door.engine import Action, Card, Rules, parse_cards
from door.games.regulars.book import book_play
from door.odds import chart
from door.odds.analyser.questions import analyse

RANKS = " A23456789T"
RULES = {
    "brainex": Rules(),
    "one deck": Rules(
        decks=1, dealer_hits_soft_17=True, double_after_split=False, surrender="late", peek="ace_and_ten"
    ),
}


def losses(rules, up_cards):
    """What the book gives up in each cell of the exact chart, as a share of the bet."""
    cells = analyse(rules).cells
    for cell in (cell for cell in chart.ALL_CELLS if cell.up in up_cards):
        values = cells[cell]
        cards = [Card(RANKS[points]) for points in chart.hands_in(cell.row)[0]]
        yield cell, max(values.values()) - values[book_play(rules, cards, Card(RANKS[cell.up]), tuple(values))]


@pytest.mark.parametrize(
    ("name", "up_cards", "most_cells"), [("brainex", range(1, 11), 0), ("one deck", (1, 6, 10), 8)]
)
def test_the_book_follows_the_exact_chart(name, up_cards, most_cells):
    wrong = {cell: loss for cell, loss in losses(RULES[name], up_cards) if loss}
    assert len(wrong) <= most_cells, wrong
    assert max(wrong.values(), default=0) < 0.06, wrong


def test_the_book_keeps_to_what_is_legal():
    def play(cards, up, *legal):
        return book_play(Rules(), parse_cards(cards), Card(up), legal)

    assert play("A 7", "6", Action.HIT, Action.STAND) is Action.STAND
    assert play("5 6", "6", Action.HIT, Action.STAND) is Action.HIT
    assert play("A 2", "6", Action.STAND) is Action.STAND
    assert play("T T", "A", Action.INSURE, Action.DECLINE) is Action.DECLINE
