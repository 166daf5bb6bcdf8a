"""The chart and the drill."""

import json
import re
from functools import cache

import pytest

from door.engine import Rules
from door.home.folder import Home
from door.odds.analyser.questions import analyse
from door.odds.cache import OddsCache
from tests.harness.caller import LOBBY

HOUSE, analysis_of = Rules(), cache(analyse)


def test_learn_shows_the_chart_prices_a_mistake_and_brings_it_back(board):
    caller = board.door().enter_lobby()
    caller.press("lc")
    caller.see(r"11 +(D  ){9}H", seconds=20)
    caller.press("p", "What's the play")
    while "The chart says" not in caller.text():
        caller.press("d", "Next hand")
        if "Right: " in caller.text():
            caller.press("\r", "What's the play")
    assert re.search(r"On a bet of 100, doubling costs (about \d+ chips?|less than a chip)\.", caller.text())
    caller.press("qp", "This one caught you")
    caller.press("qqq", LOBBY)
    plain = board.door(kind="dumb").enter_lobby()
    plain.press("lc", r"Hard 9: hit against 2; double against 3 to 6, or hit if you can't; hit against 7 to ace\.")
    assert caller.chips() == 1000


def test_a_newcomer_in_plain_text_is_led_from_the_drill_to_the_lesson_and_hears_the_classes_once(board):
    caller = open_school(board, "dumb")
    assert "Goal: 20 right" in caller.text()
    caller.press("\r", r"Press F for a lesson.*\[F\]irst steps")
    caller.press("f", "I'm Dot")
    caller.press("\r\r", "Jacks, queens")
    caller.press("\r", r"You have 19 against 8\. Dot: 19 is close")
    caller.press("q", r"DOT'S SCHOOL Brainex rules\. Take next: First steps\. \[F\]")
    caller.press(".", "Dot teaches you to play")
    caller.press("c", "Each line names your hand")
    caller.press("o", "OTHER RULES")
    caller.press("1", "Each line names your hand")


def open_school(board, kind="syncterm", owed=("hard16", 6), rules=HOUSE, **options):
    """With a mistake owed, and the chart of `rules` already worked out."""
    if options:
        board.door(kind=kind).enter_lobby().hang_up()
        board.sql(f"UPDATE players SET options = '{json.dumps(options)}'")
    caller = board.door(kind=kind).enter_lobby()
    board.sql("INSERT INTO mistakes SELECT id, '{}', {}, 5 FROM players".format(*owed))
    OddsCache(Home(board.home), rules).keep_analysis(analysis_of(rules))
    caller.press("l", "Drill all")
    return caller


def cost_of_screen(caller):
    start = len(caller.received)
    caller.press("\x0c")  # redraws
    assert caller.read(10)
    caller.settle(0.1)
    return len(caller.received) - start


@pytest.mark.parametrize("options", [{"display": "lean"}, {"charset": "ascii"}])
def test_lean_screens_are_within_1500_bytes_and_give_the_verdict_without_colour(board, options):
    caller = open_school(board, **options)
    for words in ("HARD", "SOFT", "PAIRS", "HARD"):
        caller.press("c", words)
        assert "[O] Rules" in caller.text() and "[Q]uit" in caller.text()
        assert cost_of_screen(caller) <= 1500
    caller.press("h", "caught you")
    caller.press("h", r"X +W R O N G")
    assert re.search(r"(?s)You chose +HIT.*Better +STAND", caller.text()) and cost_of_screen(caller) <= 1500
    caller.press("qh", "caught you")
    caller.press("s", "R I G H T")


def test_right_and_wrong_answers_get_different_signs_and_no_stake_shows(board):
    caller, signs = open_school(board), []
    for key, words in (("d", r"(?s)You chose +DOUBLE.*Better +STAND"), ("s", r"(?s)You chose +STAND.*chart agrees")):
        caller.press("h", r"(?s)Hard 16.*against 6")
        assert not re.search(r"(?i)\bbets?\b|100", caller.text())
        caller.press(key, words)
        assert re.search(r"(?s)WHY STAND\?.*bust", caller.text())
        signs.append([row[52:] for row in caller.text().splitlines()[7:12]])
        caller.press("q", "Drill all")
    assert all(wrong != right for wrong, right in zip(*signs, strict=True))


@pytest.mark.parametrize(
    ("terse", "question", "verdict"),
    [
        (
            False,
            r"Dealer shows 6 of \w+\..*caught you before",
            r"Wrong\. You chose to hit\. The chart says stand\. Dot busts 42% .* hitting costs about 2\d chips",
        ),
        (True, r"Dealer shows 6\..*Missed before", r"Wrong: stand, not hit\. Dot busts 42%"),
    ],
)
def test_plain_text_says_what_was_chosen_and_what_was_better(board, terse, question, verdict):
    caller = open_school(board, "dumb", **{"terse": True} if terse else {})
    caller.press("h", question)
    caller.press("h", verdict + ".* 0 right of 1")


def test_a_mistake_from_other_rules_is_marked_by_the_rules_being_studied(board):
    """The house doubles 9 against 5, and Reno may not."""
    board.configure(profile="reno")
    caller = open_school(board, owed=("hard9", 5))
    caller.press("h", r"(?s)Reno rules.*caught you")
    assert "[D]ouble" not in caller.text()
    caller.press("h", r"(?s)WHY HIT\?.*chart agrees")
    caller.press("c", r"(?s)COACH: 9 against 5.*Hit +wins \d[\d,]+ chips.*Stand +loses")
    caller.press("c", "chart agrees")


def test_the_wait_for_the_chart_can_be_given_up(board):
    board.rig["endless_odds"] = True
    caller = board.door().enter_lobby()
    caller.press("l", "Dot's school")
    caller.press("c", "Working out the odds")
    caller.press("q", "Dot's school")
    caller.press("q", LOBBY)
