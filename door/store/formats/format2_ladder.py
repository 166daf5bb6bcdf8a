"""The part of format 2 that keeps the knockout's ladder."""

STATEMENTS = """
CREATE TABLE ladder (  -- this season's
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    played INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    turn INTEGER NOT NULL  -- counts the season's placings, so it says who reached their points first
);
CREATE INDEX ladder_ranked ON ladder (points DESC, wins DESC, turn);
CREATE INDEX ladder_by_turn ON ladder (turn);
CREATE TABLE ladder_entries (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    day_id INTEGER NOT NULL,  -- of the latest entry, which may be a day that is forgotten
    spent INTEGER NOT NULL  -- on that day
);
CREATE TABLE ladder_champions (
    season_id INTEGER PRIMARY KEY REFERENCES seasons,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL
);
CREATE INDEX ladder_champions_by_player ON ladder_champions (player_id);
ALTER TABLE season_endings ADD COLUMN ladder_rank INTEGER;
ALTER TABLE season_endings ADD COLUMN ladder_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bearings ADD COLUMN ladder_season_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bearings ADD COLUMN ladder_ahead TEXT NOT NULL DEFAULT '[]';
"""
