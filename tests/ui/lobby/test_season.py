"""The end of a season."""

import pytest

from tests.harness import crowd
from tests.harness.caller import BETTING, DECIDING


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
    board.sql("INSERT INTO ladder SELECT id, 10 * id, 3, 1, id, 0 FROM players WHERE name != 'Idle'")
    end_season(board)
    staying.press("q", r"(?s)1  Bob +20 p.*2  Ann +10 p.*You came 2nd on the ladder.*1,000 chips.*1st of 2 by chips")
    staying.press(" ", "WHERE YOU STAND")
    bob = board.door("Bob", kind="dumb").enter_lobby()
    bob.see(r"Season 1 is over\. You are the champion, with 20 points!.*1\. Bob, 20 points\. 2\. Ann")
    bob.hang_up()
    for name in ("Bob", "Idle"):
        board.door(name).enter_lobby().see("WHERE YOU STAND")


@pytest.mark.parametrize(
    ("key", "words"), [("P", BETTING), ("\r", BETTING), ("n", "Season 2, day 1"), ("q", "You leave")]
)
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
    caller.see(r"(?s)\(#13\) +9,597 points.*16th on the ladder.*16th of 16 by chips, with 99,000,984")
    assert display != "lean" or crowd.bytes_to_repaint(caller) <= 1500
