"""The scores and the news, as callers see them."""

from door.engine.words import ordinal
from tests.harness.caller import BETTING, DECIDING, LOBBY


def test_scores_and_the_news_tell_of_a_big_win(board):
    board.configure(season_min_rounds=1)
    board.rig["cards"] = "K 9 K 9"
    caller = board.door().sit()
    caller.press("500\r", DECIDING)
    caller.press("s", BETTING)
    caller.press("q", LOBBY)
    caller.press("n", "Night Owl wins")
    caller.press("qsc", r"(?s)1 Night Owl.*1,500 +1 round")
    caller.press("y", r"(?s)No\. 1.*Best round +\+500.*1,500 +███.*1,000 [▄▀]{3}")
    caller.press("h", "No season has had a champion")


def test_ordinals():
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 112, 1003)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,003rd"
