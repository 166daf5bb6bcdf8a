"""Seasons, and the hall of fame."""

from datetime import date, timedelta
from typing import NamedTuple

from door.home.log import log
from door.players import ledger, news, standings
from door.players.names import Name, name_of
from door.store.transaction import Transaction

_CHAMPIONS = 3
_MONTHS = {"monthly": 1, "quarterly": 3, "yearly": 12}


class Season(NamedTuple):
    number: int
    started: date
    last_day: date | None


class Champion(NamedTuple):
    season: int
    started: date
    rank: int
    name: Name
    chips: int


def current(tx: Transaction) -> Season:
    number, text = tx.row("SELECT id, started FROM seasons ORDER BY id DESC LIMIT 1")
    started = _start_date(tx, text)
    following = _next_start(started, tx.settings.season)
    return Season(number, started, following and following - timedelta(days=1))


def with_leaders(tx: Transaction, most: int) -> tuple[Season, list[standings.Standing]]:
    return current(tx), standings.leaders(tx, most)


def open_first(tx: Transaction, today: date) -> None:
    tx.run("INSERT INTO seasons (started) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM seasons)", today.isoformat())


def is_over(tx: Transaction, today: date) -> bool:
    last_day = current(tx).last_day
    return last_day is not None and today > last_day


def turn(tx: Transaction, today: date) -> None:
    """Honour the best, reset every bankroll and start the next season. No chips may be in play."""
    season = current(tx)
    for rank, (player, chips) in enumerate(standings.top(tx, _CHAMPIONS), 1):
        tx.run("INSERT INTO champions VALUES (?,?,?,?)", season.number, rank, player, chips)
        if rank == 1:
            news.report(tx, player, f"season {season.number}", f"wins season {season.number} with {chips:,} chips.")
    ledger.reset_bankrolls(tx, tx.settings.starting_chips)
    tx.run("UPDATE players SET season_rounds = 0 WHERE season_rounds")
    log.info("season %d has ended", season.number)
    tx.run("UPDATE seasons SET ended = ? WHERE id = ?", today.isoformat(), season.number)
    tx.run("INSERT INTO seasons (started) VALUES (?)", today.isoformat())


def hall_of_fame(tx: Transaction, most: int) -> list[Champion]:
    rows = tx.rows(
        "SELECT season_id, started, rank, player_id, chips FROM champions JOIN seasons ON seasons.id = season_id"
        " ORDER BY season_id DESC, rank LIMIT ?",
        most,
    )
    return [
        Champion(season, _start_date(tx, started), rank, name_of(tx, player), chips)
        for season, started, rank, player, chips in rows
    ]


def _start_date(tx: Transaction, stored: str) -> date:
    """One that is damaged counts as today, so the season goes on until the sysop ends it. `bjack check` reports it."""
    try:
        return date.fromisoformat(stored)
    except (ValueError, TypeError):
        return date.fromtimestamp(tx.now)


def _next_start(started: date, length: str) -> date | None:
    if length == "never":
        return None
    if length == "weekly":
        return started + timedelta(days=7 - started.weekday())
    months = _MONTHS[length]
    years, month = divmod((started.month - 1) // months * months + months, 12)
    return date(started.year + years, month + 1, 1)
