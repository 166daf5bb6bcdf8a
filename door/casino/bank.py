"""The database file: opening it, transactions, and what to say when it fails.

- Every write, checkpoint and close happens under one file lock. That queues writers fairly, and
  avoids the WAL-reset bug of SQLite before 3.51.3, which needs a write and a checkpoint at once.
- A file that is damaged, newer or not ours is never written to.
"""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from door.casino import locks
from door.casino.schema import APPLICATION_ID, MIGRATIONS
from door.errors import Refusal, cause
from door.home.folder import Home, open_private
from door.home.settings import Settings

PATIENCE_SECONDS = 5.0
_LOCKED = "is locked by another program", "close that program, or try again in a moment"
_FULL = "has no room to grow", "free some space on its disk"
_READ_ONLY = "is read-only", "let this user write to it and to its folder; `bjack check` says how"
_DAMAGED = "is damaged", "bring back a backup with `bjack backup --restore FILE`"
_FAULTS = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: ("cannot be opened", _READ_ONLY[1]),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_IOERR: ("cannot be written: its disk is full or failing", "check the disk and any quota"),
}
_OS_FAULTS = {errno.ENOSPC: _FULL, errno.EACCES: _READ_ONLY, errno.EPERM: _READ_ONLY, errno.EROFS: _READ_ONLY}


class BankError(Refusal):
    """The database cannot be used. `trouble` may be told to a caller; the whole message is the sysop's."""

    def __init__(self, path: Path, trouble: str, remedy: str) -> None:
        super().__init__(path, trouble, remedy)
        self.trouble = trouble

    def __str__(self) -> str:
        return "the database {} {}: {}".format(*self.args)


class Books:
    """One transaction, with the time and the settings that hold for all of it."""

    def __init__(self, bank: "Bank") -> None:
        self.home, self.settings, self.now = bank.home, bank.settings, bank.clock()
        self._execute = bank.connection.execute

    def run(self, sql: str, *values: object, **named: object) -> sqlite3.Cursor:
        return self._execute(sql, named or values)

    def insert(self, sql: str, *values: object) -> int:
        """The new row's id."""
        return self._execute(sql, values).lastrowid or 0

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._execute(sql, values).fetchall()

    def row(self, sql: str, *values: object) -> Any:
        """The only row, or None."""
        return next(iter(self.rows(sql, *values)), None)

    def value(self, sql: str, *values: object) -> Any:
        return row[0] if (row := self.row(sql, *values)) else None

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]


class Bank:
    """One connection, for one thread."""

    def __init__(
        self, home: Home, settings: Settings, *, create: bool = False, clock: Callable[[], float] = time.time
    ) -> None:
        self.home, self.settings, self.clock = home, settings, clock
        with explaining_faults(home.database):
            if not create and not (home.database.exists() and home.database.stat().st_size):
                raise Refusal(f"there is no database in {home.path}: play once to make it, or give the right --home")
            if not home.database.exists():
                home.make()
                if not os.access(home.path, os.W_OK):
                    raise BankError(home.database, "cannot be made", "let this user write to its folder")
                os.close(open_private(home.database))
            with write_lock(home):
                self.connection = connect(home.database)
                try:
                    self._prepare()
                except BaseException:
                    self.connection.close()
                    raise

    @contextmanager
    def writing(self) -> Iterator[Books]:
        with explaining_faults(self.home.database), write_lock(self.home), self._transaction("BEGIN IMMEDIATE"):
            self._refuse_upgraded()
            yield Books(self)

    @contextmanager
    def reading(self) -> Iterator[Books]:
        with explaining_faults(self.home.database), self._transaction("BEGIN"):
            yield Books(self)

    def close(self) -> None:
        with suppress(OSError), write_lock(self.home):
            self.connection.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        self.connection.execute(begin)
        with self.connection:
            yield

    def _refuse_upgraded(self) -> None:
        """A newer BJACK may have migrated the file since we opened it."""
        if self.connection.execute("PRAGMA user_version").fetchall()[0][0] > len(MIGRATIONS):
            schema_version(self.connection, self.home.database)

    def _prepare(self) -> None:
        execute = self.connection.execute
        version = schema_version(self.connection, self.home.database)
        for setting in ("journal_mode = WAL", "synchronous = NORMAL", "journal_size_limit = 8388608"):
            execute(f"PRAGMA {setting}").fetchall()
        if version < len(MIGRATIONS):
            with self._transaction("BEGIN IMMEDIATE"):
                for script in MIGRATIONS[version:]:
                    for statement in script.split(";\n"):
                        execute(statement)
                execute(f"PRAGMA application_id = {APPLICATION_ID}")
                execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        execute("PRAGMA foreign_keys = ON")


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None)
    connection.row_factory = sqlite3.Row
    return connection


def write_lock(home: Home) -> AbstractContextManager[None]:
    return locks.exclusive(home.lock, PATIENCE_SECONDS)


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Raises BankError for one that this release must not touch."""
    owner, version, layout = (
        connection.execute(f"PRAGMA {name}").fetchall()[0][0]
        for name in ("application_id", "user_version", "schema_version")
    )
    if version > len(MIGRATIONS):
        raise BankError(path, "is from a newer BJACK", f"it is format {version}, we read {len(MIGRATIONS)}; upgrade")
    if owner != APPLICATION_ID and (owner or version or layout):
        raise BankError(path, "is not BJACK's", "move that file away, or give another --home")
    return int(version)


@contextmanager
def explaining_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise BankError(path, *_LOCKED) from None
    except OSError as error:
        fault = _OS_FAULTS.get(error.errno or 0, ("cannot be used", cause(error)))
        raise BankError(path, *fault) from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _FAULTS or str(error).startswith("no such"):
            raise BankError(path, *_FAULTS.get(code, _DAMAGED)) from error
        raise
