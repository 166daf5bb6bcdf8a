"""Real servers and doors, whose workers are stopped or only busy."""

import os
import signal
import time

import pytest

from door.home.folder import Home
from tests.harness.board import child_of
from tests.harness.caller import BETTING, DECIDING
from tests.harness.casino import write_lock
from tests.harness.disk import CAN_SIMULATE, NO_DISK, Disk, is_alive

needs_disk = pytest.mark.skipif(not CAN_SIMULATE, reason=NO_DISK)
HEARTBEAT_SECONDS = 0.2
LONG_SILENCE_SECONDS = 20 * HEARTBEAT_SECONDS  # a worker is killed after 16 missed heartbeats


@pytest.fixture(autouse=True)
def shorter_waits(board):
    """In the same proportions as the shipped ones."""
    board.rig |= {"heartbeat": HEARTBEAT_SECONDS, "patience": 10 * HEARTBEAT_SECONDS}


@pytest.fixture
def stop():
    """Stops a worker, and sees that it does not outlast a test that fails."""
    stopped = []

    def stop(pid):
        stopped.append(pid)
        os.kill(pid, signal.SIGSTOP)

    yield stop
    for pid in filter(is_alive, stopped):
        os.kill(pid, signal.SIGKILL)


def seated(board, server, name="Ann"):
    caller = board.dial(server).sign_up(name)
    caller.press("p", BETTING)
    return caller


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def last_words(caller):
    caller.wait_for_end()
    return " ".join(caller.text().split())


@needs_disk
def test_a_stopped_database_process_is_killed_and_its_callers_told_and_doors_play_on(board, stop):
    disk = Disk(board)
    server = board.serve()
    caller, worker = seated(board, server), child_of(server)
    disk.slow_down(2)
    caller.press("\r")
    wait_until(lambda: not disk.is_all_synced)  # so it has the write lock
    stop(worker)
    disk.slow_down(0)
    assert "its database is not answering" in last_words(caller)
    assert server.wait(20) == 1 and not is_alive(worker)
    assert "database process stopped answering" in board.log()
    board.door().sit().play_round()
    assert board.report("check")["ok"]


def test_sigterm_stops_a_server_whose_database_process_is_stopped(board, stop):
    server = board.serve()
    caller, worker = seated(board, server), child_of(server)
    stop(worker)
    server.terminate()
    assert "closing for now" in last_words(caller)
    server.wait(20)
    assert not is_alive(worker) and "database process stopped answering" in board.log()


@needs_disk
def test_a_busy_database_process_lives_and_never_makes_the_move_that_it_was_too_late_for(board):
    board.rig["cards"] = "K 9 6 9"
    disk = Disk(board)
    server = board.serve()
    first, late = seated(board, server), seated(board, server, "Bob")
    disk.slow_down(LONG_SILENCE_SECONDS)
    first.press("\r")
    wait_until(lambda: not disk.is_all_synced)
    late.press("\r")
    assert "its database is not answering" in last_words(late)
    disk.slow_down(0)
    wait_until(lambda: disk.is_all_synced)
    seated(board, server, "Cy").press("\r", DECIDING)
    assert board.sql("SELECT chips, staked FROM players WHERE name = 'Bob'") == [(1000, 0)]


@needs_disk
@pytest.mark.parametrize("is_starting", [True, False])
def test_sigterm_stops_a_server_whose_disk_hangs(board, is_starting):
    board.rig["stopping"] = 0.5
    disk = Disk(board)
    if is_starting:
        board.door().enter_lobby().hang_up()
        board.sql("DELETE FROM days")  # so that starting has something to write
        disk.slow_down(600)
        server = board.start("serve", "--port", 0)
    else:
        server = board.serve()
        caller = seated(board, server)
        disk.slow_down(600)
        caller.press("\r")
    wait_until(lambda: not disk.is_all_synced)
    worker = child_of(server)
    server.terminate()
    assert server.wait(20) == 0 and not is_alive(worker)
    disk.slow_down(0)
    assert board.report("check")["ok"]


def test_sigterm_stops_a_server_that_is_stuck_on_a_file(board):
    board.rig["last_resort"] = 0.5
    server = board.serve()
    (board.home / "bjack.log").unlink()
    os.mkfifo(board.home / "bjack.log")  # which nobody reads, so opening it never ends
    server.terminate()
    assert server.wait(30) == 1


def test_a_server_that_was_suspended_with_its_worker_carries_on(board, stop):
    server = board.serve()
    caller, worker = seated(board, server), child_of(server)
    stop(server.pid)
    stop(worker)
    time.sleep(LONG_SILENCE_SECONDS)
    os.kill(server.pid, signal.SIGCONT)
    time.sleep(HEARTBEAT_SECONDS)
    os.kill(worker, signal.SIGCONT)
    caller.play_round()
    assert "ERROR" not in board.log()


def test_a_server_that_cannot_get_the_lock_as_it_starts_says_who_has_it(board):
    board.door().enter_lobby().hang_up()
    board.rig["patience"] = 0.2
    with write_lock(Home(board.home)):
        refused = board.run("serve", "--port", 0)
    assert refused.returncode == 1 and f"locked by process {os.getpid()}" in refused.stderr


def test_a_stopped_odds_worker_is_replaced(board, stop):
    board.rig["cards"] = "K 9 2 9 2 2"
    caller = board.door().sit()
    caller.press("\r", DECIDING)
    caller.press("c", "COACH: 12")
    worker = child_of(caller.process)
    stop(worker)
    caller.press("h", r"\[S\]tand")
    caller.press("c", "stepped out")
    assert not is_alive(worker) and "stopped answering" in board.log()
    caller.press("h", r"\[S\]tand")
    caller.press("c", "COACH: 16")
