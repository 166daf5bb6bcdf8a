"""SQLite files, whether the database or a copy of it: connecting to one, knowing its format, and copying it."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from door.errors import Refusal, cause
from door.home.folder import open_private
from door.store.faults import DAMAGED, RESTORE, START_AFRESH, DatabaseFault, explaining_faults, primary_code
from door.store.formats import APPLICATION_ID, LATEST

OLDEST_SQLITE = (3, 34)
COMPANIONS = ("-wal", "-shm")  # what SQLite adds to a database's name for its other two files
SMALLEST = 4096  # bytes: one page
_WRITE_VERSION_AT = 18  # the byte of the header that is 2 for a file that has a WAL, and 1 otherwise
_OPENING_SECONDS = 5  # SQLite shuts readers out while the last connection to close tidies up
_WRITE_FAULTS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
_READ_FAULTS = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_SHORT_READ)


def require_usable_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise Refusal(
            f"BJACK needs SQLite {needed} or later, and {sys.executable} has SQLite {sqlite3.sqlite_version};"
            " upgrade the system's SQLite, or use a Python that comes with its own"
        )


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Never makes the file. A bad byte in a text reads as U+FFFD, so that it spoils one value and no query."""
    require_usable_sqlite()
    address = f"file:{quote(os.fsencode(path), safe='')}?{options}"  # a path that starts with // must not name a host
    connection = sqlite3.connect(
        address, timeout=_OPENING_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


def cut_short(path: Path) -> DatabaseFault:
    return DatabaseFault(path, "is damaged: it has been cut to nothing", f"{RESTORE}; or {START_AFRESH}")


def would_get_strange_wal(path: Path) -> bool:
    """Whether SQLite would apply a WAL to a file that never had one, such as a backup, and so wreck it.

    Call it before connecting: closing any descriptor of a file drops this process's locks on it.
    """
    with suppress(FileNotFoundError):
        has_wal = os.path.getsize(f"{path}-wal") > 0
        with path.open("rb") as file:
            return has_wal and file.read(_WRITE_VERSION_AT + 1)[-1:] == b"\x01"
    return False


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """Raises DatabaseFault for a file that this release must not touch."""
    owner, version, layout = (
        connection.execute(f"PRAGMA {name}").fetchall()[0][0]
        for name in ("application_id", "user_version", "schema_version")
    )
    if version > LATEST:
        raise DatabaseFault(path, "is from a newer BJACK", f"it is format {version}, we read {LATEST}; upgrade")
    if not (owner or version or layout):
        raise cut_short(path)
    if owner != APPLICATION_ID or version < 1:
        raise DatabaseFault(path, "is not BJACK's", "move that file away, or give another --home")
    return int(version)


@contextmanager
def drafting(target: Path) -> Iterator[sqlite3.Connection]:
    """A new database, which takes the name `target` only once the block has finished it.

    A failure to write is blamed on `target`. Any other fault is left for whoever was reading.
    """
    draft = target.with_name(f".{target.name}.draft{os.getpid()}")
    try:
        draft.unlink(missing_ok=True)
        os.close(open_private(draft))
        try:
            with closing(connect(draft)) as connection:
                connection.execute("PRAGMA journal_mode = MEMORY").fetchall()
                yield connection
            draft.replace(target)
            sync_folder(target.parent)
        finally:
            for ending in ("", "-journal", *COMPANIONS):
                Path(f"{draft}{ending}").unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"cannot write {target}: {cause(error)}") from None
    except sqlite3.Error as error:
        if primary_code(error) not in _WRITE_FAULTS or error.sqlite_errorcode in _READ_FAULTS:
            raise
        why = "full" if primary_code(error) == sqlite3.SQLITE_FULL else "full, over its quota or failing"
        raise Refusal(f"cannot write {target}: its disk is {why}") from None


def sync_folder(folder: Path) -> None:
    """So that a file's new name survives a power cut. Windows and some file systems cannot be asked."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def clear_drafts(folder: Path, targets: str) -> None:
    """Remove what killed processes left of files whose names match `targets`. Hold the lock that their makers hold."""
    for draft in folder.glob(f".{targets}.draft*"):
        with suppress(OSError):  # one that cannot go now is in nobody's way
            draft.unlink()


@contextmanager
def copying(source: sqlite3.Connection, source_path: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """A copy page for page, damage and all, which the block may change before it takes the name `target`."""
    with explaining_faults(source_path), drafting(target) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE").fetchall()  # so that the copy is one file
        yield copy


def require_intact(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchall()[0][0] != "ok":
        raise DatabaseFault(path, *DAMAGED)
