"""The callers' points in a league of boards, whose seasons and ration are its hub's and not this board's.

`league_days` is kept on every board, so that one which joins in mid-season brings what has been played.
`league_points` has its totals, and only in a league. A day is a date's ordinal.
"""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from door.home.settings import SEASON_LENGTHS
from door.players.rankings import calendar
from door.store.faults import UNREADABLE, whole_number
from door.store.transaction import Transaction

LENGTHS = tuple(length for length in SEASON_LENGTHS if length != "never")
FIRST_DAY, LAST_DAY = date(1960, 1, 1).toordinal(), date(9000, 1, 1).toordinal()  # that a clock may show


class LeagueSeason(NamedTuple):
    first_day: int
    last_day: int

    @property
    def best_days(self) -> int:
        return calendar.days_that_count(self.last_day - self.first_day + 1)


@lru_cache(maxsize=1024)
def season_on(day: int, length: str) -> LeagueSeason:
    started = calendar.aligned_start(date.fromordinal(day), length)
    following = calendar.next_start(started, length)
    assert following
    return LeagueSeason(started.toordinal(), following.toordinal() - 1)


def begin_day(tx: Transaction, player: int, day: int) -> None:
    tx.run("INSERT OR IGNORE INTO league_days (player_id, day, began) VALUES (?,?,?)", player, day, tx.now)


def enter_knockout(tx: Transaction, player: int, day: int, points: int) -> None:
    add = "UPDATE league_days SET knockouts = ltrim(knockouts || ' ' || ?) WHERE player_id = ? AND day = ?"
    tx.run(add, points, player, day)
    _recount(tx, player)


def enter_shoe(tx: Transaction, player: int, day: int, points: int) -> None:
    tx.run("UPDATE league_days SET shoe = ? WHERE player_id = ? AND day = ?", points, player, day)
    _recount(tx, player)


def move_day(tx: Transaction, day: int, onto: int) -> None:
    """For a day that a wrong clock opened. As on the board's own ladder, the better part of each ration stands."""
    for player in tx.column("SELECT player_id FROM league_days WHERE day = ?", day):
        both = "FROM league_days WHERE player_id = ? AND day IN (?,?)"
        found = tx.rows(f"SELECT CAST(knockouts AS BLOB), {whole_number('shoe')} {both}", player, day, onto)
        knockouts = max((_each_knockout(stored) for stored, _ in found), key=sum)
        tx.run(f"DELETE {both}", player, day, onto)
        tx.run(
            "INSERT INTO league_days VALUES (?,?,?,?,?)",
            player,
            onto,
            tx.now,
            " ".join(map(str, knockouts)),
            max(shoe for _, shoe in found),
        )
        _recount(tx, player)


def merge_days(tx: Transaction, player: int, into: int) -> None:
    """Of two rations on one day, that which was begun first counts."""
    tx.run(
        "INSERT INTO league_days SELECT ?, day, began, knockouts, shoe FROM league_days WHERE player_id = ?"
        " ON CONFLICT (player_id, day) DO UPDATE SET (began, knockouts, shoe) ="
        " (excluded.began, excluded.knockouts, excluded.shoe) WHERE excluded.began < began",
        into,
        player,
    )
    _recount(tx, into)


def forget_before(tx: Transaction, day: int) -> None:
    tx.run("DELETE FROM league_days WHERE day < ?", day)
    tx.run("DELETE FROM league_points WHERE first_day < ?", day)


def recount_all(tx: Transaction) -> None:
    """When the league's terms change, or the board joins or leaves."""
    tx.run("DELETE FROM league_points")
    for player in tx.column("SELECT DISTINCT player_id FROM league_days"):
        _recount(tx, player)


def _recount(tx: Transaction, player: int) -> None:
    ration = _ration(tx)
    if ration is None:
        return
    length, entries = ration
    earned: dict[LeagueSeason, list[tuple[int, int]]] = defaultdict(list)
    for day, knockouts, shoe in tx.rows(
        f"SELECT day, CAST(knockouts AS BLOB), {whole_number('shoe')} FROM league_days"
        " WHERE player_id = ? AND typeof(day) = 'integer' AND day BETWEEN ? AND ? ORDER BY day",
        player,
        FIRST_DAY,
        LAST_DAY,
    ):
        if points := sum(_each_knockout(knockouts)[:entries]) + shoe:
            earned[season_on(day, length)].append((day, points))
    tx.run("DELETE FROM league_points WHERE player_id = ?", player)
    for season, played in earned.items():
        best = sorted(played, key=lambda one: -one[1])[: season.best_days]
        tx.run(
            "INSERT INTO league_points VALUES (?,?,?,?)",
            player,
            season.first_day,
            sum(points for _, points in best),
            max(day for day, _ in best) - season.first_day,
        )


def _ration(tx: Transaction) -> tuple[str, int] | None:
    """The league's length of season and its entries a day. Damaged terms are mended by the next exchange."""
    stored = tx.value("SELECT CAST(terms AS BLOB) FROM league")
    with suppress(*UNREADABLE):
        terms = json.loads(stored)
        if terms["season"] in LENGTHS:
            return terms["season"], int(terms["entries_a_day"])
    return None


def _each_knockout(stored: bytes) -> list[int]:
    return [int(figure) for figure in stored.split() if figure.isdigit() and len(figure) < 9]


def is_in_league(tx: Transaction) -> bool:
    return bool(tx.value("SELECT 1 FROM league"))
