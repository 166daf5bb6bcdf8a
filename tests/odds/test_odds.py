"""The expected figures are from Eric Farmer's blackjack analyser, version 7.6."""

import math
import random
import statistics
from functools import cache

import pytest

from door import engine
from door.engine import Action, Move, Ratio, Rules, parse_cards
from door.odds.analyser.questions import analyse, outlook
from door.odds.chart import UP_CARDS, Cell, best_action, cell_code, first_actions
from door.odds.outlook import insurance_value

RENO = Rules(decks=2, dealer_hits_soft_17=True, double_on="10-11", double_after_split=False, resplits=2)


def hand_values(*question):
    return outlook(*question).values


@pytest.mark.parametrize(
    ("rules", "percent"),
    [
        (Rules(decks=1), 0.1816),
        (RENO, -0.7397),
        (Rules(resplits=2, resplit_aces=True, surrender="late"), -0.2614),
        (Rules(dealer_hits_soft_17=True, resplits=2, blackjack_pays=Ratio(6, 5)), -1.9751),
    ],
)
def test_the_players_edge(rules, percent):
    assert 100 * analyse(rules).edge == pytest.approx(percent, abs=0.0001)


@pytest.mark.parametrize(
    ("cards", "up", "action", "value"),
    [
        ([6, 10], 10, Action.STAND, -0.540954439),
        ([6, 10], 1, Action.HIT, -0.515799756),
        ([5, 6], 1, Action.DOUBLE, 0.129709878),
        ([1, 7], 2, Action.HIT, 0.063289331),
        ([2, 2], 2, Action.HIT, -0.114738677),
        ([1, 1, 6], 10, Action.HIT, -0.143132126),
        ([1, 1], 6, Action.SPLIT, 0.682366416),
        ([8, 8], 10, Action.SPLIT, -0.476053316),
    ],
)
def test_a_hands_value(cards, up, action, value):
    assert hand_values(Rules(), cards, up, [action])[action] == pytest.approx(value, abs=1e-6)


@pytest.mark.parametrize(
    ("rules", "row", "codes"),
    [
        (Rules(), "soft18", "S Ds Ds Ds Ds S S H H H"),
        (Rules(), "hard12", "H H S S S H H H H H"),
        (Rules(decks=1, resplits=0, surrender="late"), "pair7", "P P P P P P P H Rs H"),
        (RENO, "pair6", "P P P P P H H H H H"),
    ],
)
def test_a_row_of_the_chart(rules, row, codes):
    cells = analyse(rules).cells
    assert " ".join(cell_code(cells[Cell(row, up)]) for up in UP_CARDS) == codes


def test_insurance_counts_the_cards_in_the_hand():
    assert insurance_value(1, [10, 10]) == pytest.approx(3 * 14 / 49 - 1)


def test_a_hand_that_the_shoe_cannot_hold_is_refused():
    with pytest.raises(engine.Refusal, match="does not hold"):
        hand_values(Rules(decks=1), [1, 1, 1, 1], 1, first_actions(Rules(), parse_cards("A A A A")))


def test_hitting_split_aces_is_worth_what_our_engine_pays_for_it():
    rules, chance = Rules(decks=1, hit_split_aces=True, resplit_aces=True), random.Random(1)
    coach, top = cache(lambda cards, legal: hand_values(rules, cards, 6, legal)), parse_cards("AS 6S AH")
    rest = [card for card in engine.DECK if card not in top]
    nets = []
    for _ in range(10_000):
        round = engine.deal(rules, engine.stacked_shoe([*top, *chance.sample(rest, 30)]), [10], [1000]).round
        while turn := round.felt.turn:
            cards = [card.points for card in round.felt.hand(*turn).cards]
            action = Action.SPLIT if cards == [1, 1] and Action.SPLIT in round.legal else None
            action = action or best_action(coach(tuple(sorted(cards)), frozenset(round.legal) - {Action.SPLIT}))
            round = engine.play(round, Move(action)).round
        nets.append(round.felt.seats[0].net / 10)
    margin = 3 * statistics.stdev(nets) / math.sqrt(len(nets))
    value = coach((1, 1), (Action.SPLIT,))[Action.SPLIT]
    assert statistics.mean(nets) == pytest.approx(value, abs=margin)
    assert value - hand_values(rules._replace(hit_split_aces=False), [1, 1], 6, [Action.SPLIT])[Action.SPLIT] > margin
