"""Turns the decisions that have been kept into skill, and into hands for the drills. Each counts once, in order."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from door.engine import Action, Rules
from door.games.view import Stamp
from door.odds.chart import ALL_CELLS, Cell, row_of
from door.players import mistakes
from door.store.faults import DamagedRecord, decoding
from door.store.snapshots import load_rules
from door.store.transaction import Transaction

COLUMNS = "table_id, step, decisions.rules, cards, up, legal, chosen, was_coached"
_CELLS = frozenset(ALL_CELLS)


class Decision(NamedTuple):
    stamp: Stamp
    rules: Rules
    cell: Cell
    legal: tuple[Action, ...]
    chosen: Action
    was_coached: bool


def decode(*row: Any) -> Decision:
    table, step, rules, cards, up, legal, chosen, was_coached = row
    with decoding("a decision"):
        actions = tuple(map(Action, legal.split()))
        cell = Cell(row_of(list(map(int, cards.split())), Action.SPLIT in actions), up)
        if cell not in _CELLS or not isinstance(up, int) or Action.STAND not in actions:
            raise ValueError("not on the chart")
        return Decision(Stamp(table, step), load_rules(rules), cell, actions, Action(chosen), bool(was_coached))


def unmarked(tx: Transaction, player: int) -> list[Decision]:
    return [decision for _, decision in _kept(tx, player) if decision]


def mark(tx: Transaction, player: int, matched: Mapping[Decision, bool]) -> None:
    """Stops at the first decision with no verdict, so that good ones never overtake a bad one. Damaged ones go."""
    marked = []
    for number, decision in _kept(tx, player):
        if decision and decision not in matched:
            tx.run("DELETE FROM decisions WHERE player_id = ? AND number < ?", player, number)
            break
        marked += [decision] if decision else []
    else:
        tx.run("DELETE FROM decisions WHERE player_id = ?", player)
    wrong = {one.cell for one in marked if not matched[one]}
    mistakes.mark_sitting(tx, player, wrong, [matched[one] for one in marked if not one.was_coached])


def _kept(tx: Transaction, player: int) -> Iterator[tuple[int, Decision | None]]:
    for number, *row in tx.rows(f"SELECT number, {COLUMNS} FROM decisions WHERE player_id = ? ORDER BY number", player):
        try:
            yield number, decode(*row)
        except DamagedRecord:
            yield number, None
