"""Format 2: every game's table is a row of `tables`, and its round is a snapshot.

A record that cannot be read is carried over as it is. `bjack check` then reports it, and the table's next
use calls that round off, so that it never stops the upgrade.
"""

import json
import sqlite3
from collections import Counter
from contextlib import suppress
from typing import Any

from door.store.faults import DamagedRecord, decoding
from door.store.formats.dealer1 import snapshot_of

_TABLES = """
CREATE TABLE new_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so a stamp from one table fits no other
    game TEXT NOT NULL,
    owner_id INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL for a shared table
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
    round TEXT,  -- unused
    UNIQUE (owner_id, game)
);
INSERT INTO new_tables (id, game, owner_id, name, number, profile, rules, seed, decks, dealt, round_number,
        round_players, in_play, deadline, changes)
    SELECT id, CASE WHEN owner_id IS NULL THEN 'shared' ELSE 'solo' END, owner_id, name, number, profile, rules, seed,
        decks, dealt, round_number, round_players, in_play, deadline, changes
    FROM tables;
DROP TABLE tables;
ALTER TABLE new_tables RENAME TO tables;
CREATE INDEX tables_in_play ON tables (id) WHERE in_play;

ALTER TABLE daily_entries RENAME TO old_daily_entries;
CREATE TABLE daily_entries (
    day_id INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    deals INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    finished REAL,
    PRIMARY KEY (day_id, player_id)
);
INSERT INTO daily_entries SELECT day_id, player_id, deals, stack, finished FROM old_daily_entries;
DROP TABLE old_daily_entries;
CREATE INDEX daily_entries_by_player ON daily_entries (player_id);
CREATE INDEX daily_entries_ranked ON daily_entries (day_id, stack DESC, finished) WHERE finished IS NOT NULL;

ALTER TABLE players ADD COLUMN namesake INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_oddly_named ON players (realm) WHERE (name GLOB '*[^ -~]*' OR name GLOB '*[([{+]*');
ALTER TABLE user_ids ADD COLUMN is_stable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN idle_since REAL NOT NULL DEFAULT 0;

CREATE TABLE season_endings (  -- how a player finished a season, until they have been shown it
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    season_id INTEGER NOT NULL REFERENCES seasons,
    rank INTEGER,  -- NULL for a player who was not ranked
    ranked INTEGER NOT NULL,  -- how many were
    chips INTEGER NOT NULL,
    PRIMARY KEY (player_id, season_id)
) WITHOUT ROWID;

DROP TABLE handhelds;
CREATE TABLE handhelds (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    is_on INTEGER NOT NULL,
    stage TEXT NOT NULL,
    bettor INTEGER NOT NULL,
    bets TEXT NOT NULL
);
"""
# Each handheld's finished shoes become its table's. `finished_shoes.handheld_id` is then unused.
_AFTER_HANDHELDS = """
UPDATE finished_shoes SET table_id = (SELECT id FROM tables WHERE owner_id = handheld_id AND game = 'handheld')
    WHERE handheld_id IS NOT NULL;
DELETE FROM finished_shoes WHERE handheld_id IS NOT NULL AND table_id IS NULL;
UPDATE finished_shoes SET handheld_id = NULL WHERE handheld_id IS NOT NULL;
"""

# The house regulars. Those at a table are in its `stacks`.
_REGULARS = """
CREATE TABLE rivalries (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    regular TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    player_ahead INTEGER NOT NULL,
    regular_ahead INTEGER NOT NULL,
    PRIMARY KEY (player_id, regular)
) WITHOUT ROWID
"""

# Careers. Lifetime records and champions already last for ever, so a career reads them where they are.
# Days are forgotten in time, so their finishes and crowns are counted here.
_CAREER = """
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

# What a daily shoe is measured against: the regulars' marks, and each attempt's bets.
_DAILY = """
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

# Who qualifies in a season, the wall, and what changed since a last call.
_WALL = """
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

# The knockout's ladder.
_LADDER = """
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

# Callers' seats in knockouts. The tournament itself is in its table's `stacks`.
_KNOCKOUT = """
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

# How well each player plays. Rounds from format 1 are summed like any other.
_REVIEW = """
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

# The counting course: personal bests, and the questions to ask again.
_COUNTING = """
CREATE TABLE counting_bests (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    step TEXT NOT NULL,
    form TEXT NOT NULL,  -- a way of doing the step, such as in pairs
    score INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    passed INTEGER NOT NULL,  -- by any set, not only the best
    PRIMARY KEY (player_id, step, form)
) WITHOUT ROWID;
CREATE TABLE counting_mistakes (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    step TEXT NOT NULL,
    question TEXT NOT NULL,  -- a JSON list of whole numbers, from which the step can ask it again
    owed INTEGER NOT NULL,  -- right answers, before it is mended
    at REAL NOT NULL,
    PRIMARY KEY (player_id, step, question)
) WITHOUT ROWID
"""

