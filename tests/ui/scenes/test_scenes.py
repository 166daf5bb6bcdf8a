"""Going broke, the end of the daily shoe, and the end of a season."""

import pytest

from door.ui.scoreboards.pages import ordinal
from tests.harness import crowd
from tests.harness.caller import BETTING, DECIDING, LOBBY


def end_season(board):
    assert board.run("maint", "--end-season", "--yes").returncode == 0


def win_a_round(board, name="Night Owl", bet=10):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door(name).sit()
    caller.press(f"{bet}\r", DECIDING)
    caller.press("s", BETTING)
    return caller


def test_a_seasons_end_is_seen_once_by_each_who_played(board):
    board.configure(season_min_rounds=1)
    staying = win_a_round(board, "Ann", 100)
    win_a_round(board, "Bob").hang_up()
    board.door("Idle").enter_lobby().hang_up()
    end_season(board)
    staying.press("q", r"(?s)1  Ann +1,100.*2  Bob +1,010.*You came 1st of 2, with 1,100.*starts again on 1,000")
    staying.press(" ", "WAITING FOR YOU")
    bob = board.door("Bob", kind="dumb").enter_lobby()
    bob.see(r"Season 1 is over\. You came 2nd of 2, with 1,010 chips\. 1st: Ann, 1,100 chips\. 2nd: Bob")
    bob.hang_up()
    for name in ("Bob", "Idle"):
        board.door(name).enter_lobby().see("WAITING FOR YOU")


@pytest.mark.parametrize(("key", "words"), [("P", BETTING), ("\r", BETTING), ("n", "THE NEWS"), ("q", "You leave")])
def test_a_lobby_key_pressed_on_the_seasons_scene_acts_as_that_key(board, key, words):
    win_a_round(board).hang_up()
    end_season(board)
    caller = board.door().enter_lobby()
    caller.see("Season 1 is over")
    caller.press(key, words)


def test_the_seasons_scene_waits_for_a_caller_whose_macro_runs_past_it(board):
    win_a_round(board).hang_up()
    end_season(board)
    caller = board.door()
    caller.see("Press any key")
    caller.press(" p", BETTING)
    caller.press("q", "Season 1 is over")


def test_a_season_that_ends_in_mid_hand_says_so_and_how_the_hand_came_out(board):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door().sit()
    caller.press("50\r", DECIDING)
    end_season(board)
    caller.press("h", r"(?s)Season 1 has ended.*Your\s+open\s+hand\s+was\s+stood\.\s+You\s+won\s+50\.")
    assert caller.chips() == 1000


@pytest.mark.parametrize("display", ["ansi", "lean"])
def test_the_fullest_seasons_end_fits(board, display):
    crowd.fill(board, display=display)
    end_season(board)
    caller = board.door(crowd.NAMES[-1], kind="xterm").enter_lobby()
    caller.see(r"(?s)\(#13\) +99,000,997.*You came 16th of 16, with 99,000,984 chips")
    assert display != "lean" or crowd.bytes_to_repaint(caller) <= 1500


@pytest.mark.parametrize("display", ["ansi", "lean", "plain"])
def test_the_daily_shoe_gives_its_rules_and_ends_on_your_place(board, display):
    board.configure(season="never")  # its last day would take a row of the lobby
    crowd.fill(board, display=display)
    board.sql("DELETE FROM daily_entries WHERE player_id = 1")
    board.rig["cards"] = "K K 8 K"
    caller = board.door(crowd.NAMES[0], kind="dumb" if display == "plain" else "xterm").enter_lobby()
    caller.press("d", r"(?s)the same 20 deals.*not your\s+bankroll.*midnight wins a crown")
    for then in (BETTING, "you finish on 0"):
        caller.press("500\r", DECIDING)
        caller.press("s", then)
    caller.see(r"(?s)Last deal: -500.*You are 16th of 16 so far.*crown\s.*midnight")
    assert display != "lean" or crowd.bytes_to_repaint(caller) <= 1500
    caller.press("\r", "the winner is crowned")
    caller.press("q", "Daily shoe played: 0 chips")


def go_broke(caller, words):
    caller.press("\r", DECIDING)
    caller.press("s", "last of your chips")
    caller.press("\r", rf"(?s)You are broke.*{words}")


@pytest.mark.parametrize("display", ["ansi", "lean", "plain"])
def test_going_broke_tells_of_the_top_up_or_when_the_next_comes(board, display):
    board.configure(starting_chips=10, top_up_to=10)
    board.rig["cards"] = "K K 8 K " * 2
    board.door().enter_lobby().hang_up()
    board.sql(f"UPDATE players SET options = json_object('display', '{display}')")
    caller = board.door(kind="dumb" if display == "plain" else "xterm").sit()
    go_broke(caller, "The house gives you 10 chips")
    caller.press("\r", BETTING)
    go_broke(caller, r"next top-up comes after\s.*midnight")
    assert display != "lean" or crowd.bytes_to_repaint(caller) <= 1500
    caller.press("q", LOBBY)


@pytest.mark.parametrize(("season", "words"), [("monthly", "The next season starts you"), ("never", "Only the sysop")])
def test_going_broke_promises_no_top_up_where_there_is_none(board, season, words):
    board.configure(starting_chips=10, top_up_to=0, season=season)
    board.rig["cards"] = "K K 8 K"
    go_broke(board.door().sit(), words)


def test_ordinals():
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 112, 1003)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,003rd"
