"""Real game folders in a league, joined and synced by the real commands."""

import json
import time
from contextlib import closing, suppress
from datetime import datetime

from door.games.league.link import pacing
from door.games.league.wire.keys import keys_path
from door.home.folder import Home
from door.store import locks
from tests.harness.board import Board
from tests.harness.casino import Casino
from tests.harness.warm import CAN_FORK


class RealLeague:
    def __init__(self, hub):
        self.hub = hub
        self.members = []

    def create(self):
        succeed(self.hub, "league", "create", "Night", "League", "--tag", "HUB")

    def join(self, tag, address="none"):
        member = Board(self.hub.folder / tag, rig={}, may_fork=CAN_FORK)
        member.folder.mkdir()
        self.members.append(member)
        invitation = self.hub.report("league", "invite", tag, "--address", address)["invitation"]
        succeed(member, "league", "join", invitation)
        return member

    def close(self):
        """A member's own syncing ends when its keys go."""
        faults = set()
        for member in self.members:
            faults |= member.close()
            with suppress(FileNotFoundError):
                keys_path(Home(member.home)).unlink()
        return faults


def succeed(board, *words):
    done = board.run(*words)
    assert done.returncode == 0 and "bjack:" not in done.stderr, done.stdout + done.stderr
    return done.stdout


def earn(board, name, *points):
    with closing(Casino(board.home, datetime.now().isoformat())) as casino:
        casino.earn(casino.player(name), *points)


def ladder(board):
    rows = json.loads(succeed(board, "scores", "--league", "--json"))
    return [(row["name"], row["board"], row["points"]) for row in rows]


def age_last_try(board, seconds):
    """As if the member's last sync had been that much earlier."""
    lock = pacing.lock_path(Home(board.home))
    keys_version, at, failures = locks.read_note(lock).split()
    locks.write_note(lock, f"{keys_version} {int(at) - seconds} {failures}")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)
