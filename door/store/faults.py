"""What can go wrong with the database, in words for the sysop."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from door.errors import Refusal, cause

RESTORE = "bring back a backup with `bjack backup --restore FILE`"
START_AFRESH = "to start afresh on purpose, run `bjack reset`"
DAMAGED = "is damaged", RESTORE
FULL = "has no room to grow", "free some space on its disk"
_LOCKED = "is locked by another program", "close that program, or try again in a moment"
_READ_ONLY = "is read-only", "let this user write to it and to its folder; `bjack check` says how"
_SQLITE_FAULTS = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: ("cannot be opened", _READ_ONLY[1]),
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_IOERR: ("cannot be written: its disk is full or failing", "check the disk and any quota"),
}
_OS_FAULTS = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), _READ_ONLY),
}


class DatabaseFault(Refusal):
    """The database cannot be used. `trouble` may be told to a caller; the whole message is the sysop's."""

    def __init__(self, path: Path, trouble: str, remedy: str) -> None:
        super().__init__(path, trouble, remedy)
        self.trouble = trouble

    def __str__(self) -> str:
        return "the database {} {}: {}".format(*self.args)


class Locked(DatabaseFault):
    """Somebody else held the write lock until the deadline."""

    @classmethod
    def by(cls, path: Path, holder: int | None) -> "Locked":
        if holder is None:
            return cls(path, *_LOCKED)
        return cls(path, f"is locked by process {holder}", "if that process is stopped or stuck, continue it or end it")


class DamagedRecord(Refusal):
    """One record cannot be read. The rest of the database may be fine."""


UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError, Refusal)


@contextmanager
def decoding(what: str) -> Iterator[None]:
    """Turns any failure to make sense of stored values into a DamagedRecord that names `what`."""
    try:
        yield
    except UNREADABLE:
        raise DamagedRecord(f"{what} cannot be read") from None


def primary_code(error: sqlite3.Error) -> int:
    """SQLite's extended codes keep the primary one in their low byte."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def explained(path: Path, error: OSError | sqlite3.DatabaseError) -> Exception:
    """A DatabaseFault, or the error itself if it can only be a bug of ours."""
    if isinstance(error, OSError):
        return DatabaseFault(path, *_OS_FAULTS.get(error.errno or 0, ("cannot be used", cause(error))))
    if (code := primary_code(error)) in _SQLITE_FAULTS:
        return DatabaseFault(path, *_SQLITE_FAULTS[code])
    return error


@contextmanager
def explaining_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        raise explained(path, error)  # noqa: B904 (it may be the error itself)


def whole_number(column: str) -> str:
    """SQL for a stored figure. One that is damaged counts as none, so that it stops nothing."""
    return f"iif(typeof({column}) = 'integer' AND {column} BETWEEN 0 AND 1e9, {column}, 0)"
