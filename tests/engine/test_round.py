import copy
import random
from collections import Counter

import pytest

from door import engine
from door.engine import Action, IllegalMove, Move, Ratio, Record, Rules, parse_cards, stacked_shoe
from door.engine.rules import CHOICES

LATE = {"surrender": "late"}


def play_out(cards, moves, bets=(10,), chips=None, **rules):
    record = Record(bets, chips or [1000] * len(bets), moves)
    return engine.replay(Rules(**rules), stacked_shoe(parse_cards(cards)), record)


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "net"),
    [
        ("K 9 Q K", "S", {}, 10),
        ("K K 8 8", "S", {}, 0),
        ("K 6 5 K 9", "H", {}, -10),
        ("A 8 J 8", "", {}, 15),
        ("A 8 J 8", "", {"blackjack_pays": Ratio(6, 5)}, 12),
        ("A 9 5 8 5", "H", {}, 10),  # a soft 21 stands by itself
        ("9 A 9 6", "N S", {}, 10),
        ("9 A 9 6 3", "N S", {"dealer_hits_soft_17": True}, -10),
        ("9 A 9 6", "S", {"insurance": False}, 10),
        ("9 A 9 Q", "I", {}, 0),
        ("A A K 7", "I", {}, 10),
        ("A A K K", "N", {}, 0),
        ("7 5 4 K 9 K", "D", {}, 20),
        ("K 9 6 K", "R", LATE, -5),
        ("K A 6 9", "I R", LATE, -10),
        ("9 7 9 K 9 K K K", "P P S S S", {}, 30),
        ("9 7 9 K 9 9 K K K K", "P P P S S S S", {"resplits": 2}, 40),
        ("A 7 A K K A", "P", {}, 0),
        ("A 7 A K A 9 9 9", "P P", {"resplit_aces": True}, 30),
        ("A 7 A K A 9", "P S", {"resplit_aces": True}, 0),
        ("A 7 A K 2 6 9", "P H S S", {"hit_split_aces": True}, 20),
        ("J 7 K K A A", "P", {}, 20),
        ("7 K 4 A", "", {"peek": "ace_and_ten"}, -10),
        # A blackjack that was not checked for costs the first bet, whatever was done.
        ("7 K 4 A K", "D", {}, -10),
        ("9 K 9 A 2 K 7 K", "P D H", {}, -10),
        ("K K 6 A", "R", LATE, -10),
        ("A K Q A", "", {}, 0),
    ],
)
def test_a_round_pays_what_the_rules_say_and_uses_every_card(cards, moves, rules, net):
    round = play_out(cards, moves, **rules)
    assert (round.felt.seats[0].net, round.shoe.left) == (net, 0)


@pytest.mark.parametrize(
    ("cards", "moves", "options", "reason"),
    [
        ("K 9 6 K", "R", {}, "cannot surrender"),
        ("9 7 9 K 7 2", "P R", LATE, "cannot surrender"),
        ("J 7 K K", "P", {"split_on": "rank"}, "cannot split"),
        ("9 7 9 K 9 9", "P P P", {}, "cannot split"),
        ("9 7 9 K", "P", {"chips": [19]}, "cannot split"),
        ("A 6 9 K", "D", {"double_on": "10-11"}, "cannot double"),
        ("9 7 9 K 2", "P D", {"double_after_split": False}, "cannot double"),
        ("7 5 4 K", "D10", {"bets": [30]}, "full bet"),
        ("7 5 4 K", "D15", {"bets": [30], "double_amount": "up_to_bet"}, "steps of 10"),
        ("7 5 4 K", "D", {"bets": [30], "chips": [50], "double_amount": "up_to_bet"}, "chips in hand"),
        ("K A 9 7", "I", {"chips": [14]}, "cannot insure"),
        ("K 9 Q K", "", {}, "too few moves"),
        ("K 9 Q K", "S S", {}, "too many moves"),
        ("K 9 Q", "S", {}, "too few cards"),
        ("K 9 Q K", "S", {"bets": [25]}, "multiple of 10"),
        ("K 9 Q K", "S", {"bets": [510]}, "over the maximum"),
        ("K 9 Q K", "S", {"bets": [10] * 6}, "1 to 5 bets"),
    ],
)
def test_what_is_illegal_is_refused_with_its_reason(cards, moves, options, reason):
    with pytest.raises(engine.Refusal, match=reason):
        play_out(cards, moves, **options)


def test_a_double_for_less():
    assert play_out("7 5 4 K 9 K", "D20", bets=[50], double_amount="up_to_bet").felt.seats[0].net == 70


def test_a_bust_loses_even_when_the_dealer_busts_against_another_seat():
    assert [seat.net for seat in play_out("K K 6 5 9 K K K", "H S", bets=[10, 30]).felt.seats] == [-10, 30]


def test_the_hole_card_is_in_nothing_public_until_it_is_turned():
    round = engine.deal(Rules(), stacked_shoe(parse_cards("2C 3C 4C QH")), [10], [10]).round
    assert "Q" not in repr((round.felt, round.events, round, round.shoe)).replace("Phase", "")


def random_rules(chance):
    switches = {key: chance.random() < 0.5 for key, value in Rules._field_defaults.items() if isinstance(value, bool)}
    rules = Rules(**switches, **{key: chance.choice(values) for key, values in CHOICES.items()})
    return rules._replace(
        decks=chance.choice([1, 1, 6]), penetration=100, resplits=chance.randint(rules.resplit_aces, 2)
    )


@pytest.mark.parametrize("seed", range(30))
def test_random_play_conserves_chips_and_cards_and_survives_illegal_moves(seed):
    chance = random.Random(seed)
    rules = random_rules(chance)
    shoe = engine.new_shoe(chance.randbytes(32), rules.decks)
    for _ in range(25):
        if shoe.needs_shuffle(rules):
            shoe = engine.new_shoe(chance.randbytes(32), rules.decks)
        bets = [chance.choice([10, 20, 50]) for _ in range(chance.randint(1, 5))]
        chips = [bet + chance.choice([0, 5, 50, 500]) for bet in bets]
        round = engine.deal(rules, shoe, bets, chips).round
        while not round.over:
            before = copy.deepcopy(round)
            for action in set(Action) - set(round.legal):
                with pytest.raises(IllegalMove):
                    engine.play(round, Move(action))
            assert round == before
            action = chance.choice(round.legal)
            for_less = action is Action.DOUBLE and rules.double_amount == "up_to_bet"
            round = engine.play(round, Move(action, 10 if for_less else None)).round
            assert all(seat.chips >= 0 for seat in round.felt.seats)
        on_felt = [
            *round.felt.dealer,
            *(card for seat in round.felt.seats for hand in seat.hands for card in hand.cards),
        ]
        assert Counter(on_felt) == Counter(round.shoe.cards[round.shoe.dealt - len(on_felt) : round.shoe.dealt])
        assert Counter(round.shoe.cards) == Counter(engine.DECK * rules.decks)
        for at, seat in enumerate(round.felt.seats):
            mine = [event for event in round.events if getattr(event, "seat", None) == at]
            moved = sum(getattr(event, "returned", 0) - getattr(event, "stake", 0) for event in mine)
            assert seat.chips == chips[at] + moved
        assert engine.replay(rules, shoe, Record.of(round)) == round
        shoe = round.shoe
