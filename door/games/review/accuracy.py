"""How often a player has been right, from their first decision to their latest, in a bounded number of stretches.

A stretch starts as ten decisions. Whenever there are too many, neighbours are joined, so they double in length.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from door.games.review import stored
from door.store.transaction import Transaction

MOST_STRETCHES, _FIRST_LENGTH = 22, 10
COLUMNS = "began, made, matched"


class Stretch(NamedTuple):
    began: float
    made: int
    matched: int

    @property
    def share(self) -> float:
        return self.matched / self.made


def decode(began: float, made: int, matched: int) -> Stretch:
    if not made or matched > made:
        raise ValueError("not a stretch")
    return Stretch(stored.moment(began), stored.count(made), stored.count(matched))


def history(tx: Transaction, player: int) -> list[Stretch]:
    """The oldest first."""
    rows = tx.rows(f"SELECT {COLUMNS} FROM accuracy WHERE player_id = ? ORDER BY number", player)
    return list(stored.readable(rows, decode))


def add(tx: Transaction, player: int, decisions: Iterable[tuple[float, bool]]) -> None:
    """When each was made, and whether it was right."""
    stretches = history(tx, player)
    for at, is_right in decisions:
        stretches = _packed([*stretches, Stretch(at, 1, int(is_right))])
    _save(tx, player, stretches)


def merge(tx: Transaction, player: int, into: int) -> None:
    _save(tx, into, _packed(sorted(history(tx, into) + history(tx, player))))


def _packed(stretches: list[Stretch]) -> list[Stretch]:
    length = _FIRST_LENGTH
    longest = max((one.made for one in stretches), default=0)
    while length < longest or len(packed := _joined(stretches, length)) > MOST_STRETCHES:
        length *= 2
    return packed


def _joined(stretches: Sequence[Stretch], length: int) -> list[Stretch]:
    joined: list[Stretch] = []
    for one in stretches:
        if joined and joined[-1].made + one.made <= length:
            last = joined.pop()
            one = Stretch(last.began, last.made + one.made, last.matched + one.matched)
        joined.append(one)
    return joined


def _save(tx: Transaction, player: int, stretches: Sequence[Stretch]) -> None:
    tx.run("DELETE FROM accuracy WHERE player_id = ?", player)
    for number, stretch in enumerate(stretches):
        tx.run("INSERT INTO accuracy VALUES (?,?,?,?,?)", player, number, *stretch)
