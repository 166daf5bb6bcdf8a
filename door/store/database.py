"""The database file: opening it, and its transactions.

- Every write happens under one file lock. That queues writers fairly, and avoids the WAL-reset bug
  of SQLite before 3.51.3, which needs a write and a checkpoint at once. Reads never wait for it.
- Every wait for that lock ends at a deadline, which is a time.monotonic().
- A file that is damaged, newer or not ours is never written to.
- Each transaction first checks that the file is still ours, since SQLite would go on using a deleted one.
- A folder that has had a database never gets a new one by itself.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from door.errors import Refusal
from door.home.folder import Home
from door.home.log import log
from door.home.settings import Settings
from door.store import backups, files, formats, locks
from door.store.faults import RESTORE, DatabaseFault, Locked, explained, explaining_faults, primary_code
from door.store.overwriting import OverwriteWatch
from door.store.processes import any_running
from door.store.transaction import Transaction
from door.store.writelock import WriteLock

PATIENCE_SECONDS = 5.0
_CLOSING_SECONDS = 0.2
_RETRY_SECONDS = 0.02
_PRAGMAS = (
    "synchronous = FULL",  # a commit waits for the disk, so a move that was shown survives a power cut
    "fullfsync = ON",  # on macOS, a plain sync leaves the data in the drive's cache
    "wal_autocheckpoint = 2000",  # a checkpoint is slow, so it comes only when the WAL is nearly at its limit
    "journal_size_limit = 8388608",
    "foreign_keys = ON",
)
_FILES_CHANGED = "has had one of its files removed or replaced while in use"


def usual_deadline() -> float:
    return time.monotonic() + PATIENCE_SECONDS


@contextmanager
def inspecting(path: Path, home: Home, settings: Settings) -> Iterator[Transaction]:
    """A transaction on a file that the game is not using, such as a backup. It mends no damage that it meets."""
    with explaining_faults(path), closing(files.connect(path)) as connection:
        connection.execute("BEGIN")
        with connection:
            yield Transaction(connection, home, settings, time.time(), writes=False)


class Database:
    """One connection. One thread may read while another waits to write."""

    def __init__(
        self,
        home: Home,
        settings: Settings,
        *,
        create: bool = False,
        clock: Callable[[], float] | None = None,
        deadline: float | None = None,
    ) -> None:
        """Only callers `create`: a tool that finds no database has usually been given the wrong folder."""
        files.require_usable_sqlite()
        self.home = home
        self.settings = settings
        self.clock = clock or time.time
        self._is_rescued = False
        self.was_upgraded = False
        self._name, self._wal_name = str(home.database), f"{home.database}-wal"  # quicker to look up than a Path
        self._wal = Path(self._wal_name)
        self._path = home.database
        self._write_lock = WriteLock(home)
        self._in_use = threading.RLock()
        deadline = deadline or usual_deadline()
        with explaining_faults(self._path):
            if not self._path.exists():
                self._start_new(create, deadline)
            self._file = self._path.stat()
            if self._file.st_size < files.SMALLEST:  # SQLite would take it for a new one, and delete its WAL
                raise files.cut_short(self._path)
            self._refuse_mismatched_wal()
            self.connection = files.connect(self._path)
            try:
                self._prepare(deadline)
            except BaseException:
                self.connection.close()
                raise

    @contextmanager
    def writing(self, deadline: float | None = None) -> Iterator[Transaction]:
        """Every key that makes a move comes through here, so it nests no other context managers of ours."""
        deadline = deadline or usual_deadline()
        try:
            lock = self._write_lock.acquire(deadline)
            try:
                self._begin_writing(deadline)
                try:
                    with self.connection:
                        yield self._transaction(writes=True)
                    with suppress(OSError, Refusal, sqlite3.Error):  # the commit stands, and the next write looks again
                        self._follow_checkpoint(os.stat(self._name))
                finally:
                    self._in_use.release()
            finally:
                locks.release(lock)
        except (OSError, sqlite3.DatabaseError) as error:
            raise self._explained(error)  # noqa: B904 (it may be the error itself)

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        try:
            with self._in_use:
                self._check_file()
                self.connection.execute("BEGIN")
                with self.connection:
                    yield self._transaction(writes=False)
        except (OSError, sqlite3.DatabaseError) as error:
            raise self._explained(error)  # noqa: B904 (it may be the error itself)

    def close(self) -> None:
        """The last connection to close makes a checkpoint. If somebody holds the lock, this is not the last."""
        with suppress(OSError, Locked), WriteLock(self.home).held(time.monotonic() + _CLOSING_SECONDS), self._in_use:
            with suppress(Refusal, sqlite3.Error):
                file = os.stat(self._name)
                if os.path.samestat(file, self._file):  # otherwise a restore or a reset has put a new one there
                    self._refuse_if_overwritten(file)
            self.connection.close()
        with self._in_use:
            self.connection.close()

    def _explained(self, error: OSError | sqlite3.DatabaseError) -> Exception:
        """SQL that will not run is a bug of ours, unless the file has really lost a table or a column."""
        if isinstance(error, sqlite3.Error) and primary_code(error) == sqlite3.SQLITE_ERROR:
            with self._in_use, explaining_faults(self._path):
                if lost := formats.missing_parts(self.connection):
                    return DatabaseFault(self._path, f"is damaged: it has lost {lost[0]}", RESTORE)
        return explained(self._path, error)

    def _begin_writing(self, deadline: float) -> None:
        """Returns holding `_in_use`, which is let go between tries so that reads carry on."""
        while True:
            self._in_use.acquire()
            try:
                self._follow_checkpoint(self._check_file())
                self.connection.execute("BEGIN IMMEDIATE")
                return
            except BaseException as error:
                self._in_use.release()
                if not isinstance(error, sqlite3.Error) or primary_code(error) != sqlite3.SQLITE_BUSY:
                    raise
            if time.monotonic() >= deadline:
                raise Locked.by(self._path, locks.sqlite_writer(self._path))
            time.sleep(_RETRY_SECONDS)

    def _follow_checkpoint(self, file: os.stat_result) -> None:
        self._refuse_if_overwritten(file)
        self._watch.keep_ahead()

    def _refuse_if_overwritten(self, file: os.stat_result) -> None:
        if self._watch.is_overwritten(file):
            self._is_rescued = True  # nothing is left to rescue
            # Out of the way, so that no other process plays on it, and no checkpoint is written into it.
            with suppress(OSError):
                self._path.replace(backups.dated(self.home.path, "replaced"))
            raise backups.lost(self.home, "was overwritten by another file while in use")

    def _check_file(self) -> os.stat_result:
        try:
            file = os.stat(self._name)
        except FileNotFoundError:
            file = None
        if file is None or not os.path.samestat(file, self._file) or not self._has_its_wal():
            if not self._is_rescued:
                self._is_rescued = True
                backups.rescue(self.connection, self.home)
            raise backups.lost(self.home, "was deleted while in use" if file is None else _FILES_CHANGED)
        if file.st_size < files.SMALLEST:
            raise files.cut_short(self._path)
        return file

    def _has_its_wal(self) -> bool:
        """Without it, each process would write to a WAL of its own, and one's moves would undo another's."""
        try:
            return os.path.samestat(os.stat(self._wal_name), self._wal_file)
        except FileNotFoundError:
            return False

    def _refuse_mismatched_wal(self) -> None:
        if not self._wal.exists():
            if any_running(self.home) and not self._wal.exists():  # it may have started since we looked
                raise backups.lost(self.home, _FILES_CHANGED)
        elif files.would_get_strange_wal(self._path):
            raise backups.lost(self.home, "was replaced by hand, but the old one's bjack.db-wal is still there")

    def _transaction(self, writes: bool) -> Transaction:
        """A newer BJACK may have migrated the file since we opened it."""
        if self.connection.execute("PRAGMA user_version").fetchall()[0][0] > formats.LATEST:
            files.format_of(self.connection, self._path)
        return Transaction(self.connection, self.home, self.settings, self.clock(), writes)

    def _start_new(self, create: bool, deadline: float) -> None:
        if (self._wal.exists() or backups.has_had_database(self.home)) and not self._path.exists():
            raise backups.lost(self.home, "is missing")
        if not create and not self._path.exists():
            raise backups.no_database(self.home)
        self.home.make()
        if not os.access(self.home.path, os.W_OK):
            raise DatabaseFault(self._path, "cannot be made", "let this user write to its folder")
        with self._write_lock.held(deadline):
            if self._path.exists():  # another process was first
                return
            files.clear_drafts(self.home.path, self._path.name)
            try:
                with files.drafting(self._path) as draft:
                    formats.migrate(draft, 0)
            except Refusal as refusal:
                raise DatabaseFault(self._path, "cannot be made", str(refusal)) from None

    def _prepare(self, deadline: float) -> None:
        execute = self.connection.execute
        is_old = files.format_of(self.connection, self._path) < formats.LATEST
        if is_old or execute("PRAGMA journal_mode").fetchall()[0][0] != "wal":
            with self._write_lock.held(deadline):
                self._upgrade()
                execute("PRAGMA journal_mode = WAL").fetchall()
        for setting in _PRAGMAS:
            execute(f"PRAGMA {setting}").fetchall()
        execute("PRAGMA user_version").fetchall()  # a read, which makes the WAL
        self._wal_file = self._wal.stat()
        try:
            self._watch = OverwriteWatch(self.home, self.connection)
        except sqlite3.DatabaseError as error:
            raise self._explained(error)  # noqa: B904 (it may be the error itself)
        execute("PRAGMA busy_timeout = 20").fetchall()  # `_begin_writing` does the long waits

    def _upgrade(self) -> None:
        found = files.format_of(self.connection, self._path)  # another process may have done it while we waited
        if found < formats.LATEST:
            copy = backups.before_upgrade(self.connection, self.home, found)
            formats.migrate(self.connection, found)
            self.was_upgraded = True
            log.info("upgraded the database from format %d to %d; the old one is %s", found, formats.LATEST, copy)
