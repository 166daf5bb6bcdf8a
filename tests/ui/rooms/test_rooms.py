"""The lobby's other rooms."""

from tests.harness.caller import BETTING, DECIDING, LOBBY


def test_the_daily_shoe_has_no_coach_resumes_and_ends_in_the_ranking(board):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door().enter_lobby()
    caller.press("d", BETTING)
    caller.press("\r", DECIDING)
    assert "[C]oach" not in caller.text()
    caller.hang_up()
    caller = board.door().enter_lobby()
    caller.press("d", "deal 1 of 20")
    for _ in range(19):
        caller.press("s", BETTING)
        caller.press("\r", DECIDING)
    caller.press("s", r"(?s)WIN \+10.*That was your last deal")
    caller.press("\r", "you finish on 1,200")
    caller.press("\r", r"1  Night Owl +1,200")
    caller.press("q", LOBBY)
    assert caller.chips() == 1000


def test_scores_news_and_the_lobby_tell_of_a_big_win(board):
    board.configure(season_min_rounds=1)
    board.rig["cards"] = "K 9 K 9"
    caller = board.door().sit()
    caller.press("500\r", DECIDING)
    caller.press("s", BETTING)
    caller.press("q", "Night Owl takes the lead with 1,500 chips")
    caller.press("n", "Night Owl wins 500 chips in one round")
    caller.press("qs", r"1  Night Owl +1,500 +1")
    caller.press("y", r"(?s)No\. 1.*Best round +\+500.*1,500 +███.*1,000 [▄▀]{3}")
    caller.press("h", "No season has had a champion")
