"""A player's latest mistakes at the tables, whole, so that each can be dealt again in the review."""

from typing import Any, NamedTuple

from door.engine import Action
from door.games.review import stored
from door.games.review.choices import ChosenMove, MoveVerdict
from door.games.view import Stamp
from door.store.transaction import Transaction

KEPT = 100
COLUMNS = f"better, cost, {stored.COLUMNS}"
_NEWEST_FIRST = "FROM slips WHERE player_id = ? ORDER BY id DESC"


class Slip(NamedTuple):
    stamp: Stamp
    at: float
    choice: ChosenMove
    better: Action
    cost: float


def decode(better: str, cost: float, *row: Any) -> Slip:
    stamp, at, choice, _ = stored.decode(*row)
    if Action(better) not in choice.legal:
        raise ValueError("that move was not open")
    return Slip(stamp, at, choice, Action(better), stored.amount(cost))


def add(tx: Transaction, player: int, number: int, verdict: MoveVerdict) -> None:
    """`number` is that of a row which is still in `decisions`."""
    assert verdict.better
    tx.run(
        f"INSERT INTO slips (player_id, {COLUMNS}) SELECT player_id, ?, ?, {stored.COLUMNS} FROM decisions"
        " WHERE player_id = ? AND number = ?",
        verdict.better.value,
        verdict.cost,
        player,
        number,
    )
    _forget_old(tx, player)


def latest(tx: Transaction, player: int) -> list[Slip]:
    """The newest first."""
    return list(stored.readable(tx.rows(f"SELECT {COLUMNS} {_NEWEST_FIRST}", player), decode))


def merge(tx: Transaction, player: int, into: int) -> None:
    tx.run("UPDATE slips SET player_id = ? WHERE player_id = ?", into, player)
    _forget_old(tx, into)


def _forget_old(tx: Transaction, player: int) -> None:
    tx.run(f"DELETE FROM slips WHERE id IN (SELECT id {_NEWEST_FIRST} LIMIT -1 OFFSET ?)", player, KEPT)
