"""Backups, which may be made while people play, and the way back from one.

A backup's shoes go on being dealt after it is made, and their seeds are later shown. So every copy is
marked as one, and a database that has the mark gets new shoes before anything is dealt from it.
"""

import os
import sqlite3
import sys
import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from door.errors import Refusal, cause
from door.home.folder import Home, open_private
from door.home.log import log
from door.store import files, formats, locks
from door.store.faults import DatabaseFault, explaining_faults, primary_code
from door.store.processes import running_processes
from door.store.transaction import Transaction
from door.store.writelock import WriteLock

FOLDER = "backups"
_DAILY = "daily-????-??-??.db"


def back_up(home: Home, target: Path) -> None:
    """Uses a connection of its own, so that any thread may call it."""
    if target.exists():
        raise Refusal(f"{target} already exists; give another name")
    if not home.database.exists():
        raise Refusal(f"there is no database in {home.path}: play once to make it, or give the right --home")
    with explaining_faults(home.database):
        if home.database.stat().st_size < files.SMALLEST:
            raise files.cut_short(home.database)
        with closing(_open_to_copy(home.database)) as source:
            _copy(source, home, target)


def daily(home: Home, keep: int) -> Path | None:
    """Make today's automatic backup if there is none yet, and then remove all but the latest `keep`."""
    target = home.path / FOLDER / time.strftime("daily-%Y-%m-%d.db")
    if not keep or target.exists():
        return None
    try:
        descriptor = open_private(home.subfolder(FOLDER) / ".daily.lock")
        try:
            if not locks.try_lock(descriptor) or target.exists():  # another process is making it, or has
                return None
            if _free_bytes(target.parent) < 2 * home.database.stat().st_size:
                raise Refusal(f"cannot write {target}: it would leave its disk too full to play")
            files.clear_drafts(target.parent, _DAILY)
            back_up(home, target)
            for old in _dailies(home)[:-keep]:
                _remove_old(old)
        finally:
            locks.release(descriptor)
    except OSError as error:
        raise Refusal(f"cannot write {target}: {cause(error)}") from None
    return target


def _free_bytes(folder: Path) -> int:
    if sys.platform == "win32":
        import shutil  # with its three compressors, it would add half a megabyte to the door

        return shutil.disk_usage(folder).free
    disk = os.statvfs(folder)
    return disk.f_bavail * disk.f_frsize


def set_aside_daily(home: Home) -> None:
    """A new casino's backups must not push out the last one of a database that was deleted by mistake."""
    for last in _dailies(home)[-1:]:
        kept = dated(last.parent, "before-new-start")
        try:
            last.replace(kept)
        except PermissionError:  # on Windows, another program may have it open
            import shutil

            shutil.copyfile(last, kept)
        log.warning("there was no database, so a new casino starts; the last backup of the old one is %s", kept)


def before_upgrade(connection: sqlite3.Connection, home: Home, old_format: int) -> Path:
    """Call this under the write lock. Raises DatabaseFault, since no upgrade starts without its backup."""
    folder = home.subfolder(FOLDER)
    files.clear_drafts(folder, "format-*")
    try:
        _copy(connection, home, target := dated(folder, f"format-{old_format}"))
    except DatabaseFault:
        raise
    except Refusal as refusal:
        raise DatabaseFault(home.database, "cannot be upgraded without a backup", str(refusal)) from None
    return target


def rescue(connection: sqlite3.Connection, home: Home) -> None:
    """Save a database whose file was deleted, from a connection that still has it open."""
    try:
        _copy(connection, home, target := dated(home.subfolder(FOLDER), f"rescued-{os.getpid()}"))
    except (Refusal, OSError) as error:
        log.error("the lost database could not be rescued: %s", error)
    else:
        log.error("the lost database is rescued, with every move up to now, as %s", target)


