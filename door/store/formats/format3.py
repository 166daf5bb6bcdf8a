"""Format 3: a player is reached through logins, and the house remembers what it may doubt."""

import codecs
import json
import re
import sqlite3
import unicodedata

from door.call import name_key

_LOGINS = """
CREATE TABLE logins (  -- an account on a BBS or on the server, and the player that it plays as
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    realm TEXT NOT NULL,
    key TEXT NOT NULL,  -- the alias, folded
    alias TEXT NOT NULL,  -- as it was last spelled
    is_tagged INTEGER,  -- whether the alias comes as [TAG]alias, or NULL until its next call
    stable_id TEXT,  -- from --user-id
    real_name TEXT  -- a salted hash
);
CREATE INDEX logins_by_key ON logins (realm, key);
CREATE INDEX logins_by_player ON logins (player_id);
CREATE INDEX logins_by_stable_id ON logins (realm, stable_id) WHERE stable_id IS NOT NULL;
CREATE TABLE user_numbers (
    login_id INTEGER NOT NULL REFERENCES logins ON DELETE CASCADE,
    format TEXT NOT NULL,  -- of the drop file that gave it, or empty if that is not known
    number TEXT NOT NULL,
    PRIMARY KEY (login_id, format, number)
) WITHOUT ROWID;
CREATE INDEX user_numbers_by_number ON user_numbers (number);
ALTER TABLE notices ADD COLUMN player_id INTEGER REFERENCES players ON DELETE CASCADE;
ALTER TABLE notices ADD COLUMN into_id INTEGER REFERENCES players ON DELETE CASCADE;
ALTER TABLE calls ADD COLUMN is_signed_out INTEGER NOT NULL DEFAULT 0;
UPDATE calls SET via = 'door', began = 0 WHERE via IS NULL;
"""
_HOUSE = """
CREATE TABLE house (  -- it has one row
    casino_id BLOB NOT NULL,  -- which its backups share
    file_id BLOB NOT NULL,  -- which no copy shares
    generation INTEGER NOT NULL DEFAULT 0,  -- rises after each checkpoint
    terms TEXT,  -- the settings that end seasons and purge records, as they were last read
    terms_at REAL NOT NULL DEFAULT 0,  -- when those last changed
    archived_at REAL NOT NULL DEFAULT 0  -- of the latest backup that is kept apart from the daily ones
);
INSERT INTO house (casino_id, file_id) VALUES (randomblob(16), randomblob(16));
ALTER TABLE days ADD COLUMN is_doubted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE days ADD COLUMN review_at REAL;
CREATE TABLE streaks_before_leap (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    last_date INTEGER NOT NULL
);
"""
_SHOES = """
ALTER TABLE finished_shoes RENAME TO old_shoes;
CREATE TABLE finished_shoes (
    id INTEGER PRIMARY KEY,
    table_id INTEGER REFERENCES tables ON DELETE SET NULL,  -- a seed outlasts its table
    is_daily INTEGER NOT NULL,
    at REAL NOT NULL,
    hash TEXT NOT NULL,
    seed BLOB NOT NULL,
    decks INTEGER NOT NULL
);
INSERT INTO finished_shoes SELECT id, table_id, table_id IS NULL, at, hash, seed, decks FROM old_shoes;
DROP TABLE old_shoes;
CREATE INDEX finished_shoes_by_table ON finished_shoes (table_id, is_daily);
CREATE INDEX finished_shoes_by_time ON finished_shoes (at);
"""
# Without its column `round`, which SQLite 3.34 cannot simply drop.
_TABLES = """
CREATE TABLE new_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so a stamp from one table fits no other
    game TEXT NOT NULL,
    owner_id INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL for a table that several share
    name TEXT NOT NULL,
    number INTEGER,  -- a shared table's place in the list, while it is open
    profile TEXT NOT NULL,
    rules TEXT NOT NULL,  -- for the next round
    seed BLOB NOT NULL,
    decks INTEGER NOT NULL,
    dealt INTEGER NOT NULL DEFAULT 0,
    round_number INTEGER NOT NULL DEFAULT 0,
    step INTEGER NOT NULL DEFAULT 0,  -- counts deals and moves
    snapshot TEXT,  -- of the latest round, in play or over
    round_players TEXT NOT NULL DEFAULT '[]',
    in_play INTEGER NOT NULL DEFAULT 0,
    stacks TEXT NOT NULL DEFAULT '[]',  -- chips in hand and staked, where they are the table's own
    notes TEXT NOT NULL DEFAULT '{}',  -- what each player has yet to be told
    deadline REAL,
    changes INTEGER NOT NULL DEFAULT 0,  -- counts everything that an onlooker would see
    UNIQUE (owner_id, game)
);
INSERT INTO sqlite_sequence SELECT 'new_tables', seq FROM sqlite_sequence WHERE name = 'tables';
INSERT INTO new_tables SELECT id, game, owner_id, name, number, profile, rules, seed, decks, dealt, round_number, step,
    snapshot, round_players, in_play, stacks, notes, deadline, changes FROM tables;
DROP TABLE tables;
ALTER TABLE new_tables RENAME TO tables;
CREATE INDEX tables_in_play ON tables (id) WHERE in_play;
CREATE INDEX timed_knockouts ON tables (deadline) WHERE game = 'knockout' AND deadline IS NOT NULL;
"""
_MEETINGS = """
CREATE TABLE meetings (  -- a player's record against a regular in knockouts, duels or matches
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    regular TEXT NOT NULL,
    game TEXT NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    tied INTEGER NOT NULL,
    last_lead INTEGER NOT NULL,  -- above 0 if the player won the latest
    at REAL NOT NULL,
    PRIMARY KEY (player_id, regular, game)
) WITHOUT ROWID;
"""
_GOALS = """
CREATE TABLE goals_met (  -- the latest daily goal that a player met in each slot
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    day_id INTEGER NOT NULL,  -- which may be a day that is forgotten
    task TEXT NOT NULL,
    untold_chips INTEGER NOT NULL,  -- what the slot has paid since the player was last told
    PRIMARY KEY (player_id, slot)
) WITHOUT ROWID;
"""
# Some ranks now take more skill, so each player is given the one that their skill and daily shoes reached in format 2.
_RANKS = """
WITH ranks (skill_needed, shoes_needed) AS (
    VALUES (15, 0), (50, 1), (150, 3), (400, 7), (1000, 15), (2000, 30), (4000, 60)
)
UPDATE careers SET rank = max(rank, (
    SELECT count(*) FROM ranks WHERE best_skill >= skill_needed AND shoes_needed <= (
        SELECT total(CAST(total AS INTEGER)) FROM tallies WHERE player_id = careers.player_id AND deed = 'daily shoes'
    )
)) WHERE typeof(best_skill) = 'integer';
"""
_DUELS = """
CREATE TABLE duels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so a key that was meant for one duel fits no other
    seed BLOB NOT NULL,
    rules TEXT NOT NULL,
    day_id INTEGER NOT NULL DEFAULT 0,  -- on which it was made, or a regular's was accepted
    stake INTEGER NOT NULL DEFAULT 0,  -- each side's
    taunt TEXT NOT NULL DEFAULT '',
    stage TEXT NOT NULL DEFAULT '',
    since REAL NOT NULL DEFAULT 0  -- when that stage began
);
CREATE INDEX duels_by_stage ON duels (stage, since);
CREATE INDEX duels_by_time ON duels (since);
CREATE TABLE duel_sides (
    duel_id INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    seat INTEGER NOT NULL,  -- 0 for the challenger, and 1 for the opponent
    player_id INTEGER REFERENCES players ON DELETE SET NULL,  -- the other side keeps the result
    regular TEXT,
    play TEXT NOT NULL,  -- the bet and the moves of each finished deal
    stack INTEGER,  -- once all are finished
    staked INTEGER NOT NULL,  -- of the player's chips, while the duel is open
    won INTEGER NOT NULL,  -- from the other side
    line TEXT NOT NULL,  -- their word on the result
    has_news INTEGER NOT NULL,
    PRIMARY KEY (duel_id, seat)
) WITHOUT ROWID;
CREATE INDEX duel_sides_by_player ON duel_sides (player_id);
CREATE TABLE duel_records (  -- between two callers, from each one's side
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    tied INTEGER NOT NULL,
    PRIMARY KEY (player_id, rival_id)
) WITHOUT ROWID;
CREATE INDEX duel_records_by_rival ON duel_records (rival_id);
"""
_UPSTAIRS = """
CREATE TABLE matches (  -- each player's latest attempt at a floor
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    day_id INTEGER NOT NULL,  -- on which it began
    floor INTEGER NOT NULL,
    buy_in INTEGER NOT NULL,
    purse INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    is_seen INTEGER NOT NULL  -- the player has been told how it ended
);
CREATE TABLE floors (  -- those that a player has tried this season
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    floor INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    won_at REAL,
    PRIMARY KEY (player_id, floor)
) WITHOUT ROWID;
CREATE INDEX floors_by_time ON floors (won_at);
CREATE TABLE conquests (  -- who beat the owner in each season
    season_id INTEGER NOT NULL REFERENCES seasons,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    tries INTEGER NOT NULL,  -- the matches that all nine floors took
    wins INTEGER NOT NULL,  -- against the owner, with the rematches
    UNIQUE (season_id, player_id)
);
CREATE INDEX conquests_by_player ON conquests (player_id);
"""
# The season in progress keeps its titles, and each player's points become one day's, in the league that they had.
_LADDER = """
CREATE TABLE ladder_days (  -- the points of each day of this season
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,  -- the date, as an ordinal
    began REAL NOT NULL,
    knockouts INTEGER NOT NULL DEFAULT 0,
    shoe INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
CREATE INDEX ladder_days_by_day ON ladder_days (day);
CREATE TABLE regulars_days (  -- their rations, which they play some days ahead
    day INTEGER NOT NULL,
    regular TEXT NOT NULL,
    places TEXT,  -- a digit for each knockout, or NULL until they are played
    knockouts INTEGER NOT NULL DEFAULT 0,
    shoe INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    PRIMARY KEY (day, regular)
) WITHOUT ROWID;
ALTER TABLE ladder ADD COLUMN least_league INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN counted_days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN counted_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN is_won_by_chips INTEGER NOT NULL DEFAULT 0;
ALTER TABLE champions ADD COLUMN points INTEGER;
ALTER TABLE season_endings ADD COLUMN regulars_ahead INTEGER;
ALTER TABLE knockout_seats ADD COLUMN day INTEGER;
ALTER TABLE days ADD COLUMN has_own_orders INTEGER NOT NULL DEFAULT 1;
ALTER TABLE daily_entries ADD COLUMN table_id INTEGER;
ALTER TABLE daily_entries ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_entries ADD COLUMN matched INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_entries ADD COLUMN beaten INTEGER;
ALTER TABLE daily_entries ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
DROP INDEX daily_entries_ranked;
CREATE INDEX daily_entries_ranked ON daily_entries (day_id, points DESC, stack DESC, finished)
    WHERE finished IS NOT NULL;
UPDATE seasons SET is_won_by_chips = 1;
UPDATE days SET has_own_orders = 0;
UPDATE daily_entries SET beaten = (SELECT count(*) FROM daily_marks WHERE daily_marks.stack < daily_entries.stack)
    WHERE day_id = (SELECT max(id) FROM days) AND finished IS NOT NULL;
UPDATE daily_entries SET points = beaten + 12 * CAST(deals AS INTEGER) / 20 WHERE beaten IS NOT NULL;
UPDATE ladder SET least_league = (points >= 40) + (points >= 140) + (points >= 340) WHERE typeof(points) = 'integer';
INSERT INTO ladder_days (player_id, day, began, knockouts)
    SELECT player_id, ifnull((SELECT CAST(julianday(date) - 1721424.5 AS INTEGER) FROM days ORDER BY id DESC), 0), 0,
        points FROM ladder WHERE typeof(points) = 'integer';
CREATE TABLE last_places (  -- where a player stood on the ladder when last told
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    season_id INTEGER NOT NULL,  -- 0 if the player had no place
    ahead TEXT NOT NULL  -- the ids of those who were higher
);
INSERT INTO last_places SELECT player_id, ladder_season_id, ladder_ahead FROM bearings;
DROP TABLE bearings;
DROP INDEX players_qualified;
"""
_OFFICE = """
CREATE TABLE office_logins (  -- a player's logins, as they were when the sysop let that player into the office
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    realm TEXT NOT NULL,
    key TEXT NOT NULL,
    alias TEXT NOT NULL,
    stable_id TEXT,
    real_name TEXT,
    numbers TEXT  -- one to a line
);
CREATE INDEX office_logins_by_player ON office_logins (player_id);
"""
_PAPER = """
CREATE TABLE paper_readers (  -- the latest edition that each player has read, and what it was measured from
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    day_id INTEGER NOT NULL,
    at REAL NOT NULL,
    since REAL NOT NULL,  -- when they read the one before
    days_away INTEGER NOT NULL,
    season_id INTEGER NOT NULL,  -- this and the next are as last_places had them
    ahead TEXT NOT NULL
);
"""
_REVIEW = """
ALTER TABLE decisions ADD COLUMN true_count INTEGER;
ALTER TABLE slips ADD COLUMN true_count INTEGER;
ALTER TABLE rounds ADD COLUMN cards_gone INTEGER;
ALTER TABLE rounds ADD COLUMN running_count INTEGER;
CREATE TABLE recent_verdicts (  -- on a player's latest decisions, until they have been summed up and reviewed
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id INTEGER NOT NULL,  -- which may have gone since
    step INTEGER NOT NULL,
    at REAL NOT NULL,
    is_right INTEGER NOT NULL,
    is_coachs INTEGER NOT NULL,
    is_told INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, table_id, step)
) WITHOUT ROWID;
"""
_LEAGUE = """
CREATE TABLE league (  -- it has one row while this board is in a league of boards
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    tag TEXT NOT NULL,
    hub TEXT NOT NULL,
    terms TEXT NOT NULL,
    length_since INTEGER NOT NULL,  -- the day from which its seasons have had this length
    waiting_since INTEGER NOT NULL DEFAULT 0  -- the day on which the hub began to wait for a season's last points
);
CREATE TABLE league_boards (  -- with this one
    tag TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    since INTEGER NOT NULL,  -- the day on which it was first known here
    sent INTEGER NOT NULL DEFAULT 0,  -- the serial that our next packet to it must go beyond
    serial INTEGER NOT NULL DEFAULT 0,  -- of its state
    day INTEGER NOT NULL DEFAULT 0,  -- likewise
    heard_at REAL,
    is_ranked INTEGER NOT NULL DEFAULT 1,
    has_our_terms INTEGER NOT NULL DEFAULT 0,  -- its points were counted on them
    fault TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;
CREATE TABLE league_states (  -- the parts of what each other board last said
    tag TEXT NOT NULL REFERENCES league_boards ON DELETE CASCADE,
    part TEXT NOT NULL,
    first_day INTEGER NOT NULL,  -- of the season that it is about, or 0
    json BLOB NOT NULL,
    PRIMARY KEY (tag, part, first_day)
);
CREATE TABLE league_titles (
    last_day INTEGER PRIMARY KEY,
    known_day INTEGER NOT NULL,  -- on which this board learnt of it
    title TEXT NOT NULL
);
CREATE TABLE league_hidden (  -- other boards' players, whom the sysop keeps off the screens
    tag TEXT NOT NULL,
    entrant INTEGER NOT NULL,
    name TEXT NOT NULL,  -- when they were hidden
    PRIMARY KEY (tag, entrant)
) WITHOUT ROWID;
CREATE TABLE league_days (  -- ranked play, which outlasts this board's own seasons
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    began REAL NOT NULL,
    knockouts TEXT NOT NULL DEFAULT '',  -- the points of each, in order, with spaces between
    shoe INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
CREATE TABLE league_points (  -- what those days add up to on the league's terms
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    first_day INTEGER NOT NULL,
    points INTEGER NOT NULL,
    days_taken INTEGER NOT NULL,
    PRIMARY KEY (player_id, first_day)
) WITHOUT ROWID;
CREATE INDEX league_points_ranked ON league_points (first_day, points DESC, days_taken, player_id);
"""
_FAR_DUELS = """
ALTER TABLE house ADD COLUMN duel_era INTEGER NOT NULL DEFAULT 0;
UPDATE house SET duel_era = 1 + abs(random() % 1000000000000);
CREATE TABLE far_boards (  -- the other boards of the league, as duels know them
    tag TEXT PRIMARY KEY,
    key TEXT NOT NULL,  -- its name, folded
    day INTEGER NOT NULL,  -- this and the next are of its latest state
    serial INTEGER NOT NULL,
    era INTEGER NOT NULL,
    takes_challenges INTEGER NOT NULL,
    listing TEXT NOT NULL DEFAULT ''  -- a digest of the players that it last listed
) WITHOUT ROWID;
CREATE TABLE far_players (  -- those whom their boards list, and any other with a duel, a record or a mute here
    id INTEGER PRIMARY KEY,  -- above any player's
    board TEXT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,  -- empty for one who has gone
    key TEXT NOT NULL,
    portrait TEXT NOT NULL,
    points INTEGER  -- NULL unless they are listed
);
CREATE INDEX far_players_by_board ON far_players (board);
ALTER TABLE duel_sides ADD COLUMN far_id INTEGER REFERENCES far_players;
CREATE INDEX duel_sides_by_far_player ON duel_sides (far_id) WHERE far_id IS NOT NULL;
CREATE TABLE far_duels (  -- what a duel with another board has beside its row of `duels`
    duel_id INTEGER PRIMARY KEY REFERENCES duels ON DELETE CASCADE,
    board TEXT NOT NULL,
    key TEXT NOT NULL,
    era INTEGER NOT NULL,  -- of the opponent's board, when the challenge was made
    own_number INTEGER NOT NULL,  -- which outlasts a merge
    own_seal TEXT NOT NULL DEFAULT '',
    their_seal TEXT NOT NULL DEFAULT '',
    receipted TEXT NOT NULL DEFAULT '',  -- the digest of what the other board has shown that it has
    UNIQUE (board, key)
);
CREATE TABLE far_receipts (  -- for the duels that each board is still repeating
    board TEXT NOT NULL REFERENCES far_boards ON DELETE CASCADE,
    key TEXT NOT NULL,
    digest TEXT NOT NULL,
    is_refused INTEGER NOT NULL,
    PRIMARY KEY (board, key)
) WITHOUT ROWID;
CREATE TABLE far_records (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival_id INTEGER NOT NULL REFERENCES far_players,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    tied INTEGER NOT NULL,
    PRIMARY KEY (player_id, rival_id)
) WITHOUT ROWID;
CREATE INDEX far_records_by_rival ON far_records (rival_id);
CREATE TABLE far_mutes (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    muted_id INTEGER NOT NULL REFERENCES far_players,
    PRIMARY KEY (player_id, muted_id)
) WITHOUT ROWID;
CREATE INDEX far_mutes_by_muted ON far_mutes (muted_id);
"""
_PARTS = (
    _LOGINS,
    _HOUSE,
    _TABLES,
    _SHOES,
    _MEETINGS,
    _GOALS,
    _RANKS,
    _DUELS,
    _FAR_DUELS,
    _UPSTAIRS,
    _LADDER,
    _OFFICE,
    _PAPER,
    _REVIEW,
    _LEAGUE,
)
# The stored sentences that a table acted on. Any other is only shown, so it is kept as it is.
_NOTE_KINDS = {
    "unseated_for_idling": r"You have lost your seat: you placed no bet for ([\d,]+) seconds?\.",
    "unseated_for_missed_rounds": r"You have lost your seat: ([\d,]+) rounds? in a row were dealt without your bet\.",
    "unseated_for_missed_turn": r"You have lost your seat: your turn ran out, so your hand stands as it is\.",
    "knockout_timed_out": r"Your time ran out, so you bet the least and stand until you are back\.",
}

