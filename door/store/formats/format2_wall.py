"""The part of format 2 that keeps who qualifies in a season, the wall, and what changed since a last call."""

STATEMENTS = """
DROP INDEX players_by_worth;
CREATE INDEX players_qualified ON players (chips + staked DESC, id)
    WHERE realm != 'guest' AND NOT banned AND season_rounds >= 25;
ALTER TABLE season_endings ADD COLUMN rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE season_endings ADD COLUMN rounds_needed INTEGER NOT NULL DEFAULT 0;

ALTER TABLE talk RENAME TO old_talk;
CREATE TABLE talk (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,  -- NULL for a line on the wall
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO talk SELECT id, table_id, player_id, at, text FROM old_talk;
DROP TABLE old_talk;
CREATE INDEX talk_by_table ON talk (table_id);
CREATE TABLE wall_readers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    line_id INTEGER NOT NULL  -- the newest that the player has seen
);

CREATE TABLE bearings (  -- where a player stood when last in the lobby
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    season_id INTEGER NOT NULL,  -- 0 if the player had no rank
    ahead TEXT NOT NULL,  -- the ids of those who ranked higher
    won_at REAL NOT NULL  -- of the latest win of the daily shoe that the player has been told of
);
INSERT INTO bearings SELECT player_id, 0, '[]', max(CAST(at AS REAL)) FROM news JOIN players ON players.id = player_id
    WHERE kind GLOB 'daily [0-9]*' AND at <= last_call GROUP BY player_id;
"""
