"""The part of format 2 that keeps the house regulars. Those at a table are in its `stacks`."""

import sqlite3

_RIVALRIES = """
CREATE TABLE rivalries (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    regular TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    player_ahead INTEGER NOT NULL,
    regular_ahead INTEGER NOT NULL,
    PRIMARY KEY (player_id, regular)
) WITHOUT ROWID
"""


def upgrade(connection: sqlite3.Connection) -> None:
    """It runs after the rest of the upgrade, in the same transaction."""
    connection.execute(_RIVALRIES)
