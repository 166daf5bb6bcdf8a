"""Every stock profile, through the school."""

import asyncio
import random
import re
from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest

from door.engine import Action, Card, Hand, Ratio, Rules
from door.home.folder import STOCK, Home
from door.home.profiles import load_profile, profile_names
from door.odds.cache import OddsCache, odds_rules
from door.odds.chart import ALL_CELLS, RANK_OF, actions_for, hands_in, row_of
from door.ui.school.counting.steps.plays import IndexPlays
from door.ui.school.payout import short_pay_cost, short_pay_words
from door.ui.school.practice.counter import HiLoCounter
from door.ui.school.practice.seen import Situation
from tests.harness.caller import BETTING, DECIDING
from tests.harness.student import Student, analysis, indices

HOME = Home(STOCK / "config")
SIX_TO_FIVE = "Blackjack at 6 to 5 costs you 14 more chips in every 1,000 that you bet."


def test_the_edges_of_the_six_deck_games():
    resort, tourist = (load_profile(HOME, name) for name in ("resort", "tourist"))
    assert 100 * analysis(tourist).edge == pytest.approx(-1.9751, abs=0.0001)  # Eric Farmer's analyser
    paid_in_full = tourist._replace(blackjack_pays=Ratio(3, 2))
    assert short_pay_cost(tourist) == pytest.approx(analysis(paid_in_full).edge - analysis(tourist).edge)
    assert resort == paid_in_full._replace(surrender="late")
    assert short_pay_words(tourist) == SIX_TO_FIVE and not short_pay_words(resort)


@pytest.mark.parametrize("file", ["resort.yaml", "Tourist.yml"])
def test_a_sysops_file_of_the_same_name_takes_nothing_from_the_stock_one(tmp_path, file):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / file).write_text("decks: 8\n")
    assert load_profile(Home(tmp_path), file.partition(".")[0]) == Rules(decks=8)


@pytest.mark.parametrize("name", profile_names(HOME))
def test_the_course_lists_every_index_that_the_coach_cites(name):
    rules = load_profile(HOME, name)
    counter = HiLoCounter(rules)
    asyncio.run(
        counter.learn(SimpleNamespace(chart=partial(Student.chart, None), indices=partial(Student.indices, None)))
    )
    plays = IndexPlays(rules, random.Random(1), indices(odds_rules(rules))).plays
    assert len({play.identity for play in plays}) == len(plays)
    cited = set()
    for cell, true in product(ALL_CELLS, range(-11, 12)):
        cards = hands_in(cell.row)[0]
        first = actions_for(rules, cards)
        after_split = tuple(move for move in first if move is not Action.SURRENDER)
        for legal in (first, after_split, (Action.HIT, Action.STAND)):
            hand = Hand(tuple(Card(RANK_OF[points]) for points in cards), 10)
            ruling = counter.ruling(Situation(rules, hand, Card(RANK_OF[cell.up]), legal, 1, 10, ()), true)
            if ruling and ruling.turns_at is not None:
                rows = (row_of(cards, Action.SPLIT in legal), row_of(cards, False))
                listed = [play for play in plays if play.row in rows and play.up == cell.up]
                taught = {(one.index, one.play if true >= one.index else one.otherwise) for one in listed}
                assert (ruling.turns_at, ruling.action) in taught, (cell, true, legal)
                cited.add((*cell, ruling.action))
    assert ("hard16", 10, Action.STAND) in cited


@pytest.mark.parametrize(("name", "key"), [("resort", "4"), ("tourist", "5")])
def test_every_class_opens_and_only_6_to_5_is_warned_of(board, name, key):
    rules = load_profile(HOME, name)
    board.rig["cards"] = "T 9 6 8"
    caller = board.door().enter_lobby()
    cache = OddsCache(Home(board.home), rules)
    cache.keep_analysis(analysis(rules))
    cache.keep_indices(indices(odds_rules(rules)))
    caller.press("lo", "Tourist rules")
    assert SIX_TO_FIVE in " ".join(re.findall(r"[\w,.]+", caller.text(), re.ASCII))
    caller.press(key, f"(?s){name.title()} rules.*Drill all")
    assert (SIX_TO_FIVE in caller.text()) == (name == "tourist")
    caller.press("c", "PAIRS")
    caller.press("h", "What's the play")
    caller.press("s", "WHY")
    caller.press("qqk", "The Hi-Lo count")
    for step in "1234567":
        caller.press(step, f"Step {step}:")
        caller.press("q", "The Hi-Lo count")
    caller.press("l", "Hard 16 against 10")
    caller.press("qqt", BETTING)
    caller.press("\r", DECIDING)
    caller.press("c", "Hi-Lo says")
