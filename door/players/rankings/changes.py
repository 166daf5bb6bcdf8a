"""What has changed for a player since they last saw the lobby."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from door.players.names import Name, name_of
from door.players.rankings import ladder, standings
from door.store.transaction import Transaction

COLUMNS = "season_id, ahead, won_at, ladder_season_id, ladder_ahead"
_PASSERS_NAMED = 3


class RankSnapshot(NamedTuple):
    """Where a player stood. It is noted in the lobby, and the next call is compared with it."""

    season: int = 0  # 0 for a player with no rank among the first RANKS_SHOWN
    ahead: tuple[int, ...] = ()  # the players who ranked higher
    won_at: float = 0.0  # when their latest win of the daily shoe was announced
    ladder_season: int = 0  # as the first two, for the knockout's ladder
    ladder_ahead: tuple[int, ...] = ()


class Movement(NamedTuple):
    """In one ranking."""

    passers: tuple[Name, ...] = ()  # the nearest few
    passers_in_all: int = 0
    rank: int | None = None  # now
    climbed: int = 0  # places


class Changes(NamedTuple):
    season: Movement = Movement()
    ladder: Movement = Movement()
    has_won_daily: bool = False


def snapshot(tx: Transaction, player: int, season: int) -> RankSnapshot:
    won_at = tx.value("SELECT max(CAST(at AS REAL)) FROM news WHERE player_id = ? AND kind GLOB 'daily [0-9]*'", player)
    by_chips, by_points = _rankings(tx, player)
    return RankSnapshot(*_position(by_chips, player, season), won_at or 0.0, *_position(by_points, player, season))


def noted(tx: Transaction, player: int) -> RankSnapshot:
    """A damaged note counts as none, and the next one replaces it."""
    row = tx.row(f"SELECT {COLUMNS} FROM bearings WHERE player_id = ?", player)
    try:
        return decode(*row) if row else RankSnapshot()
    except (ValueError, TypeError, OverflowError, RecursionError):
        return RankSnapshot()


def decode(season: int, ahead: str, won_at: float, ladder_season: int, ladder_ahead: str) -> RankSnapshot:
    return RankSnapshot(int(season), _players(ahead), float(won_at), int(ladder_season), _players(ladder_ahead))


def note(tx: Transaction, player: int, now: RankSnapshot) -> None:
    tx.run(
        f"INSERT OR REPLACE INTO bearings (player_id, {COLUMNS}) SELECT id, ?,?,?,?,? FROM players WHERE id = ?",
        now.season,
        json.dumps(now.ahead),
        now.won_at,
        now.ladder_season,
        json.dumps(now.ladder_ahead),
        player,
    )


def between(tx: Transaction, player: int, before: RankSnapshot, now: RankSnapshot, season: int) -> Changes:
    by_chips, by_points = _rankings(tx, player)
    return Changes(
        _movement(tx, player, by_chips, before.ahead if before.season == season else None),
        _movement(tx, player, by_points, before.ladder_ahead if before.ladder_season == season else None),
        now.won_at > before.won_at,
    )


def _rankings(tx: Transaction, player: int) -> tuple[list[int], list[int]]:
    """By chips and by ladder points. Each is empty if the player has no part in it."""
    by_chips, by_points = [], []
    if not standings.rounds_to_qualify(tx, player):
        by_chips = [other for other, _ in standings.top(tx, standings.RANKS_SHOWN)]
    if ladder.has_played(tx, player):
        by_points = ladder.ranking(tx)
    return by_chips, by_points


def _position(ranking: list[int], player: int, season: int) -> tuple[int, tuple[int, ...]]:
    if player not in ranking:
        return 0, ()
    return season, tuple(ranking[: ranking.index(player)])


def _movement(tx: Transaction, player: int, ranking: list[int], were_ahead: Sequence[int] | None) -> Movement:
    rank, ahead = None, ranking
    if player in ranking:
        ahead = ranking[: ranking.index(player)]
        rank = len(ahead) + 1
    if were_ahead is None or not ranking:
        return Movement(rank=rank)
    passers = [other for other in reversed(ahead) if other not in were_ahead]
    return Movement(
        passers=tuple(name_of(tx, other) for other in passers[:_PASSERS_NAMED]),
        passers_in_all=len(passers),
        rank=rank,
        climbed=max(len(were_ahead) - len(ahead), 0),
    )


def _players(stored: str) -> tuple[int, ...]:
    return tuple(map(int, json.loads(stored)))
