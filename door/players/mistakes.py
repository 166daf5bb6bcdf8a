"""The chart's hands that a player gets wrong, kept until they are answered rightly twice."""

from collections.abc import Iterable

from door.store.transaction import Transaction

_RIGHT_ANSWERS_OWED = 2


def mark(tx: Transaction, player: int, row: str, up: int, right: bool) -> None:
    if right:
        tx.run("UPDATE mistakes SET owed = owed - 1 WHERE player_id = ? AND row = ? AND up = ?", player, row, up)
        tx.run("DELETE FROM mistakes WHERE player_id = ? AND owed <= 0", player)
    else:
        tx.run("INSERT OR REPLACE INTO mistakes VALUES (?,?,?,?)", player, row, up, _RIGHT_ANSWERS_OWED)


def mark_wrong(tx: Transaction, player: int, cells: Iterable[tuple[str, int]]) -> None:
    for row, up in cells:
        mark(tx, player, row, up, right=False)


def owed(tx: Transaction, player: int) -> list[tuple[str, int]]:
    return [(row, up) for row, up in tx.rows("SELECT row, up FROM mistakes WHERE player_id = ?", player)]
