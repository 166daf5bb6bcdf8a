"""The chart's hands that a player gets wrong, kept until they are answered rightly twice."""

from collections.abc import Iterable, Sequence

from door.players.career import form, tallies
from door.players.career.deeds import Deed
from door.store.transaction import Transaction

_RIGHT_ANSWERS_OWED = 2


def mark(tx: Transaction, player: int, row: str, up: int, right: bool) -> None:
    """An answer in a drill."""
    if right:
        tx.run("UPDATE mistakes SET owed = owed - 1 WHERE player_id = ? AND row = ? AND up = ?", player, row, up)
        mended = tx.run("DELETE FROM mistakes WHERE player_id = ? AND owed <= 0", player).rowcount
        tallies.count(tx, player, [Deed.DRILL_ANSWER, *[Deed.MISTAKE_MENDED] * bool(mended)])
    else:
        tx.run("INSERT OR REPLACE INTO mistakes VALUES (?,?,?,?)", player, row, up, _RIGHT_ANSWERS_OWED)


def mark_sitting(tx: Transaction, player: int, wrong: Iterable[tuple[str, int]], unaided: Sequence[bool]) -> None:
    """`unaided` says whether each decision that was made without the coach matched the chart."""
    for row, up in wrong:
        mark(tx, player, row, up, right=False)
    form.note_decisions(tx, player, unaided)


def owed(tx: Transaction, player: int) -> list[tuple[str, int]]:
    return [(row, up) for row, up in tx.rows("SELECT row, up FROM mistakes WHERE player_id = ?", player)]
