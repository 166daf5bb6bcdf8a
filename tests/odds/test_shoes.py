"""Part-dealt shoes, against Eric Farmer's analyser 7.6 and against dealing out every card one by one."""

import random
from functools import cache

import pytest

from door.engine import Action, Rules
from door.odds.analyser import indices
from door.odds.analyser.questions import analyse, edge, outlook
from door.odds.counting import TRUE_COUNTS
from door.odds.outlook import insurance_value
from door.odds.shoes import POINTS, BadShoe, best_total, left_in_shoe

PLAYS = (Action.STAND, Action.HIT, Action.DOUBLE)


def cards_of(counts):
    return [points for points, count in zip(POINTS, counts, strict=True) for _ in range(count)]


def all_but(decks, kept):
    return cards_of(left_in_shoe(decks, kept))


@pytest.mark.parametrize(
    ("rules", "gone", "percent", "hand", "up", "values"),
    [
        (
            Rules(),
            (12, 15, 13, 15, 11, 10, 11, 18, 12, 66),
            -2.732662,
            (4, 10),
            3,
            (-0.367675283, -0.247916974, -0.501164455),
        ),
        (
            Rules(),
            (7, 14, 18, 15, 11, 16, 14, 10, 10, 37),
            5.038506,
            (1, 8),
            6,
            (0.558418834, 0.371101024, 0.742202047),
        ),
        (
            Rules(decks=2),
            (3, 3, 4, 4, 4, 4, 2, 2, 1, 13),
            1.459752,
            (5, 6),
            1,
            (-0.658873568, 0.172782315, 0.249623875),
        ),
    ],
)
def test_a_part_dealt_shoe(rules, gone, percent, hand, up, values):
    tolerance = 0.01 if percent > 5 else 0.0001  # there it doubles a split ten with an ace, which our tables forbid
    assert 100 * analyse(rules, cards_of(gone)).edge == pytest.approx(percent, abs=tolerance)
    assert 100 * edge(rules, cards_of(gone)) == pytest.approx(percent, abs=tolerance + 0.0005)
    assert tuple(outlook(rules, hand, up, PLAYS, 1, cards_of(gone)).values.values()) == pytest.approx(values, abs=1e-8)


def dealt_out(rules, hand, up, left):
    """The three values and the next card's chances, with a hole card that is really dealt first."""

    def each(shoe):
        for at, count in enumerate(shoe):
            if count:
                yield at + 1, count / sum(shoe), (*shoe[:at], count - 1, *shoe[at + 1 :])

    @cache
    def against(mine, hard, ace, shoe):
        total, soft = best_total(hard, ace)
        if rules.dealer_draws_on(total, soft):
            return sum(chance * against(mine, hard + card, ace or card == 1, rest) for card, chance, rest in each(shoe))
        return 1 if total > 21 else (mine > total) - (mine < total)

    def holes(shoe):
        possible = [one for one in each(shoe) if {one[0], up} != {1, 10}]
        return [(card, chance / sum(one[1] for one in possible), rest) for card, chance, rest in possible]

    def next_cards(shoe):
        for card, _, rest in each(shoe):
            if chance := sum(weight * others[card - 1] / sum(others) for _, weight, others in holes(shoe)):
                yield card, chance, rest

    def stand(hard, ace, shoe):
        mine = best_total(hard, ace)[0]
        return sum(chance * against(mine, up + hole, 1 in (up, hole), rest) for hole, chance, rest in holes(shoe))

    def draw(then, hard, ace, shoe):
        return sum(
            chance * (-1 if hard + card > 21 else then(hard + card, ace or card == 1, rest))
            for card, chance, rest in next_cards(shoe)
        )

    @cache
    def best(*hand):
        return stand(*hand) if best_total(*hand[:2])[0] == 21 else max(stand(*hand), draw(best, *hand))

    start = sum(hand), 1 in hand, left
    draws = dict.fromkeys(POINTS, 0) | {card: chance for card, chance, _ in next_cards(left)}
    return (stand(*start), draw(best, *start), 2 * draw(stand, *start)), draws


