"""How often a player has done each deed, in all and today."""

from collections.abc import Iterable
from typing import NamedTuple

from door.call import GUEST_REALM
from door.players.career.deeds import Deed
from door.players.career.goals import goals_for
from door.store.faults import whole_number
from door.store.transaction import Transaction

_TODAY = "(SELECT ifnull(max(id), 0) FROM days)"


class Tally(NamedTuple):
    total: int = 0
    today: int = 0


_TOTAL, _THAT_DAY = whole_number("total"), whole_number("that_day")


def count(tx: Transaction, player: int, deeds: Iterable[Deed], times: int = 1) -> None:
    """One statement, and another only if that completes a goal."""
    if not (names := [deed.value for deed in deeds]) or times <= 0:
        return
    counted = tx.rows(
        f"INSERT INTO tallies SELECT id, column1, ?, {_TODAY}, ?"
        f" FROM players, (VALUES {', '.join(['(?)'] * len(names))}) WHERE id = ? AND realm != ?"
        f" ON CONFLICT DO UPDATE SET total = {_TOTAL} + excluded.total, day_id = excluded.day_id,"
        f" that_day = excluded.that_day + iif(day_id = excluded.day_id, {_THAT_DAY}, 0)"
        " RETURNING deed, day_id, that_day",
        *(times, times, *names, player, GUEST_REALM),
    )
    for deed, day, today in counted:
        goals = goals_for(player, day, tx.settings.has_knockout_regulars, counts_cards=deed == Deed.COUNTING_ANSWER)
        if any(goal.deed == deed and today - times < goal.target <= today for goal in goals):
            count(tx, player, [Deed.GOAL])


def tallies_of(tx: Transaction, player: int) -> dict[Deed, Tally]:
    rows = tx.rows(
        f"SELECT deed, {_TOTAL}, {_THAT_DAY} * (day_id = {_TODAY}) FROM tallies WHERE player_id = ?",
        player,
    )
    stored = {deed: Tally(total, today) for deed, total, today in rows}
    return {deed: stored.get(deed.value, Tally()) for deed in Deed}


def merge(tx: Transaction, player: int, into: int) -> None:
    """`into` keeps its own goals for today, and its own progress at them."""
    tx.run(
        f"INSERT INTO tallies (player_id, deed, total) SELECT ?, deed, {_TOTAL} FROM tallies WHERE player_id = ?"
        f" ON CONFLICT DO UPDATE SET total = {_TOTAL} + excluded.total",
        *(into, player),
    )
