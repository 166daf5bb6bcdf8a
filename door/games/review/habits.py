"""For each square of the chart, how often a player has met it and missed it, and what the misses cost."""

from collections.abc import Iterable
from typing import NamedTuple

from door.games.review import stored
from door.odds.chart import Cell
from door.store.transaction import Transaction

COLUMNS = "row, up, met, missed, cost"


class Habit(NamedTuple):
    cell: Cell
    met: int
    missed: int
    cost: float


def decode(row: str, up: int, met: int, missed: int, cost: float) -> Habit:
    if Cell(row, up) not in stored.CELLS or missed > met:
        raise ValueError("not a habit")
    return Habit(Cell(row, up), stored.count(met), stored.count(missed), stored.amount(cost))


def add(tx: Transaction, player: int, more: Iterable[Habit]) -> None:
    """A damaged square starts again."""
    for habit in more:
        rows = tx.rows(f"SELECT {COLUMNS} FROM habits WHERE player_id = ? AND row = ? AND up = ?", player, *habit.cell)
        old = next(stored.readable(rows, decode), Habit(habit.cell, 0, 0, 0))
        sums = old.met + habit.met, old.missed + habit.missed, old.cost + habit.cost
        tx.run("INSERT OR REPLACE INTO habits VALUES (?,?,?,?,?,?)", player, *habit.cell, *sums)


def dearest_first(tx: Transaction, player: int) -> list[Habit]:
    rows = tx.rows(f"SELECT {COLUMNS} FROM habits WHERE player_id = ?", player)
    return sorted(stored.readable(rows, decode), key=lambda habit: (-habit.cost, -habit.missed))


def merge(tx: Transaction, player: int, into: int) -> None:
    add(tx, into, dearest_first(tx, player))
