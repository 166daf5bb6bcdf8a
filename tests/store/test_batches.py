"""Writes that share a commit."""

import queue
import sqlite3
import time
from contextlib import closing

import pytest

from door.engine import Action, Move
from door.errors import Refusal
from door.games import solo
from door.games.upkeep.opening import open_database
from door.store import batch
from door.store.batch import Request
from door.store.database import usual_deadline
from door.store.faults import DatabaseFault
from door.store.runner import MOST_IN_A_COMMIT, TransactionRunner
from door.worker.messages import Job
from tests.harness.casino import cards_in, write_lock


class Rig:
    """A runner with a table to write words in. `transactions` lists those that `before_write` was given."""

    def __init__(self, casino):
        casino.sql("CREATE TABLE words (word TEXT)")
        self.casino, self.transactions, self.also_before_write = casino, [], lambda tx: None
        self.runner = TransactionRunner(casino.process, self._open, self._before_write)
        self.run(read(words))

    def _open(self, deadline):
        return open_database(self.casino.home, self.casino.database.settings)

    def _before_write(self, tx):
        self.transactions.append(tx)
        self.also_before_write(tx)

    def submit(self, *requests):
        answers = [queue.Queue() for _ in requests]
        self.runner.submit([Job(request, answer.put) for request, answer in zip(requests, answers, strict=True)])
        return answers

    def run(self, *requests):
        return [answer.get(timeout=20) for answer in self.submit(*requests)]

    def stored(self):
        with closing(sqlite3.connect(self.casino.home.database)) as other:
            return [word for (word,) in other.execute("SELECT word FROM words")]


@pytest.fixture
def rig(casino):
    rig = Rig(casino)
    with closing(rig.runner):
        yield rig


@pytest.fixture
def clock(monkeypatch):
    """The time by which requests expire."""

    class Clock:
        now = time.monotonic()

        def monotonic(self):
            return self.now

        def pass_a_deadline(self, tx):
            self.now += 60

    monkeypatch.setattr(batch, "time", clock := Clock())
    return clock


def write(action, *args, **fields):
    return Request(action, args, {}, True, usual_deadline())._replace(**fields)


def read(action):
    return write(action, writes=False)


def add(tx, word):
    tx.run("INSERT INTO words VALUES (?)", word)


def words(tx):
    return tx.column("SELECT word FROM words")


def add_and_refuse(tx, word):
    add(tx, word)
    raise Refusal("no")


def test_writes_that_arrive_together_share_a_commit_and_a_failure_spoils_no_other(rig):
    answers = rig.run(write(add, "a"), write(add_and_refuse, "b"), write(lambda tx: 1 / 0), write(add, "c"))
    assert [type(answer.error) for answer in answers] == [type(None), Refusal, ZeroDivisionError, type(None)]
    assert rig.stored() == ["a", "c"] and len(rig.transactions) == 1


def test_nobody_is_answered_with_what_is_not_yet_committed(rig):
    seen = []

    def note(answer):
        seen.append((answer.result, rig.stored()))

    rig.runner.submit([Job(request, note) for request in (write(add, "a"), read(words), write(words))])
    assert seen == [([], []), (None, ["a"]), (["a"], ["a"])]


def test_a_commit_has_a_limit_and_writes_keep_their_order(rig):
    many = [str(number) for number in range(2 * MOST_IN_A_COMMIT + 1)]
    rig.run(*(write(add, word) for word in many))
    assert rig.stored() == many and len(rig.transactions) == 3


def test_writes_that_queue_for_the_lock_share_a_commit(rig):
    with write_lock(rig.casino.home):
        waiting = [rig.submit(write(add, word))[0] for word in "abc"]
    assert [answer.get(timeout=20).error for answer in waiting] == [None] * 3
    assert rig.stored() == ["a", "b", "c"] and len(rig.transactions) == 1


def test_a_write_that_fills_the_disk_fails_alone(rig):
    rig.run(write(lambda tx: tx.rows(f"PRAGMA max_page_count = {tx.value('PRAGMA page_count') + 5}")))
    before, huge, after = rig.run(write(add, "a"), write(add, "b" * 10**6), write(add, "c"))
    assert (before.error, huge.error.trouble, after.error) == (None, "has no room to grow", None)
    assert rig.stored() == ["a", "c"]


def test_a_commit_that_fails_is_reported_only_to_the_write_that_caused_it(rig):
    def break_a_key(tx):
        tx.run("PRAGMA defer_foreign_keys = ON")
        tx.run("INSERT INTO seats (table_id, position, player_id, idle_since) VALUES (1, 0, 999, 0)")

    answers = rig.run(write(add, "a"), write(break_a_key), write(add, "c"))
    assert [type(answer.error) for answer in answers] == [type(None), sqlite3.IntegrityError, type(None)]
    assert rig.stored() == ["a", "c"]


def test_a_failure_before_the_writes_fails_them_all_and_is_not_repeated(rig):
    rig.also_before_write = lambda tx: add_and_refuse(tx, "upkeep")
    assert [str(answer.error) for answer in rig.run(write(add, "a"), write(add, "b"))] == ["no", "no"]
    assert rig.stored() == [] and len(rig.transactions) == 1


def test_new_settings_hold_only_for_later_writes_and_only_if_they_commit(rig):
    def add_days(tx):
        add(tx, tx.settings.keep_days)

    old = rig.casino.database.settings
    rig.also_before_write = add_days
    refused = write(add_and_refuse, "never", settings=old._replace(keep_days=111))
    taken = write(add, "taken", settings=old._replace(keep_days=222))
    rig.run(write(add, "a"), refused, write(add, "b"), taken, write(add, "c"))
    days = str(old.keep_days)
    assert rig.stored() == [days, "a", days, "b", "222", "taken", "222", "c"]


def test_a_move_that_is_rolled_back_leaves_no_round_in_memory(rig, casino, stack):
    def hit_and_refuse(tx):
        solo.move(tx, player, dealt.stamp, hit)
        raise Refusal("no")

    stack("2 9 3 9 4 5")
    player, hit = casino.player(), Move(Action.HIT)
    dealt = casino.play(player, 10)
    _, again = rig.run(write(hit_and_refuse), write(solo.move, player, dealt.stamp, hit))
    assert cards_in(again.result).split()[:-1] == cards_in(dealt).split()
    assert cards_in(again.result).split()[-1].startswith("4")


def test_long_upkeep_is_kept_but_the_writes_that_it_made_late_are_not_run(rig, clock):
    def slow_upkeep(tx):
        add(tx, "upkeep")
        clock.pass_a_deadline(tx)

    rig.also_before_write = slow_upkeep
    late, patient = rig.run(write(add, "late", expires=True), write(add, "patient"))
    assert isinstance(late.error, DatabaseFault) and patient.error is None
    assert rig.stored() == ["upkeep", "patient"]


def test_a_write_that_expires_while_a_later_one_runs_is_undone(rig, clock):
    early, _, last = rig.run(write(add, "early", expires=True), write(clock.pass_a_deadline), write(add, "last"))
    assert early.error.trouble == "is not answering" and last.error is None
    assert rig.stored() == ["last"]


def test_a_first_write_that_fails_undoes_neither_the_upkeep_nor_the_next(rig):
    rig.also_before_write = lambda tx: add(tx, "upkeep")
    refused, _ = rig.run(write(add_and_refuse, "never"), write(add, "next"))
    assert isinstance(refused.error, Refusal)
    assert rig.stored() == ["upkeep", "next"]
