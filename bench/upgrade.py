"""How long the first start takes on a large database of format 1."""

import json
import os
import sqlite3
from contextlib import closing

from bench import targets
from bench.history import NUMBERS, fill_rounds
from bench.measure import seconds_taken
from door.store.formats import APPLICATION_ID, format1


def upgrade(bench):
    players, rounds = bench.size((10_000, 1_000_000), (1000, 100_000))
    bench.home.mkdir()
    with closing(sqlite3.connect(bench.home / "bjack.db")) as old, old:
        format1.upgrade(old)
        old.executescript(
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1; PRAGMA journal_mode = WAL"
        )
        fill_rounds(lambda sql, *values: old.execute(sql, values), players, rounds)
        for (player,) in old.execute(f"{NUMBERS} SELECT i FROM n", (players,)).fetchall():
            seed = os.urandom(32)
            old.execute(
                "INSERT INTO tables (owner_id, name, profile, rules, seed, decks, dealt, round, round_players, in_play)"
                " VALUES (?, 'the solo table', 'brainex', '{}', ?, 6, 0, ?, ?, 1)",
                (player, seed, json.dumps(["{}", seed.hex(), 0, [10], [1000], ""]), f"[{player}]"),
            )
    megabytes = (bench.home / "bjack.db").stat().st_size / 1e6
    seconds = seconds_taken(bench.report, "scores")
    yield f"{rounds:,} rounds, {players:,} tables, {megabytes:.0f} MB: {targets.UPGRADE.judge(seconds)}"
