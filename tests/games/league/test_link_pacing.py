"""When a member syncs by itself. The clock is the test's, and the exchange is a stand-in that notes the time."""

import os
from itertools import pairwise
from types import SimpleNamespace

import pytest

from door.commands.leagues import background
from door.errors import Refusal
from door.games.league.link import member, pacing, starter
from door.games.league.link.starter import SyncStarter
from door.games.league.wire.keys import keys_path, new_league, save_keys
from door.home.folder import open_private
from door.store import locks

ADDRESS = "http://127.0.0.1:1"  # never called
HUB = new_league("Owls", "HUB", ADDRESS).with_member("OWL")


class Link:
    def __init__(self, home):
        self.home = home
        self.now = 1_800_000_000
        self.tries, self.started, self.outcomes, self.complaints = [], [], [], []

    def sleep(self, seconds):
        self.now += seconds

    def sync(self, home, settings):
        self.tries.append(self.now)
        if self.outcomes:
            outcome = self.outcomes.pop(0)
            if isinstance(outcome, Exception):
                raise outcome
            outcome()
        pacing.note_try(home, failures=0)

    def start(self, *command):
        self.started.append(command)
        return SimpleNamespace(poll=lambda: None)

    def end_call(self):
        SyncStarter(self.home).ask()
        background.run(self.home)

    def gaps(self):
        return [later - earlier for earlier, later in pairwise(self.tries)]


@pytest.fixture
def link(home, monkeypatch):
    link = Link(home)
    save_keys(home, HUB.for_member("OWL"))
    clock = SimpleNamespace(time=lambda: link.now, sleep=link.sleep)
    monkeypatch.setattr(pacing, "time", clock)
    monkeypatch.setattr(background, "time", clock)
    monkeypatch.setattr(background, "start_log", lambda *_: None)
    monkeypatch.setattr(background, "_publish", lambda *_: None)
    monkeypatch.setattr(member, "sync", link.sync)
    monkeypatch.setattr(starter, "start_detached", link.start)
    return link


def test_each_calls_results_go_but_a_minute_apart(link):
    for _ in range(3):
        link.end_call()
    assert link.gaps() == [60, 60]
    assert not pacing.due_path(link.home).exists()


def test_a_call_that_ends_during_a_sync_gets_another_from_the_same_process(link):
    link.outcomes = [SyncStarter(link.home).ask]
    link.end_call()
    assert link.gaps() == [60] and len(link.started) == 1


def test_a_servers_many_calls_start_one_process(link):
    server = SyncStarter(link.home)
    for _ in range(50):
        server.ask()
    assert len(link.started) == 1


def test_a_second_process_leaves_the_work_to_the_first(link):
    lock = open_private(pacing.lock_path(link.home))
    assert locks.try_lock(lock)
    link.end_call()
    locks.release(lock)
    assert not link.tries and not link.started and pacing.due_path(link.home).exists()


def test_a_hub_that_is_down_is_tried_less_and_less_often_until_it_answers(link):
    link.outcomes = [member.LinkFault("down")] * 8
    link.end_call()
    link.end_call()
    assert link.gaps() == [60, 120, 240, 480, 960, 1920, 3600, 3600, 60]


# A day of looks at the locked file uses up Wine's descriptors, as in test_bounds.py.
@pytest.mark.unix
def test_after_a_day_the_process_ends_and_the_next_arrival_starts_another(link):
    link.outcomes = [member.LinkFault("down")] * 100
    link.end_call()
    assert 20 * 3600 < sum(link.gaps()) < 28 * 3600
    SyncStarter(link.home).ask()
    assert len(link.started) == 2


def test_a_fault_of_this_boards_own_is_logged_once(link, caplog):
    link.outcomes = [Refusal("the database is locked")] * 3
    link.end_call()
    assert len(link.tries) == 4 and caplog.text.count("is locked") == 1


def test_a_removed_board_does_not_keep_trying(link):
    link.outcomes = [member.RemovedFromLeague(HUB.for_member("OWL"))] * 2
    link.end_call()
    assert len(link.tries) == 1


def test_leaving_the_league_ends_the_waiting(link):
    def leave_and_fail():
        keys_path(link.home).unlink()
        raise member.LinkFault("down")

    link.outcomes = [leave_and_fail]
    link.end_call()
    assert len(link.tries) == 1 and not pacing.due_path(link.home).exists()


def test_neither_new_keys_nor_a_clock_put_back_have_to_wait(link):
    pacing.note_try(link.home, failures=9)
    os.utime(keys_path(link.home), (1, 1))
    link.end_call()
    link.now -= 86400
    link.end_call()
    assert link.tries == [link.now + 86400, link.now]


@pytest.mark.parametrize(("since_last", "wait"), [(20, 40), (70, 0)])
def test_an_arrival_gets_a_sync_as_soon_as_the_minute_is_up(link, since_last, wait):
    pacing.note_try(link.home, failures=0)
    arrived_at = link.now = link.now + since_last
    SyncStarter(link.home).ask()
    background.run(link.home)
    assert link.started and link.tries == [arrived_at + wait]


@pytest.mark.parametrize("keys", [HUB, new_league("Owls", "HUB").with_member("OWL").for_member("OWL")])
def test_neither_the_hub_nor_a_member_with_only_files_starts_anything(link, keys):
    save_keys(link.home, keys)
    SyncStarter(link.home).ask()
    link.end_call()
    assert not link.started and not link.tries
    assert os.listdir(link.home.path) == ["league.keys"]


def test_damaged_keys_end_no_call_and_are_logged_once(link, caplog):
    keys_path(link.home).write_text("{")
    server = SyncStarter(link.home)
    server.ask()
    server.ask()
    assert not link.started and caplog.text.count("is damaged") == 1
