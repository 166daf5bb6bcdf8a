"""The daily shoe, played to its end."""

import pytest

from door.games.season.race import OwnPlace
from door.ui.daily.finish import standing_words
from tests.harness import crowd
from tests.harness.caller import BETTING, DECIDING, LOBBY


@pytest.mark.parametrize("display", ["ansi", "lean", "plain"])
def test_the_daily_shoe_gives_its_rules_and_ends_on_your_place(board, display):
    # A season's last day would take a row of the lobby, and the regulars' marks would come before the ranking.
    board.configure(season="never", regulars=False)
    crowd.fill(board, display=display)
    board.sql("DELETE FROM daily_entries WHERE player_id = 1")
    board.rig["cards"] = "K K 8 K"
    caller = board.door(crowd.NAMES[0], kind="dumb" if display == "plain" else "xterm").enter_lobby()
    caller.press("d", r"(?s)the same 20 deals.*not your\s+bankroll.*off\s+the\s+chart")
    for then in (BETTING, "you finish on 0"):
        caller.press("500\r", DECIDING)
        caller.press("s", then)
    caller.see(r"(?s)All by the chart, 2 deals: \+1.*You earn 1 point.*1st on the ladder")
    assert display != "lean" or crowd.bytes_to_repaint(caller) <= 1500
    caller.press("\r", "the best (score )?is crowned")
    caller.press("q", "Goal met")
    caller.press("c", "(?i)today's goals")  # the lobby's news takes the row until then
    caller.press("q", LOBBY)


def test_the_daily_shoe_has_no_coach_resumes_and_ends_in_the_ranking(board):
    board.configure(regulars=False)  # their marks would come before the ranking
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
    caller.press("\r", r"1  Night Owl +12 +1,200")
    caller.press("q", "Your rank is now Apprentice")
    caller.press(" ", LOBBY)
    assert caller.chips() == 1150  # three goals, and none of the stack


@pytest.mark.parametrize(("today", "words"), [(5, "Today counts if it beats 17 points."), (18, "You are 4th")])
def test_a_shoe_that_adds_nothing_to_the_ladder_yet_says_so(today, words):
    assert standing_words(OwnPlace(place=4, today=today, to_beat=17)).startswith(words)
