"""Backups, which may be made while people play.

A backup's shoes go on being dealt after it is made, and their seeds are later shown. So every copy is
marked as one, and a database that has the mark gets new shoes before anything is dealt from it.

Each kind of automatic backup is rotated apart from the others, and the sysop's own are never removed.
"""

import os
import sqlite3
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from door.errors import Refusal, cause
from door.home.folder import Home
from door.home.log import log
from door.store import files, formats
from door.store.faults import RESTORE, START_AFRESH, DatabaseFault, explaining_faults, primary_code
from door.store.transaction import Transaction

FOLDER = "backups"
DAILY, DAMAGED = "daily", "damaged"  # the day's copy is one or the other, by whether it passes the audit
KEPT_OF_A_KIND = 5


def back_up(home: Home, target: Path, *, checked: bool = True) -> None:
    """What has been committed. It uses a connection of its own, so it may be called inside a transaction."""
    if not home.database.exists():
        raise no_database(home)
    with explaining_faults(home.database):
        if home.database.stat().st_size < files.SMALLEST:
            raise files.cut_short(home.database)
        with closing(_open_to_copy(home.database)) as source:
            _copy(source, home, target, checked)


def archive(tx: Transaction, kind: str, label: str) -> Path:
    """Before a step that cannot be undone. Raises Refusal, and the step must then wait.

    Every caller waits for this, so the copy is not checked. A step that is tried again replaces its own copy.
    """
    try:
        folder = tx.home.subfolder(FOLDER)
        files.clear_drafts(folder, f"{kind}-*")
        back_up(tx.home, target := folder / f"{kind}-{label}.db", checked=False)
    except OSError as error:
        raise Refusal(f"cannot write in {tx.home.path / FOLDER}: {cause(error)}") from None
    rotate(target, kind)
    tx.run("UPDATE house SET archived_at = ?", tx.now)
    return target


def before_upgrade(connection: sqlite3.Connection, home: Home, old_format: int) -> Path:
    """Call this under the write lock. Raises DatabaseFault, since no upgrade starts without its backup."""
    folder = home.subfolder(FOLDER)
    kind = f"format-{old_format}"
    files.clear_drafts(folder, "format-*")
    try:
        _copy(connection, home, target := dated(folder, kind))
    except DatabaseFault:
        raise
    except Refusal as refusal:
        raise DatabaseFault(home.database, "cannot be upgraded without a backup", str(refusal)) from None
    rotate(target, kind, keep=1)
    return target


def rescue(connection: sqlite3.Connection, home: Home) -> None:
    """Save a database whose file was deleted, from a connection that still has it open."""
    try:
        _copy(connection, home, target := dated(home.subfolder(FOLDER), f"rescued-{os.getpid()}"))
    except (Refusal, OSError) as error:
        log.error("the lost database could not be rescued: %s", error)
    else:
        log.error("the lost database is rescued, with every move up to now, as %s", target)
        rotate(target, "rescued")


def rotate(newest: Path, kind: str, keep: int = KEPT_OF_A_KIND) -> None:
    """Remove the oldest of a kind. `newest` was just made, and stays whatever the files' dates say."""
    others = [file for file in _newest_first(newest.parent, f"{kind}-*.db") if file != newest]
    for old in others[keep - 1 :]:
        remove(old)


def remove(backup: Path) -> None:
    try:
        for ending in ("", *files.COMPANIONS):
            Path(f"{backup}{ending}").unlink(missing_ok=True)
    except OSError as error:
        log.warning("the old backup %s stays until the next is made: %s", backup, cause(error))


def latest(home: Home, pattern: str = "*.db") -> Path | None:
    """Passing over those that are known to be damaged."""
    copies = _newest_first(home.path / FOLDER, pattern)
    return next((copy for copy in copies if not copy.name.startswith(DAMAGED)), None)


def has_daily(home: Home, day: str) -> bool:
    return any((home.path / FOLDER / f"{kind}-{day}.db").exists() for kind in (DAILY, DAMAGED))


def has_had_database(home: Home) -> bool:
    """The folder of running processes is made by the first call that opens one."""
    return (home.path / "running").exists() or any((home.path / FOLDER).glob("*.db"))


def no_database(home: Home) -> Refusal:
    if not has_had_database(home):
        return Refusal(f"there is no database in {home.path}: play once to make it, or give the right --home")
    return lost(home, "is missing")


def lost(home: Home, trouble: str) -> DatabaseFault:
    copy = latest(home)
    restore = f"{RESTORE}, of which the latest is {copy}" if copy else f"put it back, or {RESTORE}"
    if set_aside := _newest_first(home.path, "replaced-*.db"):
        restore += f" (the file that was last in its place is {set_aside[0]})"
    return DatabaseFault(home.database, trouble, f"stop the game, and {restore}; or {START_AFRESH}")


def is_marked(tx: Transaction) -> bool:
    return bool(tx.value("SELECT 1 FROM backup_mark"))


def clear_mark(tx: Transaction) -> None:
    tx.run("DELETE FROM backup_mark")


def dated(folder: Path, stem: str) -> Path:
    """A name that is not taken."""
    name = f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    path = folder / f"{name}.db"
    numbers = count(1)
    while path.exists():
        path = folder / f"{name}-{next(numbers)}.db"
    return path


def mark(copy: sqlite3.Connection) -> None:
    copy.execute(formats.BACKUP_MARK)  # a copy of format 1 has no such table yet
    copy.execute("INSERT INTO backup_mark VALUES (?)", (time.time(),))
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'house'").fetchall():
        copy.execute("UPDATE house SET file_id = randomblob(16)")


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    """One that is dated in the future was made under a wrong clock, and counts as the oldest."""
    soon = time.time() + 60
    written = {file: file.stat().st_mtime for file in folder.glob(pattern) if file.is_file()}
    return sorted(written, key=lambda file: (written[file] < soon, written[file], file), reverse=True)


def _open_to_copy(database: Path) -> sqlite3.Connection:
    """On a full disk SQLite cannot make its -shm file. Then nobody else is connected, and it can do without."""
    connection = files.connect(database)
    try:
        try:
            files.format_of(connection, database)
        except sqlite3.OperationalError as error:
            if primary_code(error) not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL):
                raise
            connection.close()
            connection = files.connect(database)
            connection.execute("PRAGMA locking_mode = EXCLUSIVE").fetchall()
            files.format_of(connection, database)
    except BaseException:
        connection.close()
        raise
    return connection


def _copy(source: sqlite3.Connection, home: Home, target: Path, checked: bool = True) -> None:
    with files.copying(source, home.database, target) as copy:
        if checked:
            files.require_intact(copy, home.database)
        mark(copy)
