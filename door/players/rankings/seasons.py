"""Seasons, and the hall of fame."""

from datetime import date, timedelta
from typing import NamedTuple

from door.home.log import log
from door.players import ledger, news
from door.players.names import Name, name_of
from door.players.rankings import ladder, standings
from door.store.transaction import Transaction

_CHAMPIONS = 3
_MONTHS = {"monthly": 1, "quarterly": 3, "yearly": 12}


class Season(NamedTuple):
    number: int
    started: date
    last_day: date | None

    def days_left(self, today: date) -> int | None:
        """Counting today. A season that is overdue ends at the next write, so it counts as on its last day."""
        if self.last_day is None:
            return None
        return max((self.last_day - today).days + 1, 1)


class Champion(NamedTuple):
    season: int
    started: date
    rank: int
    name: Name
    chips: int


class KnockoutChampion(NamedTuple):
    season: int
    started: date
    name: Name
    points: int


class SeasonEnding(NamedTuple):
    """How a season ended, for one who played in it."""

    season: int
    champions: list[Champion]
    knockout_champion: KnockoutChampion | None
    rank: int | None  # None for a guest, and for one who did not qualify
    ranked: int
    chips: int
    rounds: int
    rounds_needed: int
    ladder_rank: int | None  # None for one who played no ranked knockout
    ladder_points: int


class SeasonRace(NamedTuple):
    """How the season stands."""

    season: Season
    contenders: list[standings.Standing]
    rounds_needed: int


def current(tx: Transaction) -> Season:
    number, text = tx.row("SELECT id, started FROM seasons ORDER BY id DESC LIMIT 1")
    started = _start_date(tx, text)
    following = _next_start(started, tx.settings.season)
    return Season(number, started, following and following - timedelta(days=1))


def race(tx: Transaction, most: int) -> SeasonRace:
    return SeasonRace(current(tx), standings.contenders(tx, most), standings.rounds_needed(tx))


def open_first(tx: Transaction, today: date) -> None:
    tx.run("INSERT INTO seasons (started) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM seasons)", today.isoformat())


def is_over(tx: Transaction, today: date, length: str) -> bool:
    following = _next_start(current(tx).started, length)
    return following is not None and today >= following


def turn(tx: Transaction, today: date, min_rounds: int, starting_chips: int) -> None:
    """Honour the best who qualified, reset every bankroll and start the next season. No chips may be in play."""
    season = current(tx)
    tx.run(
        "INSERT OR REPLACE INTO season_endings (player_id, season_id, rank, ranked, chips, rounds, rounds_needed)"
        " SELECT id, :season, rank, ranked, worth, season_rounds, :needed"
        f" FROM ({standings.ALL_WHO_PLAYED})",
        season=season.number,
        needed=max(min_rounds, 1),
    )
    best = "SELECT rank, player_id, chips FROM season_endings WHERE season_id = ? AND rank <= ?"
    for rank, player, chips in tx.rows(best, season.number, _CHAMPIONS):
        tx.run("INSERT INTO champions VALUES (?,?,?,?)", season.number, rank, player, chips)
        if rank == 1:
            news.report(tx, player, f"season {season.number}", f"wins season {season.number} with {chips:,} chips.")
    ladder.close_season(tx, season.number)
    ledger.reset_bankrolls(tx, starting_chips)
    tx.run("UPDATE players SET season_rounds = 0 WHERE season_rounds")
    log.info("season %d has ended", season.number)
    tx.run("UPDATE seasons SET ended = ? WHERE id = ?", today.isoformat(), season.number)
    tx.run("INSERT INTO seasons (started) VALUES (?)", today.isoformat())


def has_ending(tx: Transaction, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM season_endings WHERE player_id = ?", player))


def take_ending(tx: Transaction, player: int) -> SeasonEnding | None:
    """The earliest ending that the player has not been shown. It is given only once."""
    row = tx.row(
        "SELECT season_id, CAST(rank AS INTEGER), CAST(ranked AS INTEGER), CAST(chips AS INTEGER),"
        " CAST(rounds AS INTEGER), CAST(rounds_needed AS INTEGER), CAST(ladder_rank AS INTEGER),"
        " CAST(ladder_points AS INTEGER) FROM season_endings WHERE player_id = ? ORDER BY season_id",
        player,
    )
    if row is None:
        return None
    season, *finish = row
    tx.run("DELETE FROM season_endings WHERE player_id = ? AND season_id = ?", player, season)
    knockout_champion = next(iter(_knockout_champions(tx, "AND season_id = ?", season)), None)
    return SeasonEnding(season, _champions(tx, "WHERE season_id = ? ORDER BY rank", season), knockout_champion, *finish)


def hall_of_fame(tx: Transaction, most: int) -> list[Champion | KnockoutChampion]:
    """The latest season first, with its knockout champion after its best three."""
    honoured: list[Champion | KnockoutChampion] = [
        *_champions(tx, "ORDER BY season_id DESC, rank LIMIT ?", most),
        *_knockout_champions(tx, "ORDER BY season_id DESC LIMIT ?", most),
    ]
    return sorted(honoured, key=lambda one: -one.season)[:most]


def _champions(tx: Transaction, which: str, value: int) -> list[Champion]:
    rows = tx.rows(
        "SELECT season_id, started, rank, player_id, chips FROM champions JOIN seasons ON seasons.id = season_id"
        f" {which}",
        value,
    )
    return [
        Champion(season, _start_date(tx, started), rank, name_of(tx, player), chips)
        for season, started, rank, player, chips in rows
    ]


def _knockout_champions(tx: Transaction, which: str, value: int) -> list[KnockoutChampion]:
    rows = tx.rows(
        "SELECT season_id, started, player_id, CAST(points AS INTEGER) FROM ladder_champions"
        f" JOIN seasons ON seasons.id = season_id JOIN players ON players.id = player_id WHERE NOT banned {which}",
        value,
    )
    return [
        KnockoutChampion(season, _start_date(tx, started), name_of(tx, player), points)
        for season, started, player, points in rows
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
