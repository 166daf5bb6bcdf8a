"""A backup that is asked for in the office. Nobody there can remove a file, so only the last few are kept."""

from pathlib import Path

from door.errors import Refusal
from door.games.upkeep.dailybackup import require_room
from door.home.folder import Home, open_private
from door.store import backups, files, locks

_KIND = "office"


def make(home: Home) -> Path:
    """It takes long, and takes no lock that a caller waits for, so run it in a thread. Raises Refusal or OSError."""
    folder = home.subfolder(backups.FOLDER)
    descriptor = open_private(folder / ".office.lock")
    try:
        if not locks.try_lock(descriptor):
            raise Refusal("somebody else is making a backup just now")
        files.clear_drafts(folder, f"{_KIND}-*")
        require_room(home)
        target = backups.dated(folder, _KIND)
        backups.back_up(home, target)
        backups.rotate(target, _KIND)
    finally:
        locks.release(descriptor)
    return target
