"""The career and the wall through a kill, a restore and an upgrade, with real processes."""

from door.games import daily
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.released import board_of_release_1


def kill(caller):
    caller.process.kill()
    caller.hang_up()


def test_a_kill_loses_no_decision_and_no_line_and_a_restore_brings_them_back(board):
    board.rig["cards"] = "K 9 K 9 " * 7 + "K 9 K 9 K"
    caller = board.door("Ann", kind="dumb").enter_lobby()
    caller.press("wwStill here\r", "Your line is up")
    caller.press("qp", BETTING)
    for key in "s" * 7 + "h":
        caller.press("\r", DECIDING)
        caller.press(key, BETTING)
    kill(caller)
    backup = board.run("backup").stdout.strip()
    for line in ("Gone", None):
        caller = board.door("Ann", kind="dumb").enter_lobby()
        caller.press("c", r"with skill 2\..*Make 10 chart moves in a row: 7 of 10")
        caller.press("qw", 'Ann wrote: "Still here"')
        assert "Gone" not in caller.text()
        if line:
            caller.press(f"w{line}\r", "Your line is up")
            kill(caller)
            assert board.run("backup", "--restore", backup, "--yes").returncode == 0
    assert board.sql("SELECT row, up FROM mistakes") == [("pairT", 9)]
    assert board.report("check")["ok"]


def test_the_daily_shoe_earns_skill(board):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("d", BETTING)
    caller.play_round()
    caller.press("q", f"1 of {daily.DEALS} deals.*matched the chart: 1 of 1. Skill 1")
    assert board.sql("SELECT skill FROM careers") == [(1,)]


def test_what_was_won_in_1_0_is_credited(board):
    board.rig["cards"] = "A 9 K 9 " * 10
    old = board_of_release_1(board.folder, board.rig)
    try:
        caller = old.door("Ann", kind="dumb").sit()
        for number in range(1, 11):
            caller.press("\r", rf"Chips {1000 + 15 * number:,}.*{BETTING}")
        caller.hang_up()
    finally:
        old.close()
    caller = board.door("Ann", kind="dumb").enter_lobby()
    caller.see("You have won 4 new badges")
    caller.press("c", "(?i)Newcomer.*Get 50 blackjacks for chips: 10 of 50")
    assert {"Pull Up a Chair", "Natural", "Warm Seat", "Hot Seat"} == {
        row[0] for row in board.sql("SELECT honour FROM honours_told")
    }
    caller.press("q", LOBBY)
