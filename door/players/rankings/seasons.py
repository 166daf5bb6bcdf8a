"""The end of a season, and the hall of fame.

A season is won on the ladder. One that began in BJACK 2.0 or before is won by chips, and has a ladder champion too.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from door.engine.words import counted
from door.home.log import log
from door.players import ledger, news
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.names import Name, name_of
from door.players.rankings import calendar, ladder, standings
from door.store.transaction import Transaction

_CHAMPIONS = 3
_EVERYONE = -1


class Champion(NamedTuple):
    season: int
    started: date
    rank: int | None  # None for the top of the ladder, in a season that was won by chips
    name: Name
    score: int
    unit: str  # "point" or "chip"
    player: int


class SeasonEnding(NamedTuple):
    """How a season ended, for one who played in it."""

    season: int
    champions: list[Champion]
    was_won_by_chips: bool
    rank: int | None  # on the rich list. None for a guest, and for one who did not qualify
    ranked: int
    chips: int
    ladder_rank: int | None  # among the callers. None for one who played none of a ration
    ladder_points: int
    regulars_ahead: int | None  # on the ladder. None if they were not on it


def is_won_by_chips(tx: Transaction, season: int) -> bool:
    return bool(tx.value("SELECT is_won_by_chips FROM seasons WHERE id = ?", season))


def turn(tx: Transaction, today: date, min_rounds: int, starting_chips: int, regulars_points: Sequence[int]) -> None:
    """Honour the best, clear the ladder, reset every bankroll and start the next season. No chips may be in play."""
    season = calendar.current(tx).number
    _note_endings(tx, season, min_rounds, regulars_points)
    _honour(tx, season)
    ladder.clear(tx)
    ledger.reset_bankrolls(tx, starting_chips)
    tx.run("UPDATE players SET season_rounds = 0 WHERE season_rounds")
    log.info("season %d has ended", season)
    tx.run("UPDATE seasons SET ended = ? WHERE id = ?", today.isoformat(), season)
    tx.run("INSERT INTO seasons (started) VALUES (?)", today.isoformat())


def has_ending(tx: Transaction, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM season_endings WHERE player_id = ?", player))


def take_ending(tx: Transaction, player: int) -> SeasonEnding | None:
    """The earliest ending that the player has not been shown. It is given only once."""
    columns = ", ".join(f"CAST({column} AS INTEGER)" for column in SeasonEnding._fields[3:])
    row = tx.row(f"SELECT season_id, {columns} FROM season_endings WHERE player_id = ? ORDER BY season_id", player)
    if row is None:
        return None
    season, *finish = row
    tx.run("DELETE FROM season_endings WHERE player_id = ? AND season_id = ?", player, season)
    return SeasonEnding(season, hall_of_fame(tx, _EVERYONE, season), is_won_by_chips(tx, season), *finish)


def hall_of_fame(tx: Transaction, most: int, season: int | None = None) -> list[Champion]:
    """The latest season first."""
    rows = tx.rows(
        "SELECT season_id, started, rank, player_id, CAST(score AS INTEGER), unit FROM ("
        "  SELECT season_id, rank, player_id, ifnull(points, chips) AS score,"
        "    iif(points IS NULL, 'chip', 'point') AS unit FROM champions"
        "  UNION ALL SELECT season_id, NULL, player_id, points, 'point' FROM ladder_champions"
        "    JOIN players ON players.id = player_id WHERE NOT banned"
        ") JOIN seasons ON seasons.id = season_id WHERE season_id = ifnull(?, season_id)"
        " ORDER BY season_id DESC, rank NULLS LAST LIMIT ?",
        season,
        most,
    )
    return [
        Champion(number, calendar.start_date(tx, started), rank, name_of(tx, player), score, unit, player)
        for number, started, rank, player, score, unit in rows
    ]


def _note_endings(tx: Transaction, season: int, min_rounds: int, regulars_points: Sequence[int]) -> None:
    tx.run(
        "INSERT OR REPLACE INTO season_endings (player_id, season_id, rank, ranked, chips, rounds, rounds_needed)"
        " SELECT id, :season, rank, ranked, worth, season_rounds, :needed"
        f" FROM ({standings.all_who_played(min_rounds)})",
        season=season,
        needed=max(min_rounds, 1),
    )
    for rank, (player, points) in enumerate(ladder.ranking(tx, _EVERYONE), 1):
        ahead = sum(theirs > points for theirs in regulars_points) if regulars_points else None
        tx.run(
            "UPDATE season_endings SET ladder_rank = ?, ladder_points = ?, regulars_ahead = ?"
            " WHERE player_id = ? AND season_id = ?",
            rank,
            points,
            ahead,
            player,
            season,
        )


def _honour(tx: Transaction, season: int) -> None:
    best = [one for one in ladder.climbers(tx, _CHAMPIONS) if one.rung.points]
    if best:
        tallies.count(tx, best[0].player, [Deed.LADDER_TITLE])
    if is_won_by_chips(tx, season):
        _honour_by_chips(tx, season, best[:1])
        return
    for rank, (player, _, rung) in enumerate(best, 1):
        chips = ledger.chips_in_hand(tx, player)
        tx.run("INSERT INTO champions VALUES (?,?,?,?,?)", season, rank, player, chips, rung.points)
        if rank == 1:
            news.report(tx, player, f"season {season}", f"wins season {season} with {counted(rung.points, 'point')}.")


def _honour_by_chips(tx: Transaction, season: int, top_of_ladder: Sequence[ladder.Climber]) -> None:
    richest = "SELECT rank, player_id, chips FROM season_endings WHERE season_id = ? AND rank <= ?"
    for rank, player, chips in tx.rows(richest, season, _CHAMPIONS):
        tx.run("INSERT INTO champions VALUES (?,?,?,?,NULL)", season, rank, player, chips)
        if rank == 1:
            news.report(tx, player, f"season {season}", f"wins season {season} with {chips:,} chips.")
    for player, _, rung in top_of_ladder:
        tx.run("INSERT OR REPLACE INTO ladder_champions VALUES (?,?,?,?)", season, player, rung.points, rung.wins)
        news.report(tx, player, f"ladder {season}", f"ends season {season} on top of the ladder.")