@pytest.mark.parametrize("seed", range(30))
def test_any_shoe_however_lopsided_agrees_with_dealing_it_out(seed):
    chance = random.Random(seed)
    rules = Rules(decks=8, dealer_hits_soft_17=seed % 2 == 0)
    kinds = [*chance.sample(POINTS, chance.randint(1, 4)), chance.choice((5, 6, 7))]
    left, hand, up = chance.choices(kinds, k=chance.randint(16, 26)), chance.sample(range(1, 10), 2), seed % 10 + 1
    seen = all_but(8, [*left, *hand, up])
    values, draws = dealt_out(rules, hand, up, tuple(map(left.count, POINTS)))
    found = outlook(rules, hand, up, PLAYS, 1, seen)
    assert tuple(found.values.values()) == pytest.approx(values, abs=1e-9)
    assert found.draws == pytest.approx(draws)
    assert sum(found.dealer.values()) == pytest.approx(1)
    for action, stake in zip(PLAYS, (1, 1, 2), strict=True):
        assert stake * (found.results[action].win - found.results[action].lose) == pytest.approx(
            found.values[action], abs=1e-9
        )


def test_a_shoe_of_small_cards_makes_hard_18_worth_hitting():
    values = outlook(Rules(), [10, 8], 10, PLAYS[:2], 1, all_but(6, [10, 8, 10, *[3] * 20])).values
    assert values == pytest.approx({Action.STAND: -1, Action.HIT: 1})


def test_a_shoe_of_tens_pushes_every_round_and_deals_one_cell():
    analysis = analyse(Rules(), all_but(6, [10] * 30))
    assert analysis.edge == pytest.approx(0, abs=1e-6)
    assert {cell.row for cell in analysis.cells} == {"hard20", "pairT"}


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (lambda: analyse(Rules(decks=1), [5] * 5), "1 deck does not hold 5 fives; it has 4"),
        (lambda: outlook(Rules(decks=1), [5, 5], 5, PLAYS, 1, [5, 5]), "does not hold 5 fives"),
        (lambda: analyse(Rules(decks=1), all_but(1, [])), "0 cards left, too few"),
        (lambda: analyse(Rules(decks=1), all_but(1, [10, 9, 8, 7])), "4 cards left, too few"),
        (lambda: analyse(Rules(), all_but(6, [1] * 24 + [2] * 6)), "30 cards left, too few"),
        (lambda: outlook(Rules(), [2, 3], 4, PLAYS, 1, all_but(6, [2, 3, 4, 5, 6])), "2 cards left, too few"),
        (lambda: outlook(Rules(), [9, 9], 1, PLAYS, 1, all_but(6, [9, 9, 1, *[10] * 9])), "certain to have blackjack"),
    ],
)
def test_a_shoe_that_cannot_be_played_is_refused(question, words):
    with pytest.raises(BadShoe, match=words):
        question()


def test_insurance_counts_the_cards_seen():
    assert insurance_value(1, [2, 3], [4] * 4) == pytest.approx(3 * 16 / 45 - 1)


def test_the_indices_are_within_one_of_those_that_schlesinger_published():
    derived = indices.derive(Rules(), [indices.chart_at(Rules(), count) for count in TRUE_COUNTS])
    found = {(one.row, one.up, one.play.value): one.index for one in derived.plays}
    published = {
        ("hard16", "S"): {10: 0, 9: 5},
        ("hard15", "S"): {10: 4},
        ("hard13", "S"): {2: -1, 3: -2},
        ("hard12", "S"): {2: 3, 3: 2, 4: 0, 5: -2, 6: -1},
        ("hard11", "D"): {1: 1},
        ("hard10", "D"): {10: 4, 1: 4},
        ("hard9", "D"): {2: 1, 7: 3},
        ("pairT", "P"): {5: 5, 6: 4},
    }
    for (row, play), by_up in published.items():
        assert {up: found[row, up, play] for up in by_up} == pytest.approx(by_up, abs=1)
    assert (derived.insurance, derived.plays[0][:2]) == (3, ("hard16", 10))
    assert derived.edge_per_count == pytest.approx(0.005, abs=0.0005)
