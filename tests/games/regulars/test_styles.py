import random

import pytest

from door.engine import Action, Card, Hand, Rules, deal, new_shoe, parse_cards
from door.games.regulars import cast
from door.games.regulars.cast import REGULARS
from door.games.regulars.company import Company
from door.games.regulars.styles import STYLES, HandToPlay, SeatKnowledge, choose_action, choose_bet
from door.home.settings import stock_settings

CALM = SeatKnowledge(Rules(), chips=1000, streak=0, running_count=0, cards_left=104, roll=0.9)


def test_every_regular_has_a_style():
    assert STYLES.keys() == REGULARS.keys()


@pytest.mark.parametrize(
    ("regular", "field", "values", "bets"),
    [
        ("prof", "streak", [-3, 0, 3], [20, 20, 20]),
        ("mae", "roll", [0, 0.5, 0.99], [10, 40, 70]),
        ("duke", "streak", [1, -1, -2, -3, -9], [10, 20, 40, 80, 320]),
        ("ivy", "running_count", [-8, 1, 4, 30], [10, 10, 40, 100]),
        ("vera", "streak", [-1, 1, 2, 3, 4], [50, 100, 200, 400, 50]),
        ("vera", "chips", [10, 35], [10, 30]),
    ],
)
def test_a_style_shows_in_the_bets(regular, field, values, bets):
    assert [choose_bet(regular, CALM._replace(**{field: value})) for value in values] == bets


@pytest.mark.parametrize(
    ("regular", "sight", "cards", "up", "legal", "move"),
    [
        ("prof", {}, "T 6", "T", "HSD", "H"),
        ("mae", {"roll": 0.1}, "T 6", "6", "HSD", "H"),
        ("mae", {"roll": 0.9}, "T 2", "T", "HSD", "S"),
        ("duke", {"streak": -2}, "5 4", "T", "HSD", "D"),
        ("ivy", {"running_count": 2}, "T 6", "T", "HSD", "S"),
        ("ivy", {"running_count": -2}, "T 6", "T", "HSD", "H"),
        ("ivy", {"running_count": 6}, "T 6", "A", "IN", "I"),
        ("ivy", {"running_count": 5}, "T 6", "A", "IN", "N"),
        ("gus", {}, "T 2", "T", "HSD", "S"),
        ("vera", {}, "5 3", "T", "HSD", "D"),
        ("skip", {}, "8 8", "6", "HSDP", "H"),
        ("skip", {}, "T 2", "A", "IN", "I"),
        ("baron", {}, "T T", "A", "HSDP", "P"),
        ("baron", {}, "T 3", "6", "HSD", "H"),
    ],
)
def test_a_style_shows_in_the_play(regular, sight, cards, up, legal, move):
    choice = HandToPlay(Hand(parse_cards(cards), 10), Card(up), tuple(map(Action, legal)))
    assert choose_action(regular, CALM._replace(**sight), choice) is Action(move)


def test_every_style_is_legal_under_any_rules():
    chance = random.Random(14)
    random.seed(14)
    switches = ("dealer_hits_soft_17", "double_after_split", "resplit_aces", "hit_split_aces", "insurance")
    for _ in range(60):
        rules = Rules(
            decks=chance.choice((1, 2, 8)),
            double_on=chance.choice(("any", "9-11", "10-11")),
            double_amount=chance.choice(("full", "up_to_bet")),
            surrender=chance.choice(("none", "late")),
            resplits=chance.choice((1, 2)),
            min_bet=30,
            max_bet=chance.choice((30, 5000)),
            **{switch: chance.random() < 0.5 for switch in switches},
        )
        company = Company()
        company.arrange(chance.sample(list(REGULARS), 4), [], rules)
        holders = list(company.by_holder)
        for _ in range(10):
            chips = [chance.choice((30, 45, 70, 3000)) for _ in holders]
            company = Company(one._replace(chips=n) for one, n in zip(company.by_holder.values(), chips, strict=True))
            bets = [company.bet(holder, rules, 52) for holder in holders]
            round = company.play_on(
                deal(rules, new_shoe(chance.randbytes(32), rules.decks), bets, chips).round, holders
            )
            company.settle(round, holders)
            assert round.over and all(one.chips >= 0 for one in company.by_holder.values())


def test_the_cast_changes_one_at_a_time_and_nobody_is_in_two_rooms():
    settings = stock_settings()
    shifts = [[cast.due_at(settings, one.name, n * cast.SHIFT_SECONDS) for one in settings.tables] for n in range(6)]
    assert all(sorted(key for room in rooms for key in room) == sorted(REGULARS) for rooms in shifts)
    assert shifts[1][0][1:] == shifts[0][0][:2]
    assert {key for rooms in shifts for key in rooms[0]} == set(REGULARS)
