"""The part of format 2 that keeps players' careers.

Lifetime records and champions already last for ever, so a career reads them where they are. Days are forgotten
in time, so their finishes and crowns are counted here.
"""

STATEMENTS = """
CREATE TABLE careers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    skill INTEGER NOT NULL DEFAULT 0,
    best_skill INTEGER NOT NULL DEFAULT 0,
    run INTEGER NOT NULL DEFAULT 0,  -- decisions in a row that matched the chart
    best_run INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,  -- days in a row with a call
    best_streak INTEGER NOT NULL DEFAULT 0,
    last_date INTEGER NOT NULL DEFAULT 0,  -- of the latest call, as an ordinal
    rank INTEGER NOT NULL DEFAULT 0  -- the highest that the player has been told of, and others see
);
CREATE TABLE tallies (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    deed TEXT NOT NULL,
    total INTEGER NOT NULL,
    day_id INTEGER NOT NULL DEFAULT 0,  -- when it was last done, which may be a day that is forgotten
    that_day INTEGER NOT NULL DEFAULT 0,  -- how often it was done then
    PRIMARY KEY (player_id, deed)
) WITHOUT ROWID;
CREATE TABLE honours_told (  -- the badges and ranks that a player has been told of
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    honour TEXT NOT NULL,
    PRIMARY KEY (player_id, honour)
) WITHOUT ROWID;
CREATE TABLE decisions (  -- those that have yet to be marked against the chart
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- in the order that the player made them
    table_id INTEGER NOT NULL,  -- which may have gone since
    step INTEGER NOT NULL,
    at REAL NOT NULL,
    rules TEXT NOT NULL,
    cards TEXT NOT NULL,
    up TEXT NOT NULL,
    legal TEXT NOT NULL,
    chosen TEXT NOT NULL,
    bet INTEGER NOT NULL,
    doubled_by INTEGER NOT NULL,
    hands INTEGER NOT NULL,  -- how many the seat had
    was_coached INTEGER NOT NULL,
    PRIMARY KEY (player_id, number)
) WITHOUT ROWID;
CREATE TABLE coached (  -- the latest turn at each table on which a player asked the coach
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    PRIMARY KEY (player_id, table_id)
) WITHOUT ROWID;
CREATE INDEX coached_by_table ON coached (table_id);

INSERT INTO tallies SELECT player_id, 'daily shoes', count(*), max(day_id), max(day_id) IS (SELECT max(id) FROM days)
    FROM daily_entries WHERE finished IS NOT NULL AND player_id IN (SELECT id FROM players) GROUP BY +player_id;
INSERT INTO tallies (player_id, deed, total) SELECT crowned_id, 'crowns', count(*)
    FROM days WHERE crowned_id IN (SELECT id FROM players) GROUP BY crowned_id;
"""
