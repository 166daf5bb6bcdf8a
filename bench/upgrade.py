"""How long the first start takes on a large database of format 1."""

import json
import os
import sqlite3
import time
from contextlib import closing

from bench.scale import NUMBERS, fill_history
from door.store.formats import APPLICATION_ID, format1

PLAYERS, ROUNDS = 10_000, 1_000_000


def upgrade(board):
    board.home.mkdir()
    with closing(sqlite3.connect(board.home / "bjack.db")) as old, old:
        format1.upgrade(old)
        old.executescript(
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1; PRAGMA journal_mode = WAL"
        )
        fill_history(lambda sql, *values: old.execute(sql, values), PLAYERS, ROUNDS)
        for (player,) in old.execute(f"{NUMBERS} SELECT i FROM n", (PLAYERS,)).fetchall():
            seed = os.urandom(32)
            old.execute(
                "INSERT INTO tables (owner_id, name, profile, rules, seed, decks, dealt, round, round_players, in_play)"
                " VALUES (?, 'the solo table', 'brainex', '{}', ?, 6, 0, ?, ?, 1)",
                (player, seed, json.dumps(["{}", seed.hex(), 0, [10], [1000], ""]), f"[{player}]"),
            )
    megabytes, start = (board.home / "bjack.db").stat().st_size / 1e6, time.perf_counter()
    board.report("scores")
    yield f"{ROUNDS:,} rounds, {PLAYERS:,} tables, {megabytes:.0f} MB: {time.perf_counter() - start:.1f} s (target 60)"
