"""The chart and the drill."""

import re

from tests.harness.caller import LOBBY


def test_learn_shows_the_chart_prices_a_mistake_and_brings_it_back(board):
    caller = board.door().enter_lobby()
    caller.press("l")
    caller.see(r"11 +(D  ){9}H", seconds=90)
    caller.press("p", "What's the play")
    while "The chart says" not in caller.text():
        caller.press("d", "Next hand")
        if "Right: " in caller.text():
            caller.press("\r", "What's the play")
    assert re.search(r"To double costs \d+\.\d\d chips in every 100", caller.text())
    caller.press("qp", "This one caught you")
    caller.press("qq", LOBBY)
    plain = board.door(kind="dumb").enter_lobby()
    plain.press("lc", r"Hard 9: hit against 2; double, else hit against 3 to 6; hit against 7 to ace\.")
    assert caller.chips() == 1000


def test_the_wait_for_the_chart_can_be_given_up(board):
    board.rig["endless_odds"] = True
    caller = board.door().enter_lobby()
    caller.press("l", "Working out the odds")
    caller.press("q", LOBBY)
