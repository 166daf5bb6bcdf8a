"""The part of format 2 that keeps the house regulars."""

import sqlite3


def upgrade(connection: sqlite3.Connection) -> None:
    """It runs after the rest of the upgrade, in the same transaction."""
