"""The formats of the database. Each module's `upgrade` brings the format before it up to its own.

A released one never changes: add another. A new database goes through them all.
"""

import sqlite3
from importlib import import_module

APPLICATION_ID = 0x424A4143  # "BJAC"
LATEST = 2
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
