"""Puts a backup, or a new database, in the place of the one that is there. The old one is always kept."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from door.errors import Refusal, cause
from door.home.folder import Home
from door.home.settings import Settings
from door.store import backups, files, formats
from door.store.database import inspecting
from door.store.faults import DAMAGED, DatabaseFault, explaining_faults
from door.store.processes import running_processes
from door.store.transaction import Transaction
from door.store.writelock import WriteLock

_INCOMING = "restoring.db"


def restore(home: Home, source: Path, deadline: float, prepare: Callable[[Path], None]) -> Path | None:
    """Returns where the old database went, if there was one.

    `prepare` is given an upgraded copy of the backup. It may change that, or raise Refusal.
    """
    files.require_usable_sqlite()
    if not source.is_file():
        raise Refusal(f"{source}: there is no such file")
    if home.database.exists() and source.samefile(home.database):
        raise Refusal(f"{source} is the database itself, not a backup")
    with _game_stopped(home, deadline) as incoming:
        _copy_in(source, incoming)
        prepare(incoming)
        return _put_in_place(home, incoming)


def reset(home: Home, deadline: float) -> Path | None:
    """Start a new casino. Returns where the old one is kept, if anything was left of it."""
    with _game_stopped(home, deadline) as incoming:
        with files.drafting(incoming) as new:
            formats.migrate(new, 0)
        copy = _keep_before_reset(home)
        replaced = _put_in_place(home, incoming)
    if copy and replaced and _is_intact(replaced):
        backups.remove(replaced)
        return copy
    return replaced or copy


@contextmanager
def reading_old(home: Home, settings: Settings) -> Iterator[Transaction]:
    """For `prepare`: an upgraded copy of the database that is being replaced. Raises Refusal if it is unreadable."""
    if not home.database.exists() or files.would_get_strange_wal(home.database):
        raise backups.lost(home, "is missing")
    scratch = home.path / f".{_INCOMING}.draft-old"
    try:
        backups.back_up(home, scratch, checked=False)
        with explaining_faults(scratch), closing(files.connect(scratch)) as connection:
            formats.migrate(connection, files.format_of(connection, scratch))
        with inspecting(scratch, home, settings) as old:
            yield old
    except sqlite3.Error:  # such as a table that is gone
        raise DatabaseFault(home.database, *DAMAGED) from None
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def _game_stopped(home: Home, deadline: float) -> Iterator[Path]:
    """Gives the name for the incoming database."""
    files.require_usable_sqlite()
    home.make()
    incoming = home.path / _INCOMING
    with explaining_faults(home.database), WriteLock(home).held(deadline):
        if running_processes(home):
            raise Refusal("the game is running; stop the server and wait for every door to close, then try again")
        files.clear_drafts(home.path, _INCOMING)
        try:
            yield incoming
        finally:
            incoming.unlink(missing_ok=True)


def _keep_before_reset(home: Home) -> Path | None:
    """A copy of the database, or failing that the last daily backup, which the new casino's would push out."""
    folder = home.subfolder(backups.FOLDER)
    kind = "before-reset"
    target = backups.dated(folder, kind)
    last_daily = backups.latest(home, f"{backups.DAILY}-*.db")
    try:
        backups.back_up(home, target)
    except DatabaseFault:
        if last_daily is None:
            return None
        shutil.copy(last_daily, target)
    backups.rotate(target, kind)
    return target


def _put_in_place(home: Home, incoming: Path) -> Path | None:
    replaced = backups.dated(home.path, "replaced")
    try:
        _swap(home.database, incoming, replaced)
    except OSError as error:
        raise Refusal(f"cannot replace {home.database}: {cause(error)}, so nothing was changed") from None
    files.sync_folder(home.path)
    if not replaced.exists():
        return None
    if _is_intact(replaced):  # a restore reveals seeds that this may share, and a sysop may move it back
        with suppress(sqlite3.Error), closing(files.connect(replaced)) as old:
            backups.mark(old)
    backups.rotate(replaced, "replaced")
    return replaced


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


def _is_intact(database: Path) -> bool:
    with suppress(OSError, Refusal, sqlite3.Error):
        if database.stat().st_size >= files.SMALLEST:
            with closing(files.connect(database)) as connection:
                files.format_of(connection, database)
                return bool(connection.execute("PRAGMA quick_check(1)").fetchall()[0][0] == "ok")
    return False


def _copy_in(source: Path, incoming: Path) -> None:
    try:
        if source.stat().st_size < files.SMALLEST:
            raise DatabaseFault(source, "is too small to be a backup", "")
        with explaining_faults(source), closing(files.connect(source)) as backup:
            found = files.format_of(backup, source)
            with files.copying(backup, source, incoming) as copy:
                files.require_intact(copy, source)
                formats.migrate(copy, found)
                backups.mark(copy)
    except DatabaseFault as fault:
        raise Refusal(f"{source} {fault.trouble}, so nothing was changed") from None
    except Refusal as refusal:
        raise Refusal(f"{refusal}, so nothing was changed; the backup is not at fault") from None
