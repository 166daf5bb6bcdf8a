"""A database that is cut short, deleted or overwritten."""

import os
import shutil
from pathlib import Path

import pytest

from door.games.upkeep import dailybackup
from door.store import replacing
from door.store.database import Database, usual_deadline
from tests.harness.caller import BETTING, DECIDING
from tests.harness.casino import Casino
from tests.store.formats.test_released import FORMAT_2


@pytest.mark.parametrize("size", [0, 1, 100])
def test_a_file_cut_to_nothing_never_becomes_a_new_casino(board, size):
    board.door().enter_lobby().hang_up()
    os.truncate(board.home / "bjack.db", size)
    caller = board.door()
    assert caller.wait_for_end() == 1 and "cut to nothing" in " ".join(caller.text().split())
    for words in (["check"], ["scores"], ["serve", "--port", 0]):
        done = board.run(*words)
        assert (
            done.returncode == 1 and "--restore" in done.stdout + done.stderr and "afresh" in done.stdout + done.stderr
        )
    assert (board.home / "bjack.db").stat().st_size == size


def test_a_file_cut_under_a_running_door_is_noticed_at_the_next_move(board):
    caller = board.door().sit()
    os.truncate(board.home / "bjack.db", 0)
    caller.press("\r", "closed for now")


def test_a_file_deleted_under_the_server_is_noticed_at_the_next_move_and_rescued(board):
    board.rig["cards"] = "K 9 K 9 K 9 K 9"
    server = board.serve()
    caller = board.dial(server).sign_up("Ace")
    caller.press("p", BETTING)
    caller.play_round()
    caller.press("\r", DECIDING)
    for file in board.home.glob("bjack.db*"):
        file.unlink()
    caller.press("s", r"(?s)closed for now.*deleted")
    assert board.door().wait_for_end() == 1 and not (board.home / "bjack.db").exists()
    server.terminate(), server.wait(20)
    (rescued,) = board.home.glob("backups/rescued-*.db")
    assert str(rescued) in board.log() and board.run("backup", "--restore", rescued, "--yes").returncode == 0
    assert board.report("scores")[0]["chips"] == 1010


@pytest.mark.parametrize("daily_backups", [0, 5])
def test_a_folder_that_has_had_a_database_never_gets_a_new_one_by_itself(board, daily_backups):
    board.configure(daily_backups=daily_backups)
    board.door("Ann").enter_lobby().hang_up()
    board.run("maint")
    for file in board.home.glob("bjack.[dl]*"):
        file.unlink()
    assert board.door("Bob").wait_for_end() == 1
    for words in (["check"], ["scores"], ["maint"], ["backup"], ["play"], ["serve", "--port", 0]):
        done = board.run(*words)
        assert done.returncode == 1 and "bjack reset" in done.stdout + done.stderr
        assert ("backups/daily-" in done.stdout + done.stderr) == bool(daily_backups)
    assert not (board.home / "bjack.db").exists()


@pytest.mark.parametrize("spoil", [lambda file: None, Path.unlink, lambda file: file.write_bytes(b"rubbish" * 999)])
def test_reset_asks_first_and_keeps_the_old_casino(board, spoil):
    caller = board.door("Ann").enter_lobby()
    board.run("maint")
    assert "the game is running" in board.run("reset", "--yes").stderr
    caller.hang_up()
    spoil(board.home / "bjack.db")
    assert board.run("reset", stdin="n\n").returncode == 1
    was_gone = not (board.home / "bjack.db").exists()
    done = board.run("reset", stdin="y\n")
    assert done.returncode == 0 and ("any play since its last backup" in done.stdout) == was_gone
    assert "Ann" not in (board.home / "SCORES.ASC").read_text()
    board.door("Bob").enter_lobby().hang_up()
    assert [one["name"] for one in board.report("scores")] == ["Bob"] and board.report("check")["ok"]
    (kept,) = board.home.glob("backups/before-reset-*.db")
    assert board.run("backup", "--restore", kept, "--yes").returncode == 0
    assert [one["name"] for one in board.report("scores")] == ["Ann"]


def test_reset_makes_nothing_in_a_folder_that_never_had_a_game(board):
    assert "right --home" in board.run("reset", "--yes").stderr and not board.home.exists()


def earlier_file(board):
    return shutil.copy(board.home / "bjack.db", board.folder / "earlier.db")


def a_backup(board):
    return board.run("backup").stdout.strip()


def another_casino(board):
    Casino(board.folder / "other").close()
    return board.folder / "other/bjack.db"


@pytest.mark.parametrize("make", [earlier_file, a_backup, another_casino, lambda _: FORMAT_2])
@pytest.mark.parametrize("first_to_move", ["the same door", "a new door"])
def test_a_file_copied_over_the_live_database_stops_the_next_move(board, make, first_to_move):
    board.door().enter_lobby().hang_up()
    copy = Path(make(board))
    whole = copy.read_bytes()
    board.door().sit().hang_up()
    caller = board.door().sit()
    caller.play_round()
    shutil.copyfile(copy, board.home / "bjack.db")
    if first_to_move == "a new door":
        assert board.door("Bob").wait_for_end() == 1
    caller.press("\r", "closed for now")
    assert caller.wait_for_end() == 1 and board.door().wait_for_end() == 1
    (set_aside,) = board.home.glob("replaced-*.db")
    assert set_aside.read_bytes() == whole and "overwritten" in board.log()
    assert set_aside.name in board.run("check").stdout


def test_a_checkpoint_or_a_touch_by_another_program_is_no_overwriting(board):
    caller = board.door().sit()
    for meddle in (lambda: board.sql("PRAGMA wal_checkpoint(TRUNCATE)"), (board.home / "bjack.db").touch) * 2:
        meddle()
        caller.play_round()
    board.sql("VACUUM"), board.sql("PRAGMA wal_checkpoint")
    caller.play_round()
    assert board.report("scores")[0]["rounds"] == 5


def test_a_wal_deleted_under_the_server_stops_play_and_loses_nothing(board):
    board.rig["cards"] = "K 9 K 9"
    server = board.serve()
    caller = board.dial(server).sign_up("Ace")
    caller.press("p", BETTING)
    caller.play_round()
    for file in board.home.glob("bjack.db-*"):
        file.unlink()
    assert board.door().wait_for_end() == 1
    caller.press("\r", "closed for now")
    server.terminate(), server.wait(20)
    assert board.report("scores")[0]["chips"] == 1010


def test_a_backup_moved_onto_the_wal_of_a_killed_door_is_refused_unharmed(board):
    caller = board.door().sit()
    copy = Path(board.run("backup").stdout.strip())
    caller.play_round()
    caller.process.kill(), caller.process.wait()
    whole = copy.read_bytes()
    copy.replace(board.home / "bjack.db")
    assert "replaced by hand" in board.run("scores").stderr and (board.home / "bjack.db").read_bytes() == whole


@pytest.mark.parametrize("command", ["restore", "reset"])
@pytest.mark.unix  # Windows lets nobody replace a file that is open
def test_a_tool_that_closes_after_a_restore_or_a_reset_leaves_the_new_database_in_place(casino, command):
    casino.player()
    backup = dailybackup.make(casino.home, "2026-03-10")
    tool = Database(casino.home, casino.database.settings)
    casino.close()
    if command == "restore":
        replacing.restore(casino.home, backup, usual_deadline(), lambda incoming: None)
    else:
        replacing.reset(casino.home, usual_deadline())
    tool.close()
    casino.open()
    assert bool(casino.sql("SELECT 1 FROM players")) == (command == "restore")
