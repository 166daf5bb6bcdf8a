"""What has changed for a player since they last saw the lobby."""

import json
from typing import NamedTuple

from door.players import standings
from door.players.names import Name, name_of
from door.store.transaction import Transaction

_PASSERS_NAMED = 3


class Bearings(NamedTuple):
    """Where a player stood. It is noted in the lobby, and the next call is compared with it."""

    season: int = 0  # 0 for a player with no rank among the first RANKS_SHOWN
    ahead: tuple[int, ...] = ()  # the players who ranked higher
    won_at: float = 0.0  # when their latest win of the daily shoe was announced


class Changes(NamedTuple):
    passers: tuple[Name, ...] = ()  # the nearest few
    passers_in_all: int = 0
    rank: int | None = None  # now
    climbed: int = 0  # places
    has_won_daily: bool = False


def bearings(tx: Transaction, player: int, season: int) -> Bearings:
    won_at = tx.value("SELECT max(CAST(at AS REAL)) FROM news WHERE player_id = ? AND kind GLOB 'daily [0-9]*'", player)
    ranking = [] if standings.rounds_to_qualify(tx, player) else _ranking(tx)
    if player not in ranking:
        return Bearings(won_at=won_at or 0.0)
    return Bearings(season, tuple(ranking[: ranking.index(player)]), won_at or 0.0)


def noted(tx: Transaction, player: int) -> Bearings:
    """A damaged note counts as none, and the next one replaces it."""
    row = tx.row("SELECT season_id, ahead, won_at FROM bearings WHERE player_id = ?", player)
    try:
        return decode(*row) if row else Bearings()
    except (ValueError, TypeError, OverflowError, RecursionError):
        return Bearings()


def decode(season: int, ahead: str, won_at: float) -> Bearings:
    return Bearings(int(season), tuple(map(int, json.loads(ahead))), float(won_at))


def note(tx: Transaction, player: int, now: Bearings) -> None:
    tx.run(
        "INSERT OR REPLACE INTO bearings (player_id, season_id, ahead, won_at)"
        " SELECT id, ?, ?, ? FROM players WHERE id = ?",
        *(now.season, json.dumps(now.ahead), now.won_at, player),
    )


def between(tx: Transaction, player: int, before: Bearings, now: Bearings, season: int) -> Changes:
    has_won_daily = now.won_at > before.won_at
    rank = len(now.ahead) + 1 if now.season else None
    if before.season != season or standings.rounds_to_qualify(tx, player):
        return Changes(rank=rank, has_won_daily=has_won_daily)
    ahead = now.ahead if rank else _ranking(tx)
    passers = [other for other in reversed(ahead) if other not in before.ahead]
    return Changes(
        passers=tuple(name_of(tx, other) for other in passers[:_PASSERS_NAMED]),
        passers_in_all=len(passers),
        rank=rank,
        climbed=max(len(before.ahead) - len(ahead), 0),
        has_won_daily=has_won_daily,
    )


def _ranking(tx: Transaction) -> list[int]:
    return [player for player, _ in standings.top(tx, standings.RANKS_SHOWN)]
