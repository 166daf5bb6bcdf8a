"""Backups, which may be made while people play, and the way back from one."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from door.casino import presence
from door.casino.bank import Bank, BankError, connect, explaining_faults, schema_version, write_lock
from door.errors import Refusal, cause
from door.home.folder import Home, open_private

_COMPANIONS = ("", "-wal", "-shm")


def back_up(bank: Bank, target: Path) -> None:
    if target.exists():
        raise Refusal(f"{target} already exists; give another name")
    with explaining_faults(bank.home.database):
        _copy(bank.connection, target)


def restore(home: Home, source: Path, replaced: Path) -> Path | None:
    """Put a backup in the database's place. Returns `replaced` if an old database was moved there."""
    if not source.is_file():
        raise Refusal(f"{source}: there is no such file")
    if home.database.exists() and source.samefile(home.database):
        raise Refusal(f"{source} is the database itself, not a backup")
    home.make()
    incoming = home.path / "restoring.db"
    with explaining_faults(home.database), write_lock(home):
        if presence.running_processes(home):
            raise Refusal("the game is running; stop the server and wait for every door to close, then restore")
        try:
            with explaining_faults(source), closing(connect(source)) as backup:
                if not schema_version(backup, source):
                    raise BankError(source, "is empty", "")
                _copy(backup, incoming)
        except BankError as error:
            raise Refusal(f"{source} {error.trouble}, so nothing was changed") from None
        for ending in _COMPANIONS:
            if (file := Path(f"{home.database}{ending}")).exists():
                file.replace(f"{replaced}{ending}")
        incoming.replace(home.database)
    return replaced if replaced.exists() else None


def _copy(source: sqlite3.Connection, target: Path) -> None:
    """The copy takes its name only once it is whole and has passed SQLite's check."""
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        os.close(open_private(draft))
    except OSError as error:
        raise Refusal(f"cannot write {target}: {cause(error)}") from None
    try:
        with closing(connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE").fetchall()
            if copy.execute("PRAGMA integrity_check(1)").fetchall()[0][0] != "ok":
                raise BankError(target, "is damaged", "it was not kept; run `bjack check`")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
