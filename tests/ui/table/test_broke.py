"""Going broke."""

import pytest

from tests.harness import crowd
from tests.harness.caller import BETTING, DECIDING, LOBBY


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


def broke_at(board, room, **settings):
    board.configure(starting_chips=10, top_up_to=0, regulars=False, **settings)
    board.rig["cards"] = "K K 8 K"
    caller = board.door().enter_lobby()
    caller.press(room, BETTING)
    go_broke(caller, "Free: the daily shoe")
    return caller


@pytest.mark.parametrize("room", ["p", "t1"])
def test_with_no_top_up_left_enter_leads_to_the_lobby_and_the_table_offers_what_is_free(board, room):
    caller = broke_at(board, room)
    caller.press("\r", LOBBY)
    caller.press(room, "too few chips")
    if room == "t1":
        caller.press("\r")
    caller.see(r"\[D\]aily .*\[C\] Goals +\[H\]andheld +\[L\]earn")
    assert board.sql("SELECT 1 FROM rounds") == [(1,)]


@pytest.mark.parametrize(
    ("key", "words"), [("d", "(?i)daily shoe ·|20 deals"), ("c", "(?i)career"), ("l", "Dot's school ·")]
)
def test_each_free_thing_is_one_key_away(board, key, words):
    caller = broke_at(board, "t1")
    caller.press(key, words)
    assert board.sql("SELECT 1 FROM seats") == []


def test_a_guest_is_offered_only_what_is_open_to_guests(board):
    board.configure(starting_chips=10, top_up_to=0)
    board.rig["cards"] = "K K 8 K"
    guest = board.dial(board.serve())
    guest.see("Name:")
    guest.press("guest\r", LOBBY)
    guest.press("p", BETTING)
    go_broke(guest, "Free: knockouts, the handheld")
    assert "Goals" not in guest.text() and "aily" not in guest.text()


def test_one_whose_chips_are_on_another_table_is_told_so_and_promised_no_top_up(board):
    board.configure(starting_chips=10, top_up_to=10, regulars=False)
    board.rig["cards"] = "K K 8 K"
    caller = board.door().sit()
    caller.press("\r", DECIDING)
    caller.press("qy", LOBBY)
    caller.press("t1", "too few chips")
    caller.press("\r", "You have 10 chips staked elsewhere")
