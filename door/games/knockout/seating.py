"""The callers' seats in knockouts. A player has one at most, and keeps it until they have seen how they finished."""

from typing import NamedTuple

from door.games import fairness
from door.players.names import Name, name_of
from door.players.signin import presence
from door.store.transaction import Transaction

# A table whose callers are still waiting for company has a deadline, and nothing in its stacks yet.
_WAITING = "FROM knockout_seats CROSS JOIN tables ON id = table_id WHERE call_id IS NOT NULL AND stacks = '[]'"


class KnockoutSeat(NamedTuple):
    seat: int
    player: int | None  # None once deleted
    call: int | None  # None while away
    league: int | None  # None for a friendly
    points: int | None  # None until placed
    has_left: bool  # for good
    day: int | None = None  # the date on which its entry was spent, as an ordinal


class KnockoutSummary(NamedTuple):
    is_in_progress: bool  # this player has a knockout to go back to
    waiting: list[Name]  # other callers, who want company for one
    is_placed: bool  # and all that is left of their own is to see how it ended


def entries(tx: Transaction, table: int) -> dict[int, KnockoutSeat]:
    """By seat."""
    rows = tx.rows(
        "SELECT CAST(seat AS INTEGER), player_id, call_id, CAST(league AS INTEGER), CAST(points AS INTEGER),"
        " has_left OR player_id IS NULL, CAST(day AS INTEGER) FROM knockout_seats WHERE table_id = ? ORDER BY seat",
        table,
    )
    return {row[0]: KnockoutSeat._make(row) for row in rows}


def store(tx: Transaction, table: int, seated: dict[int, KnockoutSeat]) -> None:
    tx.run("DELETE FROM knockout_seats WHERE table_id = ?", table)
    for entry in seated.values():
        tx.run("INSERT INTO knockout_seats VALUES (?,?,?,?,?,?,?,?)", table, *entry)


def table_of(tx: Transaction, player: int) -> int | None:
    table: int | None = tx.value("SELECT table_id FROM knockout_seats WHERE player_id = ? AND NOT has_left", player)
    return table


def waiting_table(tx: Transaction) -> int | None:
    table: int | None = tx.value(f"SELECT table_id {_WAITING}")
    return table


def glance(tx: Transaction, player: int) -> KnockoutSummary:
    """A read."""
    waiting = tx.rows(f"SELECT player_id, call_id {_WAITING} ORDER BY seat")
    live = presence.live_calls(tx) if waiting else {}
    names = [name_of(tx, other) for other, call in waiting if other != player and call in live]
    own = tx.row(
        "SELECT points IS NOT NULL FROM knockout_seats CROSS JOIN tables ON id = table_id"
        " WHERE player_id = ? AND NOT has_left AND stacks != '[]'",
        player,
    )
    return KnockoutSummary(own is not None, names, bool(own and own[0]))


def timed_tables(tx: Transaction) -> list[int]:
    """Those where one caller may be waiting for another."""
    return tx.column("SELECT id FROM tables WHERE game = 'knockout' AND deadline IS NOT NULL")


def send_away(tx: Transaction, player: int) -> None:
    tx.run("UPDATE knockout_seats SET call_id = NULL WHERE player_id = ?", player)


def forget_abandoned(tx: Transaction) -> None:
    """Drop the knockouts that only deleted players, such as guests, had yet to finish."""
    for table in tx.column("SELECT table_id FROM knockout_seats WHERE player_id IS NULL AND NOT has_left"):
        tx.run("UPDATE knockout_seats SET has_left = 1 WHERE table_id = ? AND player_id IS NULL", table)
        drop_if_empty(tx, table)


def drop_if_empty(tx: Transaction, table: int) -> None:
    if not tx.value("SELECT 1 FROM knockout_seats WHERE table_id = ? AND NOT has_left", table):
        fairness.drop_table(tx, table)
