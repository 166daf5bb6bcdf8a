"""The formats of the database. Each module's `upgrade` brings the format before it up to its own.

A released one never changes: add another. A new database goes through them all.
"""

import sqlite3
from contextlib import closing
from importlib import import_module

APPLICATION_ID = 0x424A4143  # "BJAC"
LATEST = 3
BACKUP_MARK = "CREATE TABLE IF NOT EXISTS backup_mark (at REAL NOT NULL)"  # has a row only in a backup


def migrate(connection: sqlite3.Connection, found: int) -> None:
    """One transaction, so that a failure or a kill changes nothing. Foreign keys must still be off."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for number in range(found + 1, LATEST + 1):
            import_module(f"{__name__}.format{number}").upgrade(connection)
        connection.execute(BACKUP_MARK)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {LATEST}")


def missing_parts(connection: sqlite3.Connection) -> list[str]:
    """The tables and columns that a new database would have, and this one lacks."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as new:
        migrate(new, 0)
        expected = _columns_by_table(new)
    found = _columns_by_table(connection)
    missing = []
    for table, columns in expected.items():
        if table in found:
            missing += [f"the column {table}.{column}" for column in columns if column not in found[table]]
        else:
            missing.append(f"the table {table}")
    return missing


def _columns_by_table(connection: sqlite3.Connection) -> dict[str, list[str]]:
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    columns = "SELECT name FROM pragma_table_info(?)"
    return {table: [name for (name,) in connection.execute(columns, (table,))] for (table,) in tables}
