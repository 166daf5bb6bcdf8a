"""How a player's place on the ladder has changed since they were last told."""

import json
from typing import NamedTuple

from door.games.season import race
from door.players.names import Name
from door.players.rankings import calendar
from door.store.faults import UNREADABLE
from door.store.transaction import Transaction

COLUMNS = "season_id, ahead"
_NAMED = 3


class RankSnapshot(NamedTuple):
    """Where a player stood. It is noted in the lobby, and the next call is compared with it."""

    season: int = 0  # 0 for a player who had no place
    ahead: tuple[int, ...] = ()  # the holders who were higher


class Movement(NamedTuple):
    passers: tuple[Name, ...] = ()  # the nearest few
    passers_in_all: int = 0
    rank: int | None = None  # now
    climbed: int = 0  # places
    nearest: int | None = None  # the holder of the first of the passers


def snapshot(tx: Transaction, player: int) -> RankSnapshot:
    holders = list(race.order(tx))
    if player not in holders:
        return RankSnapshot()
    return RankSnapshot(calendar.current(tx).number, tuple(holders[: holders.index(player)]))


def noted(tx: Transaction, player: int) -> RankSnapshot:
    """A damaged note counts as none, and the next one replaces it."""
    row = tx.row(f"SELECT {COLUMNS} FROM last_places WHERE player_id = ?", player)
    try:
        return decode(*row) if row else RankSnapshot()
    except UNREADABLE:
        return RankSnapshot()


def decode(season: int, ahead: str) -> RankSnapshot:
    return RankSnapshot(int(season), tuple(map(int, json.loads(ahead))))


def note(tx: Transaction, player: int, now: RankSnapshot) -> None:
    add = "INSERT OR REPLACE INTO last_places SELECT id, ?, ? FROM players WHERE id = ?"
    tx.run(add, now.season, json.dumps(now.ahead), player)


def between(tx: Transaction, before: RankSnapshot, now: RankSnapshot) -> Movement:
    rank = len(now.ahead) + 1 if now.season else None
    if before.season != calendar.current(tx).number:
        return Movement(rank=rank)
    ahead = now.ahead if now.season else tuple(race.order(tx))  # they have dropped below all who have a place
    passers = [holder for holder in reversed(ahead) if holder not in before.ahead]
    return Movement(
        passers=tuple(race.name_of_holder(tx, holder) for holder in passers[:_NAMED]),
        passers_in_all=len(passers),
        rank=rank,
        climbed=max(len(before.ahead) - len(ahead), 0),
        nearest=next(iter(passers), None),
    )
