"""Format 1, as BJACK 1.0 released it. Most of its tables are still in use."""

import sqlite3

_TABLES = """
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    realm TEXT NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    password TEXT,
    banned INTEGER NOT NULL DEFAULT 0,
    joined REAL NOT NULL,
    last_call REAL NOT NULL,
    options TEXT NOT NULL DEFAULT '{}',
    chips INTEGER NOT NULL DEFAULT 0 CHECK (chips >= 0),
    staked INTEGER NOT NULL DEFAULT 0 CHECK (staked >= 0),
    carried INTEGER NOT NULL DEFAULT 0,       -- the sum of ledger entries that were folded away
    carried_play INTEGER NOT NULL DEFAULT 0,  -- the part of that from stakes, payouts and refunds
    topped_up_day INTEGER NOT NULL DEFAULT 0,
    last_bet INTEGER NOT NULL DEFAULT 0,
    season_rounds INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    blackjacks INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    best_win INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    peak INTEGER NOT NULL DEFAULT 0,
    UNIQUE (realm, key)
);
CREATE INDEX players_by_worth ON players (chips + staked DESC, id) WHERE realm != 'guest' AND NOT banned;
CREATE INDEX players_ranked ON players (chips + staked DESC, id)
    WHERE realm != 'guest' AND NOT banned AND season_rounds > 0;

CREATE TABLE user_ids (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    PRIMARY KEY (player_id, user_id)
) WITHOUT ROWID;
CREATE INDEX user_ids_by_id ON user_ids (user_id);
CREATE TABLE notices (id INTEGER PRIMARY KEY, at REAL NOT NULL, text TEXT NOT NULL);

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    amount INTEGER NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX ledger_by_player ON ledger (player_id);
CREATE INDEX ledger_by_time ON ledger (at);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    place TEXT NOT NULL,
    seat INTEGER NOT NULL,
    net INTEGER NOT NULL,
    worth INTEGER NOT NULL,
    replay TEXT NOT NULL
);
CREATE INDEX rounds_by_player ON rounds (player_id);
CREATE INDEX rounds_by_time ON rounds (at);

CREATE TABLE calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    process TEXT NOT NULL
);
CREATE INDEX calls_by_player ON calls (player_id);
CREATE INDEX calls_by_process ON calls (process);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    owner_id INTEGER UNIQUE REFERENCES players ON DELETE CASCADE,  -- NULL for a shared table
    name TEXT NOT NULL,
    number INTEGER,  -- its place in the list, while it is open
    profile TEXT NOT NULL,
    rules TEXT NOT NULL,  -- for the next round
    seed BLOB NOT NULL,
    decks INTEGER NOT NULL,
    dealt INTEGER NOT NULL,
    round_number INTEGER NOT NULL DEFAULT 0,
    round TEXT,  -- the latest, in play or over
    round_players TEXT NOT NULL DEFAULT '[]',
    in_play INTEGER NOT NULL DEFAULT 0,
    deadline REAL,
    changes INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    call_id INTEGER REFERENCES calls ON DELETE SET NULL,  -- NULL once the player has gone
    bet INTEGER NOT NULL DEFAULT 0,
    missed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, position),
    UNIQUE (table_id, player_id)
);
CREATE TABLE finished_shoes (
    id INTEGER PRIMARY KEY,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    handheld_id INTEGER REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    hash TEXT NOT NULL,
    seed BLOB NOT NULL,
    decks INTEGER NOT NULL
);
CREATE INDEX finished_shoes_by_table ON finished_shoes (table_id);
CREATE INDEX finished_shoes_by_handheld ON finished_shoes (handheld_id);
CREATE INDEX finished_shoes_by_time ON finished_shoes (at);

CREATE TABLE talk (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    text TEXT NOT NULL
);
CREATE TABLE mutes (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    muted_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, muted_id)
) WITHOUT ROWID;

CREATE TABLE handhelds (player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE, state TEXT NOT NULL);
CREATE TABLE mistakes (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    row TEXT NOT NULL,
    up INTEGER NOT NULL,
    owed INTEGER NOT NULL,  -- right answers still needed
    PRIMARY KEY (player_id, row, up)
) WITHOUT ROWID;

CREATE TABLE days (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    date TEXT NOT NULL UNIQUE,
    clock_date TEXT NOT NULL,  -- the last date that the clock showed during this day
    at REAL NOT NULL,
    seed BLOB NOT NULL,
    rules TEXT NOT NULL,
    crowned_id INTEGER REFERENCES players ON DELETE SET NULL
);
CREATE TABLE daily_entries (
    day_id INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    deals INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    round TEXT NOT NULL,
    finished REAL,
    PRIMARY KEY (day_id, player_id)
);
CREATE INDEX daily_entries_by_player ON daily_entries (player_id);
CREATE INDEX daily_entries_ranked ON daily_entries (day_id, stack DESC, finished) WHERE finished IS NOT NULL;

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    started TEXT NOT NULL,
    ended TEXT,
    leader_id INTEGER REFERENCES players ON DELETE SET NULL
);
CREATE TABLE champions (
    season_id INTEGER NOT NULL REFERENCES seasons,
    rank INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    chips INTEGER NOT NULL,
    PRIMARY KEY (season_id, rank)
);
CREATE TABLE news (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL  -- what follows the player's name
);
CREATE INDEX news_by_player ON news (player_id, kind, at);
CREATE INDEX news_by_time ON news (at);
"""


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";\n"):  # `executescript` would commit
        connection.execute(statement)
