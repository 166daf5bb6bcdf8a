"""The part of format 2 that seats callers in knockouts. The tournament itself is in its table's `stacks`."""

STATEMENTS = """
CREATE TABLE knockout_seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE SET NULL,  -- the others play on
    call_id INTEGER REFERENCES calls ON DELETE SET NULL,
    league INTEGER,  -- NULL for a friendly
    points INTEGER,  -- NULL until the player is placed
    has_left INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE UNIQUE INDEX knockout_seats_held ON knockout_seats (player_id) WHERE NOT has_left;
CREATE INDEX knockout_seats_by_player ON knockout_seats (player_id);
CREATE INDEX knockout_seats_by_call ON knockout_seats (call_id);
CREATE INDEX timed_knockouts ON tables (deadline) WHERE game = 'knockout' AND deadline IS NOT NULL
"""
