"""The part of format 2 that keeps the house regulars. Those at a table are in its `stacks`."""

STATEMENTS = """
CREATE TABLE rivalries (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    regular TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    player_ahead INTEGER NOT NULL,
    regular_ahead INTEGER NOT NULL,
    PRIMARY KEY (player_id, regular)
) WITHOUT ROWID
"""
