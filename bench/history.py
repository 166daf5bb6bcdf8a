"""Fills a database with a long history."""

import time
from contextlib import closing
from datetime import date

from door.games.upkeep import dailybackup, opening
from door.home.folder import Home
from door.home.settings import load_settings
from door.players.career.deeds import Deed
from door.players.career.honours import BADGES
from door.store.database import Database

NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
_REPLAY = '{"rules": {}, "cards": "KS 9H KC 9D", "bets": [10], "chips": [1000], "moves": "S"}'
_BADGES_EACH = 12


def fill(board, players, rounds):
    """Players P1, P2 and so on, each with a career, a rung of the ladder and, but for a few, a knockout."""
    home = Home(board.home)
    with closing(Database(home, load_settings(home), create=True)) as database:
        with database.writing() as tx:
            opening.open_for_play(tx)
            fill_rounds(tx.run, players, rounds)
            _fill_careers(tx)
            tx.run("UPDATE players SET chips = 10000 + id WHERE id <= 50")  # so that P7 ranks alike at any size
            tx.run("UPDATE ladder SET points = 1000 + player_id WHERE player_id <= 50")
        caller = board.door("P1").enter_lobby()
        caller.press("k", r"\[Enter\] Start")
        caller.press("\r", r"\[Enter\] Deal")
        caller.hang_up()
        with database.writing() as tx:
            _copy_knockout(tx)
    dailybackup.make(home, date.today().isoformat())  # or every launch would begin the day's backup again


def fill_rounds(run, players, rounds):
    """Only what format 1 has too. A quarter of the players have too few rounds this season for a rank."""
    run(
        f"{NUMBERS} INSERT INTO players (realm, key, name, joined, last_call, chips, rounds, season_rounds)"
        " SELECT 'bbs', 'p' || i, 'P' || i, 0, 1, 2000 + i * 7919 % 5000, 100, iif(i % 4, 100, 10) FROM n",
        players,
    )
    run(
        f"{NUMBERS} INSERT INTO rounds (player_id, at, place, seat, net, worth, replay)"
        " SELECT 1 + i % ?, ?, 'the solo table', 0, 10, 1000, ? FROM n",
        *(rounds, players, time.time(), _REPLAY),
    )
    run(
        f"{NUMBERS} INSERT INTO ledger (player_id, at, amount, reason) SELECT 1 + i % ?, ?, 10, 'stake' FROM n",
        *(2 * rounds, players, time.time()),
    )


def _fill_careers(tx):
    tx.run("INSERT INTO careers (player_id, skill, best_skill) SELECT id, 50, 50 FROM players")
    for deed in Deed:
        tx.run("INSERT INTO tallies (player_id, deed, total) SELECT id, ?, 5 FROM players", str(deed))
    for badge in BADGES[:_BADGES_EACH]:
        tx.run("INSERT INTO honours_told SELECT id, ? FROM players", badge.name)
    tx.run("INSERT INTO ladder SELECT id, id * 7919 % 500, 30, id % 10, id, 0 FROM players")
    tx.run(
        "INSERT INTO ladder_days SELECT player_id, CAST(julianday('now') - 1721424.5 AS INTEGER) - 1, 0, points, 0"
        " FROM ladder"
    )
    tx.run("INSERT INTO ladder_entries SELECT id, (SELECT max(id) FROM days), 1 FROM players")
    tx.run(
        "INSERT INTO daily_entries SELECT (SELECT max(id) FROM days), id, 20, chips, ?, NULL, 0, 0, id % 9, id % 21"
        " FROM players WHERE id > 9",
        tx.now,
    )
    tx.run(
        "INSERT INTO news (player_id, at, kind, text) SELECT id, ?, 'knockout 0', 'wins a knockout.' FROM players",
        tx.now,
    )


def _copy_knockout(tx):
    """A finished knockout leaves only its points, so the most that there can be is one unfinished for each player."""
    table, seat = tx.row("SELECT table_id, seat FROM knockout_seats")
    columns = ", ".join(tx.column("SELECT name FROM pragma_table_info('tables') WHERE name != 'id'"))
    for player in tx.column("SELECT id FROM players WHERE id > 9"):
        copy = tx.insert(f"INSERT INTO tables ({columns}) SELECT {columns} FROM tables WHERE id = ?", table)
        tx.run("INSERT INTO knockout_seats VALUES (?, ?, ?, NULL, 0, NULL, 0)", copy, seat, player)
