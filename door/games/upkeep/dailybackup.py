"""The day's backup. Only a copy that passes the game's own audit pushes out another that did."""

import shutil
from contextlib import closing
from pathlib import Path

from door.errors import Refusal, cause
from door.games.upkeep import audit, terms
from door.home.folder import Home, open_private
from door.home.log import log
from door.home.settings import stock_settings
from door.players import notices
from door.store import backups, files, locks
from door.store.database import Database, inspecting
from door.store.faults import DatabaseFault

_UNCHECKED = ".unchecked"


def make(home: Home, day: str) -> Path | None:
    """None if that day has its copy, or is getting it. What is wrong becomes a notice."""
    try:
        descriptor = open_private(home.subfolder(backups.FOLDER) / ".daily.lock")
        try:
            if locks.try_lock(descriptor) and not backups.has_daily(home, day):
                return _copy_and_audit(home, day)
        finally:
            locks.release(descriptor)
    except OSError as error:
        _tell_sysop(home, f"The backup of {day} could not be made: {cause(error)}.")
    except Refusal as refusal:
        _tell_sysop(home, f"The backup of {day} could not be made: {refusal}.")
    return None


def require_room(home: Home) -> None:
    if shutil.disk_usage(home.path / backups.FOLDER).free < 2 * home.database.stat().st_size:
        raise Refusal("it would leave the disk too full to play")


def _copy_and_audit(home: Home, day: str) -> Path:
    folder = home.path / backups.FOLDER
    unchecked = folder / _UNCHECKED
    unchecked.unlink(missing_ok=True)
    files.clear_drafts(folder, _UNCHECKED)
    require_room(home)
    backups.back_up(home, unchecked, checked=False)
    try:
        with inspecting(unchecked, home, stock_settings()) as copy:
            problems = audit.problems(copy)
            agreed = terms.settled(copy)
    except DatabaseFault:
        problems, agreed = ["SQLite cannot read all of it"], None
    kind = backups.DAMAGED if problems else backups.DAILY
    target = unchecked.replace(folder / f"{kind}-{day}.db")
    files.sync_folder(folder)
    if problems:
        backups.rotate(target, kind)
        sound = backups.latest(home, f"{backups.DAILY}-*.db")
        kept = "There is no daily backup."
        if sound:
            kept = f"The last daily backup from before that, {sound}, is kept."
        _tell_sysop(home, f"The database was found damaged on {day}: {problems[0]}. {kept} Run `bjack check`.")
    elif agreed and agreed.daily_backups:
        backups.rotate(target, kind, agreed.daily_backups)
    return target


def _tell_sysop(home: Home, text: str) -> None:
    try:
        with closing(Database(home, stock_settings())) as database, database.writing() as tx:
            notices.notify_once(tx, text)
    except Refusal:
        log.error("%s", text)
