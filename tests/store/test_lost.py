"""A database that is cut short or deleted."""

import os
from pathlib import Path

import pytest

from tests.harness.caller import BETTING, DECIDING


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


def test_starting_afresh_on_purpose_keeps_the_last_backup_of_the_old_casino(board):
    board.door("Ann").enter_lobby().hang_up()
    board.run("maint")
    (board.home / "bjack.db").unlink()
    board.door("Bob").enter_lobby()
    assert [one["name"] for one in board.report("scores")] == ["Bob"]
    (kept,) = board.home.glob("backups/before-new-start-*.db")
    assert str(kept) in board.log()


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