# Until now, a player who had picked no portrait wore one of these, by their id.
_PORTRAITS = (
    "cowboy", "redhead", "gent", "diva", "punk", "granny", "captain", "rookie", "wizard", "robot", "cat", "owl",
)  # fmt: skip


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in "".join(_PARTS).split(";\n"):  # `executescript` would commit
        connection.execute(statement)
    _correct_misread_names(connection)
    _type_notes(connection)
    _keep_portraits(connection)
    players = "SELECT id, CAST(realm AS TEXT), CAST(key AS TEXT), CAST(name AS TEXT) FROM players ORDER BY id"
    for player, realm, key, name in connection.execute(players).fetchall():
        if realm != "guest":
            _add_logins(connection, player, realm, key.partition("\n")[0], name)
    connection.execute("DROP TABLE user_ids")


def _add_logins(connection: sqlite3.Connection, player: int, realm: str, key: str, name: str) -> None:
    """One for each number that came by --user-id, or else just one."""
    user_ids = connection.execute(
        "SELECT CAST(user_id AS TEXT), is_stable FROM user_ids WHERE player_id = ?", (player,)
    ).fetchall()
    for stable_id in [user_id for user_id, is_stable in user_ids if is_stable] or [None]:
        login = connection.execute(
            "INSERT INTO logins (player_id, realm, key, alias, stable_id) VALUES (?,?,?,?,?)",
            (player, realm, key, name, stable_id),
        ).lastrowid
        connection.executemany(
            "INSERT OR IGNORE INTO user_numbers VALUES (?, '', ?)",
            [(login, user_id) for user_id, is_stable in user_ids if not is_stable],
        )


