"""The seats at a shared table."""

from typing import NamedTuple

from door.players import ledger
from door.store.transaction import Transaction


class Sitter(NamedTuple):
    position: int
    player: int
    call: int | None  # None for one who has gone, but whose hand is still in play
    bet: int  # placed for the next round
    chips: int
    idle_since: float  # when they sat down, or the last round ended


def sitters(tx: Transaction, table: int) -> list[Sitter]:
    rows = tx.rows(
        "SELECT position, player_id, call_id, CAST(bet AS INTEGER), CAST(chips AS INTEGER),"
        " CAST(idle_since AS REAL) FROM seats JOIN players ON players.id = player_id"
        " WHERE table_id = ? ORDER BY position",
        table,
    )
    return [Sitter(*row) for row in rows]


def take(tx: Transaction, table: int, position: int, player: int, call: int) -> None:
    tx.run(
        "INSERT INTO seats (table_id, position, player_id, call_id, idle_since) VALUES (?,?,?,?,?)",
        *(table, position, player, call, tx.now),
    )


def hold(tx: Transaction, table: int, player: int, call: int | None) -> None:
    """Say which call has the player's seat. With None, the player has gone."""
    tx.run("UPDATE seats SET call_id = ? WHERE table_id = ? AND player_id = ?", call, table, player)


def restart_idle_clocks(tx: Transaction, table: int) -> None:
    tx.run("UPDATE seats SET idle_since = ? WHERE table_id = ?", tx.now, table)


def give_up_idle(tx: Transaction, table: int) -> None:
    """Between rounds: whoever has placed no bet for `seat_seconds` has gone."""
    # A time in the future means that the clock was set back.
    tx.run("UPDATE seats SET idle_since = :now WHERE table_id = :table AND idle_since > :now", now=tx.now, table=table)
    overdue = tx.now - tx.settings.seat_seconds
    tx.run("UPDATE seats SET call_id = NULL WHERE table_id = ? AND NOT bet AND idle_since <= ?", table, overdue)


def free_seats(tx: Transaction, table: int, still_playing: list[int]) -> bool:
    """Unseat those who have gone, with any bet that saw no cards. Says whether there were any."""
    gone = [sitter for sitter in sitters(tx, table) if sitter.call is None and sitter.player not in still_playing]
    for sitter in gone:
        ledger.refund(tx, sitter.player, sitter.bet)
        tx.run("DELETE FROM seats WHERE table_id = ? AND position = ?", table, sitter.position)
    return bool(gone)


def refund_bets(tx: Transaction, table: int) -> None:
    for sitter in sitters(tx, table):
        ledger.refund(tx, sitter.player, sitter.bet)
    tx.run("UPDATE seats SET bet = 0, idle_since = ? WHERE table_id = ? AND bet", tx.now, table)
