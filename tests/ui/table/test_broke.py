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
