"""The chart and the drill."""

import json
import re
import shutil

import pytest

from door.term.art.gallery import STOCK_ART
from tests.harness.caller import LOBBY


def test_learn_shows_the_chart_prices_a_mistake_and_brings_it_back(board):
    caller = board.door().enter_lobby()
    caller.press("lc")
    caller.see(r"11 +(D  ){9}H", seconds=90)
    caller.press("p", "What's the play")
    while "The chart says" not in caller.text():
        caller.press("d", "Next hand")
        if "Right: " in caller.text():
            caller.press("\r", "What's the play")
    assert re.search(r"To double costs \d+\.\d\d chips in every 100", caller.text())
    caller.press("qp", "This one caught you")
    caller.press("qqq", LOBBY)
    plain = board.door(kind="dumb").enter_lobby()
    plain.press("lc", r"Hard 9: hit against 2; double, else hit against 3 to 6; hit against 7 to ace\.")
    assert caller.chips() == 1000


def open_chart(board, kind="syncterm", **options):
    if options:
        board.door(kind=kind).enter_lobby().hang_up()
        board.sql(f"UPDATE players SET options = '{json.dumps(options)}'")
    caller = board.door(kind=kind).enter_lobby()
    caller.press("l", "Drill all")
    return caller


def owe_hard_16_against_6(board):
    board.door().enter_lobby().hang_up()
    board.sql("INSERT INTO mistakes SELECT id, 'hard16', 6, 5 FROM players")


def cost_of_screen(caller):
    start = len(caller.received)
    caller.press("\x0c")  # redraws
    assert caller.read(10)
    caller.settle(0.1)
    return len(caller.received) - start


@pytest.mark.parametrize("options", [{"display": "lean"}, {"charset": "ascii"}])
def test_lean_screens_are_within_1500_bytes_and_give_the_verdict_without_colour(board, options):
    owe_hard_16_against_6(board)
    caller = open_chart(board, **options)
    for words in ("HARD", "SOFT", "PAIRS", "HARD"):
        caller.press("c", words)
        assert cost_of_screen(caller) <= 1500
    caller.press("h", "caught you")
    caller.press("h", r"X +W R O N G")
    assert re.search(r"(?s)You chose +HIT.*Better +STAND", caller.text()) and cost_of_screen(caller) <= 1500
    caller.press("qh", "caught you")
    caller.press("s", "R I G H T")


@pytest.mark.parametrize("table_of_1_0", [False, True])
def test_right_and_wrong_answers_get_different_signs_and_no_stake_shows(board, table_of_1_0):
    owe_hard_16_against_6(board)
    if table_of_1_0:
        (board.home / "ansi").mkdir()
        shutil.copy(STOCK_ART / "1.0" / "table.ans", board.home / "ansi")
    caller, signs = open_chart(board), []
    for key, words in (("d", r"(?s)You chose +DOUBLE.*Better +STAND"), ("s", r"(?s)You chose +STAND.*chart agrees")):
        caller.press("h", r"(?s)Hard 16.*against 6")
        assert not re.search(r"(?i)\bbets?\b|100", caller.text())
        caller.press(key, words)
        signs.append([row[52:] for row in caller.text().splitlines()[7:12]])
        caller.press("q", "Drill all")
    assert all(wrong != right for wrong, right in zip(*signs, strict=True))


@pytest.mark.parametrize(
    ("terse", "question", "verdict"),
    [
        (
            False,
            r"Dealer shows 6 of \w+\..*caught you before",
            r"Wrong\. You chose to hit\. The chart says stand\. To hit",
        ),
        (True, r"Dealer shows 6\..*Missed before", r"Wrong: stand, not hit\."),
    ],
)
def test_plain_text_says_what_was_chosen_and_what_was_better(board, terse, question, verdict):
    owe_hard_16_against_6(board)
    caller = open_chart(board, "dumb", terse=terse)
    caller.press("h", question)
    caller.press("h", verdict + ".* 0 right of 1")


def test_the_wait_for_the_chart_can_be_given_up(board):
    board.rig["endless_odds"] = True
    caller = board.door().enter_lobby()
    caller.press("l", "Dot's school")
    caller.press("c", "Working out the odds")
    caller.press("q", "Dot's school")
    caller.press("q", LOBBY)
