"""The career and the wall through a kill, a restore and an upgrade, with real processes."""

from door.games.daily_score import DEALS
from door.home.folder import Home
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.store.formats.test_released import ANN
from tests.store.formats.test_upgrade import format_1_folder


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
    caller.press("q", f"1 of {DEALS} deals.*matched the chart: 1 of 1. Skill 1")
    assert board.sql("SELECT skill FROM careers") == [(1,)]


def test_what_was_won_in_1_0_is_credited(board):
    board.home.mkdir()
    format_1_folder(
        Home(str(board.home)),
        f"UPDATE players SET rounds = 10, wins = 10, blackjacks = 10, best_streak = 10 WHERE id = {ANN}",
        "DELETE FROM daily_entries",
        "DELETE FROM champions",
        "UPDATE days SET crowned_id = NULL",
    )
    caller = board.door("Ann", kind="dumb").enter_lobby()
    caller.see("You have won 4 new badges")
    caller.press("c", "(?i)Newcomer.*Get 50 blackjacks for chips: 10 of 50")
    assert {"Pull Up a Chair", "Natural", "Warm Seat", "Hot Seat"} == {
        row[0] for row in board.sql("SELECT honour FROM honours_told")
    }
    caller.press("q", LOBBY)
