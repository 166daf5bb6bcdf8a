"""Format 2: every game's table is a row of `tables`, and its round is a snapshot.

A record that cannot be read is carried over as it is. `bjack check` then reports it, and the table's next
use calls that round off, so that it never stops the upgrade.

A 1.0 door that is still running refuses its next write, but does not check before a read. The columns
marked "for 1.0" are always NULL, and only keep those reads from failing.
"""

import json
import sqlite3
from collections import Counter
from contextlib import suppress
from typing import Any

from door.store.faults import DamagedRecord, decoding
from door.store.formats import (
    format2_calls,
    format2_career,
    format2_counting,
    format2_daily,
    format2_knockout,
    format2_ladder,
    format2_regulars,
    format2_review,
    format2_students,
    format2_wall,
    format2_web,
)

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
    round TEXT,  -- for 1.0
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
# Each handheld's finished shoes become its table's. `finished_shoes.handheld_id` stays for 1.0.
_AFTER_HANDHELDS = """
UPDATE finished_shoes SET table_id = (SELECT id FROM tables WHERE owner_id = handheld_id AND game = 'handheld')
    WHERE handheld_id IS NOT NULL;
DELETE FROM finished_shoes WHERE handheld_id IS NOT NULL AND table_id IS NULL;
UPDATE finished_shoes SET handheld_id = NULL WHERE handheld_id IS NOT NULL;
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
    for part in (
        format2_regulars,
        format2_career,
        format2_daily,
        format2_wall,
        format2_ladder,
        format2_knockout,
        format2_review,
        format2_counting,
        format2_students,
        format2_web,
        format2_calls,
    ):
        _run_script(connection, part.STATEMENTS)


def _run_script(connection: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";\n"):  # `executescript` would commit
        connection.execute(statement)


def _number_namesakes(connection: sqlite3.Connection) -> None:
    """Long aliases that differ only past their 30th character were shown alike."""
    seen = Counter[tuple[object, str]]()
    for player, realm, name in connection.execute("SELECT id, realm, name FROM players ORDER BY id").fetchall():
        seen[shown := (realm, str(name).casefold())] += 1
        if seen[shown] > 1:
            connection.execute("UPDATE players SET namesake = ? WHERE id = ?", (seen[shown], player))


def _snapshot(round: Any) -> str:
    from door.store.formats.dealer1 import snapshot_of  # a new database has no use for it

    with suppress(DamagedRecord), decoding("a round"):
        return snapshot_of(round)
    return f"unreadable {round}"


def _table_columns(rules: Any, in_hand: list[int], holders: list[int], round: Any) -> dict[str, object]:
    """For a table with its own stacks. What a holder has staked is what they had before the round, less in hand."""
    snapshot = round and _snapshot(round)
    in_play = bool(snapshot) and not snapshot.endswith('"over"]}')
    decks, before = 0, {}
    with suppress(DamagedRecord), decoding("a table"):
        decks = int(json.loads(rules).get("decks", 6))
        before = dict(zip(holders, map(int, json.loads(round)[4]), strict=True)) if in_play else {}
    stacks = json.dumps([[chips, before.get(holder, chips) - chips] for holder, chips in enumerate(in_hand)])
    columns = {"rules": rules, "decks": decks, "stacks": stacks, "snapshot": snapshot, "in_play": in_play}
    return columns | {"round_players": json.dumps(holders)}


def _add_table(connection: sqlite3.Connection, **columns: object) -> int | None:
    names, marks = ", ".join(columns), ", ".join(f":{name}" for name in columns)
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
