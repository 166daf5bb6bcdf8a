"""When a member may next sync by itself. Every process of the game folder sees the same two files.

`league.due` exists while a sync is owed. `league.lock` is held by the one process that makes them, and has a note of
the last try.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from door.games.league.wire.keys import keys_path, load_keys
from door.home.folder import Home, open_private
from door.store import locks

GAP_SECONDS = 60
_LONGEST_GAP_SECONDS = 3600
_MOST_DOUBLINGS = 10


class LastTry(NamedTuple):
    at: int = 0
    failures: int = 0  # in a row

    @property
    def gap(self) -> int:
        doublings = min(max(self.failures - 1, 0), _MOST_DOUBLINGS)
        return min(GAP_SECONDS << doublings, _LONGEST_GAP_SECONDS)

    def was_within(self, seconds: float) -> bool:
        """Not if the clock has since been put back."""
        return 0 <= time.time() - self.at < seconds


def links_directly(home: Home) -> bool:
    keys = load_keys(home)
    return keys is not None and not keys.is_hub and not keys.is_removed and bool(keys.address)


def lock_path(home: Home) -> Path:
    return home.path / "league.lock"


def due_path(home: Home) -> Path:
    return home.path / "league.due"


def mark_due(home: Home) -> None:
    os.close(open_private(due_path(home)))


def last_try(home: Home) -> LastTry:
    """One that was made with other keys does not count, so a new invitation or address is tried at once."""
    with suppress(OSError, ValueError):
        keys_version, at, failures = map(int, locks.read_note(lock_path(home)).split())
        if keys_version == keys_path(home).stat().st_mtime_ns:
            return LastTry(at, failures)
    return LastTry()


def note_try(home: Home, failures: int) -> None:
    with suppress(OSError):
        os.close(open_private(lock_path(home)))
        locks.write_note(lock_path(home), f"{keys_path(home).stat().st_mtime_ns} {int(time.time())} {failures}")
