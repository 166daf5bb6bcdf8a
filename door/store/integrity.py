"""Checks of the database that need no knowledge of the game."""

import os
from collections.abc import Iterator

from door.engine.words import counted
from door.home.folder import open_private
from door.store import formats
from door.store.database import Database
from door.store.faults import explaining_faults
from door.store.transaction import Transaction

_TYPES = {"INTEGER": "'integer'", "REAL": "'real'", "TEXT": "'text'", "BLOB": "'blob'"}
_ROOM_NEEDED = 256 * 1024  # bytes: about what a few calls add to the WAL


def file_faults(tx: Transaction) -> list[str]:
    if lost := formats.missing_parts(tx.connection):
        return [f"{part} is missing" for part in lost]
    faults = [fault for fault in tx.column("PRAGMA integrity_check(5)") if fault != "ok"]
    orphans = {row[0] for row in tx.rows("PRAGMA foreign_key_check")}
    return faults + [f"rows of {table} refer to something that is gone" for table in sorted(orphans)]


def value_faults(tx: Transaction) -> Iterator[str]:
    """Values of the wrong type, and texts that are not UTF-8. SQLite's own check passes both."""
    for table in tx.column("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"):
        for column, declared in tx.rows("SELECT name, type FROM pragma_table_info(?)", table):
            if declared in _TYPES and (count := _bad_values(tx, table, column, declared)):
                yield f"{table}.{column} has {counted(count, 'damaged value')}"


def try_writing(database: Database) -> None:
    """Raises DatabaseFault unless a call could write now. It changes nothing."""
    with database.writing() as tx:
        tx.run("DELETE FROM notices WHERE id = ?", tx.insert("INSERT INTO notices (at, text) VALUES (0, '')"))
    # That write may have fitted in room that the WAL already had.
    scratch = database.home.path / f".check-{os.getpid()}"
    with explaining_faults(database.home.database):
        try:
            with open(open_private(scratch), "wb") as file:
                file.write(os.urandom(_ROOM_NEEDED))
        finally:
            scratch.unlink(missing_ok=True)


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _bad_values(tx: Transaction, table: str, column: str, declared: str) -> int:
    source = f"FROM {_quoted(table)}"
    column = _quoted(column)
    count: int = tx.value(f"SELECT count(*) {source} WHERE typeof({column}) NOT IN ({_TYPES[declared]}, 'null')")
    if declared == "TEXT":
        texts = f"SELECT CAST({column} AS BLOB) {source} WHERE typeof({column}) = 'text'"
        beyond_ascii = f"{texts} AND {column} GLOB '*[^ -~]*'"
        count += sum(data.decode(errors="replace").encode() != data for (data,) in tx.run(beyond_ascii))
    return count
