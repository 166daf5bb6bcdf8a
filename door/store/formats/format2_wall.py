"""The part of format 2 that keeps who qualifies in a season, the wall, and what changed since a last call."""

import sqlite3

_TABLES = """
CREATE INDEX players_qualified ON players (chips + staked DESC, id)
    WHERE realm != 'guest' AND NOT banned AND season_rounds >= 25;
ALTER TABLE season_endings ADD COLUMN rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE season_endings ADD COLUMN rounds_needed INTEGER NOT NULL DEFAULT 0;
"""


def upgrade(connection: sqlite3.Connection) -> None:
    """It runs after the rest of the upgrade, in the same transaction."""
    for statement in _TABLES.split(";\n"):  # `executescript` would commit
        connection.execute(statement)