# Each student's place in the first lesson, and the rules that they study.
_STUDENTS = """
CREATE TABLE students (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hands_done INTEGER NOT NULL,  -- in the lesson that is under way
    has_graduated INTEGER NOT NULL,
    rules_key TEXT NOT NULL  -- names a profile or a shared table, or is empty for the house's rules
)
"""

# What lets a browser come back without a password.
_WEB = """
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

# What the sysop is told about each call.
_CALLS = """
ALTER TABLE calls ADD COLUMN began REAL;
ALTER TABLE calls ADD COLUMN via TEXT;
ALTER TABLE calls ADD COLUMN node INTEGER;
ALTER TABLE calls ADD COLUMN address TEXT;
ALTER TABLE calls ADD COLUMN room TEXT NOT NULL DEFAULT 'lobby';
"""


def upgrade(connection: sqlite3.Connection) -> None:
    execute = connection.execute
    rounds = execute("SELECT id, round FROM tables WHERE round IS NOT NULL").fetchall()
    handhelds = execute("SELECT player_id, state FROM handhelds").fetchall()
    attempts = execute(
        "SELECT player_id, rules, seed, deals, stack, round FROM daily_entries JOIN days ON days.id = day_id"
        " WHERE day_id = (SELECT max(id) FROM days)"
    ).fetchall()
    _run_script(connection, _TABLES)
    for table, round in rounds:
        execute("UPDATE tables SET snapshot = ? WHERE id = ?", (_snapshot(round), table))
    for attempt in attempts:
        _add_daily_table(connection, *attempt)
    for handheld in handhelds:
        _add_handheld(connection, *handheld)
    _number_namesakes(connection)
    _run_script(connection, _AFTER_HANDHELDS)
    for script in (_REGULARS, _CAREER, _DAILY, _WALL, _LADDER, _KNOCKOUT, _REVIEW, _COUNTING, _STUDENTS, _WEB, _CALLS):
        _run_script(connection, script)


def _run_script(connection: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";\n"):  # `executescript` would commit
        connection.execute(statement)


def _number_namesakes(connection: sqlite3.Connection) -> None:
    """Long aliases that differ only past their 30th character were shown alike."""
    seen = Counter[tuple[object, str]]()
    for player, realm, name in connection.execute("SELECT id, realm, name FROM players ORDER BY id").fetchall():
        shown = realm, str(name).casefold()
        seen[shown] += 1
        if seen[shown] > 1:
            connection.execute("UPDATE players SET namesake = ? WHERE id = ?", (seen[shown], player))


def _snapshot(round: Any) -> str:
    with suppress(DamagedRecord), decoding("a round"):
        return snapshot_of(round)
    return f"unreadable {round}"


def _table_columns(rules: Any, in_hand: list[int], holders: list[int], round: Any) -> dict[str, object]:
    """For a table with its own stacks. What a holder has staked is what they had before the round, less in hand."""
    snapshot = round and _snapshot(round)
    in_play = bool(snapshot) and not snapshot.endswith('"over"]}')
    decks = 0
    before = {}
    with suppress(DamagedRecord), decoding("a table"):
        decks = int(json.loads(rules).get("decks", 6))
        if in_play:
            before = dict(zip(holders, map(int, json.loads(round)[4]), strict=True))
    stacks = json.dumps([[chips, before.get(holder, chips) - chips] for holder, chips in enumerate(in_hand)])
    columns = {"rules": rules, "decks": decks, "stacks": stacks, "snapshot": snapshot, "in_play": in_play}
    return columns | {"round_players": json.dumps(holders)}


def _add_table(connection: sqlite3.Connection, **columns: object) -> int | None:
    names = ", ".join(columns)
    marks = ", ".join(f":{name}" for name in columns)
    return connection.execute(f"INSERT INTO tables (profile, {names}) VALUES ('', {marks})", columns).lastrowid


def _add_daily_table(connection: sqlite3.Connection, player: int, *attempt: Any) -> None:
    rules, seed, deals, stack, round = attempt
    columns = _table_columns(rules, [stack if isinstance(stack, int) else 0], [0], round)
    _add_table(
        connection, game="daily", owner_id=player, name="the daily shoe", seed=seed, round_number=deals, **columns
    )


def _add_handheld(connection: sqlite3.Connection, player: int, state: Any) -> None:
    try:
        with decoding("a handheld"):
            old = json.loads(state)
            columns = _table_columns(str(old["rules"]), list(map(int, old["points"])), old["seats"], old["round"])
            columns |= {"seed": bytes.fromhex(old["seed"]), "dealt": int(old["dealt"]), "step": int(old["presses"])}
            panel = bool(old["on"]), str(old["stage"]), int(old["bettor"]), json.dumps(old["bets"])
    except DamagedRecord:
        columns = {"rules": "", "seed": b"", "decks": 0, "snapshot": f"unreadable {state}"}
        panel = True, "new", 0, "[]"
    table = _add_table(connection, game="handheld", owner_id=player, name="the handheld", **columns)
    connection.execute("INSERT INTO handhelds VALUES (?,?,?,?,?)", (table, *panel))