def _keep_portraits(connection: sqlite3.Connection) -> None:
    for player, text in connection.execute("SELECT id, CAST(options AS TEXT) FROM players").fetchall():
        try:
            options = json.loads(text)
            if options.get("portrait"):
                continue
        except (ValueError, AttributeError, RecursionError):
            continue  # damaged options are reported when that player calls
        options["portrait"] = _PORTRAITS[player % len(_PORTRAITS)]
        connection.execute("UPDATE players SET options = ? WHERE id = ?", (json.dumps(options), player))


def _type_notes(connection: sqlite3.Connection) -> None:
    """What a table had yet to tell each player was a sentence, and is now a kind with its figures."""
    for table, text in connection.execute("SELECT id, CAST(notes AS TEXT) FROM tables WHERE notes != '{}'").fetchall():
        try:
            notes = {player: _typed_note(str(sentence)) for player, sentence in json.loads(text).items()}
        except (ValueError, AttributeError, RecursionError):
            continue  # the table is mended when it is next used
        connection.execute("UPDATE tables SET notes = ? WHERE id = ?", (json.dumps(notes), table))


def _typed_note(sentence: str) -> dict[str, object]:
    for kind, pattern in _NOTE_KINDS.items():
        if found := re.match(pattern, sentence):
            figures = [int(figure.replace(",", "")) for figure in found.groups()]
            note: dict[str, object] = {"kind": kind, "figures": figures}
            if rest := sentence[found.end() :].strip():
                note["then"] = _typed_note(rest)
            return note
    return {"kind": "sentence", "figures": [], "text": sentence}


