"""The part of format 2 that lets a browser come back without a password."""

STATEMENTS = """
CREATE TABLE tokens (
    hash BLOB PRIMARY KEY,  -- only the browser has the token itself
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    call_id INTEGER REFERENCES calls ON DELETE SET NULL,  -- NULL between calls
    used_at REAL NOT NULL,
    expires_at REAL NOT NULL,
    seconds_on REAL NOT NULL DEFAULT 0,  -- the clocks of a call that was cut off, for the next to carry on
    seconds_idle REAL NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX tokens_by_call ON tokens (call_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);

ALTER TABLE calls ADD COLUMN held_until REAL;
CREATE INDEX calls_held ON calls (held_until) WHERE held_until IS NOT NULL;
"""
