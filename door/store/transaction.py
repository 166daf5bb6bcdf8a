"""What code inside a transaction works with."""

import sqlite3
from typing import Any

from door.home.folder import Home
from door.home.settings import Settings


class Transaction:
    """SQL, with the time and the settings that hold for all of it. Rows are plain tuples."""

    def __init__(
        self, connection: sqlite3.Connection, home: Home, settings: Settings, now: float, writes: bool
    ) -> None:
        self.home, self.settings, self.now, self.writes = home, settings, now, writes
        self.connection = connection
        self._execute = connection.execute

    def run(self, sql: str, *values: object, **named: object) -> sqlite3.Cursor:
        return self._execute(sql, named or values)

    def insert(self, sql: str, *values: object) -> int:
        """The new row's id."""
        return self._execute(sql, values).lastrowid or 0

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._execute(sql, values).fetchall()

    def row(self, sql: str, *values: object) -> Any:
        """The only row, or None."""
        rows = self._execute(sql, values).fetchall()
        return rows[0] if rows else None

    def value(self, sql: str, *values: object) -> Any:
        rows = self._execute(sql, values).fetchall()
        return rows[0][0] if rows else None

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]