def _correct_misread_names(connection: sqlite3.Connection) -> None:
    """BJACK 1.0 read every drop file as CP437, so it stored a UTF-8 José as Jos├⌐."""
    candidates = "SELECT id, realm, CAST(name AS TEXT) FROM players WHERE realm != 'net' AND name GLOB '*[^ -~]*'"
    for player, realm, name in connection.execute(candidates).fetchall():
        if not (right := _as_utf8(name)):
            continue
        if connection.execute("SELECT 1 FROM players WHERE realm = ? AND key = ?", (realm, name_key(right))).fetchall():
            notice = f'"{name}" is a misreading of "{right}". Join the two with `bjack player merge`.'
            connection.execute("INSERT INTO notices (at, text) VALUES (strftime('%s', 'now'), ?)", (notice,))
        else:
            connection.execute("UPDATE players SET name = ?, key = ? WHERE id = ?", (right, name_key(right), player))


def _as_utf8(name: str) -> str:
    """Empty unless the name's CP437 bytes spell something in UTF-8."""
    try:
        text = codecs.getincrementaldecoder("utf-8")().decode(name.encode("cp437"))
    except UnicodeError:
        return ""
    is_chance = any("\u0700" <= char <= "\u07ff" for char in text) or unicodedata.combining(text[:1] or " ")
    if text.isascii() or is_chance or not text.isprintable():
        return ""
    return unicodedata.normalize("NFC", text).strip()
