"""How often a player has done each deed, in all and today."""

from collections.abc import Sequence
from typing import NamedTuple

from door.call import GUEST_REALM
from door.players.career import goals
from door.players.career.deeds import Deed
from door.store.faults import whole_number
from door.store.transaction import Transaction

_TODAY = "(SELECT ifnull(max(id), 0) FROM days)"


class Tally(NamedTuple):
    total: int = 0
    today: int = 0


_TOTAL = whole_number("total")
_THAT_DAY = whole_number("that_day")
# A row at a time: for several rows at once, or for RETURNING, SQLite builds a temporary table that costs far more.
_ADD = (
    "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?3) ON CONFLICT (player_id, deed) DO UPDATE"
    f" SET total = {_TOTAL} + ?3, day_id = ?4, that_day = ?3 + iif(day_id = ?4, {_THAT_DAY}, 0)"
)


def count(tx: Transaction, player: int, deeds: Sequence[Deed], times: int = 1) -> None:
    """Any goal that this completes is paid. A guest's deeds are not kept."""
    if not deeds or times <= 0:
        return
    if (day := tx.value(f"SELECT {_TODAY} FROM players WHERE id = ? AND realm != ?", player, GUEST_REALM)) is None:
        return
    for deed in deeds:
        tx.run(_ADD, player, str(deed), times, day)
    for slot, goal in enumerate(goals.goals_for(player, day, tx.settings, Deed.COUNTING_ANSWER in deeds)):
        if any(deed in deeds for deed in goal.deeds):
            _meet_if_done(tx, player, day, slot, goal)


def note_floor(tx: Transaction, player: int, floor: int) -> None:
    """For a floor that was won, counted from 1."""
    best = tx.value(f"SELECT {_TOTAL} FROM tallies WHERE player_id = ? AND deed = ?", player, str(Deed.BEST_FLOOR))
    count(tx, player, [Deed.BEST_FLOOR], floor - (best or 0))


def meet_goals(tx: Transaction, player: int) -> None:
    """Pay any goal that was done before it was set, as when the sysop changes the settings in mid-day."""
    day = tx.value(f"SELECT {_TODAY}")
    for slot, goal in enumerate(goals.goals_for(player, day, tx.settings)):
        _meet_if_done(tx, player, day, slot, goal)


def _meet_if_done(tx: Transaction, player: int, day: int, slot: int, goal: goals.Goal) -> None:
    that_day = f"SELECT {_THAT_DAY} FROM tallies WHERE player_id = ? AND deed = ? AND day_id = ?"
    done = sum(tx.value(that_day, player, str(deed), day) or 0 for deed in goal.deeds)
    if done >= goal.target and goals.meet(tx, player, day, slot, goal):
        tx.run(_ADD, player, str(Deed.GOAL), 1, day)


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
        " ON CONFLICT (player_id, deed) DO UPDATE"
        f" SET total = iif(deed = ?, max({_TOTAL}, excluded.total), {_TOTAL} + excluded.total)",
        into,
        player,
        str(Deed.BEST_FLOOR),
    )
