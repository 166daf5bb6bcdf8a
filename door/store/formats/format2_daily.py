"""The part of format 2 that a daily shoe is measured against: the regulars' marks, and each attempt's bets."""

STATEMENTS = """
CREATE TABLE daily_marks (  -- only for the seed that today has now
    regular TEXT PRIMARY KEY,
    stack INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE daily_bets (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    seed BLOB NOT NULL,  -- the deal's own, since a restore changes the day's
    chips INTEGER NOT NULL,  -- before the bet
    bet INTEGER NOT NULL,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID
"""