def restore(home: Home, source: Path, deadline: float) -> Path | None:
    """Put a backup in the database's place, and return where the old database went, if there was one."""
    files.require_usable_sqlite()
    if not source.is_file():
        raise Refusal(f"{source}: there is no such file")
    if home.database.exists() and source.samefile(home.database):
        raise Refusal(f"{source} is the database itself, not a backup")
    home.make()
    incoming, replaced = home.path / "restoring.db", dated(home.path, "replaced")
    with explaining_faults(home.database), WriteLock(home).held(deadline):
        if running_processes(home):
            raise Refusal("the game is running; stop the server and wait for every door to close, then restore")
        files.clear_drafts(home.path, incoming.name)
        _copy_in(source, incoming)
        try:
            _swap(home.database, incoming, replaced)
        except OSError as error:
            incoming.unlink()
            raise Refusal(f"cannot replace {home.database}: {cause(error)}, so nothing was changed") from None
    _mark_replaced(replaced)
    return replaced if replaced.exists() else None


def is_marked(tx: Transaction) -> bool:
    return bool(tx.value("SELECT 1 FROM backup_mark"))


def clear_mark(tx: Transaction) -> None:
    tx.run("DELETE FROM backup_mark")


def dated(folder: Path, stem: str) -> Path:
    """A name that is not taken."""
    names = (f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}{f'-{again}' if again else ''}.db" for again in count())
    return next(folder / name for name in names if not (folder / name).exists())


def newest_first(home: Home) -> list[Path]:
    return sorted((home.path / FOLDER).glob("*.db"), key=lambda file: -file.stat().st_mtime)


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


def _remove_old(backup: Path) -> None:
    try:
        backup.unlink()
    except OSError as error:
        log.warning("the old backup %s stays until the next is made: %s", backup, cause(error))


def _swap(database: Path, incoming: Path, replaced: Path) -> None:
    """A step that fails takes back those before it, since a database that is parted from its WAL loses moves."""
    with ExitStack() as undo:

        def move_aside(ending: str) -> None:
            with suppress(FileNotFoundError):
                os.replace(f"{database}{ending}", f"{replaced}{ending}")
                undo.callback(os.replace, f"{replaced}{ending}", f"{database}{ending}")

        if _link(database, replaced):  # so that at no moment is there no database
            undo.callback(replaced.unlink)
        else:
            move_aside("")
        for ending in files.COMPANIONS:
            move_aside(ending)
        incoming.replace(database)
        undo.pop_all()


def _link(file: Path, name: Path) -> bool:
    """Never on Windows, where neither name could be removed while another program has the file open."""
    with suppress(OSError):
        if os.name != "nt":
            os.link(file, name)
            return True
    return False


def _mark_replaced(replaced: Path) -> None:
    """A restore reveals seeds that this may share, and a sysop may move it back. A damaged one is left as it is."""
    with suppress(OSError, Refusal, sqlite3.Error):
        if replaced.stat().st_size >= files.SMALLEST:
            with closing(files.connect(replaced)) as old:
                files.format_of(old, replaced)
                if old.execute("PRAGMA quick_check(1)").fetchall()[0][0] == "ok":
                    _mark(old)


def _dailies(home: Home) -> list[Path]:
    """Oldest first, by when each was written: a clock that was wrong may have left any name."""
    return sorted((home.path / FOLDER).glob(_DAILY), key=lambda file: (file.stat().st_mtime, file))


def _copy(source: sqlite3.Connection, home: Home, target: Path) -> None:
    with files.copying(source, home.database, target) as copy:
        _mark(copy)


def _copy_in(source: Path, incoming: Path) -> None:
    try:
        if source.stat().st_size < files.SMALLEST:
            raise DatabaseFault(source, "is too small to be a backup", "")
        with explaining_faults(source), closing(files.connect(source)) as backup:
            found = files.format_of(backup, source)
            with files.copying(backup, source, incoming) as copy:
                formats.migrate(copy, found)
                _mark(copy)
    except DatabaseFault as fault:
        raise Refusal(f"{source} {fault.trouble}, so nothing was changed") from None
    except Refusal as refusal:
        raise Refusal(f"{refusal}, so nothing was changed; the backup is not at fault") from None


def _mark(copy: sqlite3.Connection) -> None:
    copy.execute(formats.BACKUP_MARK)  # a copy of format 1 has no such table yet
    copy.execute("INSERT INTO backup_mark VALUES (?)", (time.time(),))
