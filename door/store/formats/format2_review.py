"""The part of format 2 that keeps how well each player plays. Rounds from format 1 are summed like any other."""

STATEMENTS = """
CREATE TABLE slips (  -- a player's latest mistakes. After `cost`, the columns are those of `decisions`
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    better TEXT NOT NULL,
    cost REAL NOT NULL,  -- in chips, on average
    table_id INTEGER NOT NULL,
    step INTEGER NOT NULL,
    at REAL NOT NULL,
    rules TEXT NOT NULL,
    cards TEXT NOT NULL,
    up TEXT NOT NULL,
    legal TEXT NOT NULL,
    chosen TEXT NOT NULL,
    bet INTEGER NOT NULL,
    doubled_by INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    was_coached INTEGER NOT NULL
);
CREATE INDEX slips_by_player ON slips (player_id);
CREATE TABLE habits (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    row TEXT NOT NULL,  -- of the chart, or 'insurance'
    up INTEGER NOT NULL,
    met INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (player_id, row, up)
) WITHOUT ROWID;
CREATE TABLE accuracy (  -- all of a player's unaided decisions, in a few stretches
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    number INTEGER NOT NULL,
    began REAL NOT NULL,
    made INTEGER NOT NULL,
    matched INTEGER NOT NULL,
    PRIMARY KEY (player_id, number)
) WITHOUT ROWID;
CREATE TABLE result_sums (  -- over the rounds that are marked `is_summed`, including those since forgotten
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rules TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    bets INTEGER NOT NULL,
    squared_bets REAL NOT NULL,
    net INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (player_id, rules)
) WITHOUT ROWID;
ALTER TABLE rounds ADD COLUMN is_summed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rounds_unsummed ON rounds (player_id) WHERE NOT is_summed;
"""
