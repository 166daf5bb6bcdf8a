"""A write lock that its holder does not let go of."""

import os
import queue
import sqlite3
import time
from contextlib import closing

import pytest

from door.games.upkeep.opening import runner_for_calls
from door.home.folder import Home
from door.players import notices
from door.store import locks
from door.store.batch import Request
from door.store.database import usual_deadline
from door.store.faults import Locked
from door.store.writelock import WriteLock
from door.worker.messages import Job
from tests.harness.board import ROOMY_SERVER
from tests.harness.caller import BETTING, LOBBY
from tests.harness.casino import write_lock


def holding_sqlites_lock(home):
    connection = sqlite3.connect(home.database)
    connection.execute("BEGIN IMMEDIATE")
    return closing(connection)


@pytest.mark.parametrize("holding", [write_lock, pytest.param(holding_sqlites_lock, marks=pytest.mark.unix)])
def test_a_read_overtakes_waiting_writes_and_each_write_keeps_its_own_deadline(casino, holding):
    answers = queue.Queue()

    def submit(label, action, *args, writes=True, deadline=None):
        request = Request(action, args, {}, writes, deadline or usual_deadline())
        runner.submit([Job(request, lambda answer: answers.put((label, answer)))])

    with closing(runner_for_calls(casino.home, casino.database.settings, casino.process)) as runner:
        submit("opening", notices.waiting)
        answers.get(timeout=20)
        with holding(casino.home):
            overdue = time.monotonic() + 0.1
            for _ in range(200):  # with a fresh wait for each, these would outlast the `get` below
                submit("overdue", notices.notify, "never", deadline=overdue)
            refusals = [answers.get(timeout=20)[1].error for _ in range(200)]
            assert {str(refusal).split(": ")[0].partition("bjack.db ")[2] for refusal in refusals} == {
                f"is locked by process {os.getpid()}"
            }
            submit("patient", notices.notify, "at last", deadline=time.monotonic() + 60)
            submit("read", notices.waiting, writes=False)
            assert answers.get_nowait() == ("read", ([], None))
        assert answers.get(timeout=20) == ("patient", (None, None))


def test_where_the_system_does_not_list_locks_the_holder_leaves_its_id(home, monkeypatch):
    monkeypatch.setattr(locks, "_LINUX_LOCKS", home.path / "absent")
    with write_lock(home), pytest.raises(Locked, match=f"process {os.getpid()}"), WriteLock(home).held(0):
        pytest.fail("two holders")


def test_refused_callers_are_told_who_holds_the_lock_and_are_no_longer_on(board):
    board.rig["patience"] = 2
    board.configure(server=ROOMY_SERVER)
    server, onlooker = board.serve(), board.door().enter_lobby()
    callers = [board.dial(server).sign_up(name) for name in ("Ann", "Bob", "Cy")]
    with write_lock(Home(board.home)):
        for caller in callers:
            caller.press("p")
        for caller in callers:
            caller.wait_for_end()
            assert f"locked by process {os.getpid()}" in " ".join(caller.text().split())
        onlooker.press("t", "Front Room")
        onlooker.press("qs", "Season 1")
        onlooker.press("q", LOBBY)
        assert "Night Owl" in onlooker.text() and "(net)" not in onlooker.text()
        assert len(board.report("scores")) == 4
        assert f"process {os.getpid()}" in board.run("check").stdout
    assert board.run("player", "delete", "Ann", "--yes").returncode == 0
    onlooker.press("p", BETTING)
