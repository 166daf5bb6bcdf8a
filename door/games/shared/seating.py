"""The seats at a shared table. Callers who wait for one hold the positions beyond the last, in order of arrival."""

from functools import lru_cache
from typing import NamedTuple

from door.engine.rules import MAX_SEATS
from door.players import ledger
from door.players.options import Options, parse_options
from door.store.faults import DamagedRecord
from door.store.transaction import Transaction

LONG_CLOCK_TIMES = 3  # how much longer every wait is for a player who asks for a long clock


class Sitter(NamedTuple):
    position: int
    player: int
    call: int | None  # None for one who has gone, but whose hand is still in play
    bet: int  # placed for the next round
    chips: int
    idle_since: float  # when they sat down, the last round ended, or somebody began to wait for a seat
    missed: int  # rounds in a row that were dealt without them
    options: Options

    def time_for(self, seconds: int) -> int:
        """How long this player gets, where the settings give `seconds`."""
        return seconds * LONG_CLOCK_TIMES if self.options.long_clock else seconds


def sitters(tx: Transaction, table: int) -> list[Sitter]:
    rows = tx.rows(
        "SELECT position, player_id, call_id, CAST(bet AS INTEGER), CAST(chips AS INTEGER),"
        " CAST(idle_since AS REAL), CAST(missed AS INTEGER), CAST(options AS TEXT)"
        " FROM seats JOIN players ON players.id = player_id WHERE table_id = ? AND position < ? ORDER BY position",
        table,
        MAX_SEATS,
    )
    return [Sitter._make((*row[:-1], _options(row[-1]))) for row in rows]


def waiting(tx: Transaction, table: int) -> list[int]:
    """The players who wait for a seat, the first in line first."""
    in_line = "SELECT player_id FROM seats WHERE table_id = ? AND position >= ? AND call_id ORDER BY position"
    return tx.column(in_line, table, MAX_SEATS)


def join_line(tx: Transaction, table: int, player: int, call: int) -> None:
    """At a full table. Whoever sat out while nobody wanted their seat starts afresh."""
    if not waiting(tx, table):
        tx.run("UPDATE seats SET idle_since = ?, missed = 0 WHERE table_id = ?", tx.now, table)
    last = tx.value("SELECT max(position) FROM seats WHERE table_id = ?", table)
    take(tx, table, last + 1, player, call)


def move_to(tx: Transaction, table: int, position: int, player: int) -> None:
    tx.run(
        "UPDATE seats SET position = ?, idle_since = ?, missed = 0 WHERE table_id = ? AND player_id = ?",
        position,
        tx.now,
        table,
        player,
    )


@lru_cache(maxsize=256)
def _options(text: str) -> Options:
    try:
        return parse_options(text)
    except DamagedRecord:  # which is logged when that player calls
        return Options()


def take(tx: Transaction, table: int, position: int, player: int, call: int) -> None:
    tx.run(
        "INSERT INTO seats (table_id, position, player_id, call_id, idle_since) VALUES (?,?,?,?,?)",
        table,
        position,
        player,
        call,
        tx.now,
    )


def hold(tx: Transaction, table: int, player: int, call: int | None) -> None:
    """Say which call has the player's seat. With None, the player has gone."""
    tx.run("UPDATE seats SET call_id = ? WHERE table_id = ? AND player_id = ?", call, table, player)


def restart_idle_clocks(tx: Transaction, table: int) -> None:
    tx.run("UPDATE seats SET idle_since = ? WHERE table_id = ?", tx.now, table)


def mend_idle_clocks(tx: Transaction, table: int) -> None:
    """A time in the future means that the clock was set back."""
    tx.run("UPDATE seats SET idle_since = :now WHERE table_id = :table AND idle_since > :now", now=tx.now, table=table)


def free_seats(tx: Transaction, table: int, still_playing: list[int]) -> bool:
    """Unseat those who have gone, with any bet that saw no cards. Says whether there were any."""
    gone = [sitter for sitter in sitters(tx, table) if sitter.call is None and sitter.player not in still_playing]
    for sitter in gone:
        ledger.refund(tx, sitter.player, sitter.bet)
        tx.run("DELETE FROM seats WHERE table_id = ? AND position = ?", table, sitter.position)
    left_line = tx.run("DELETE FROM seats WHERE table_id = ? AND position >= ? AND call_id IS NULL", table, MAX_SEATS)
    return bool(gone or left_line.rowcount)


def refund_bets(tx: Transaction, table: int) -> None:
    for sitter in sitters(tx, table):
        ledger.refund(tx, sitter.player, sitter.bet)
    tx.run("UPDATE seats SET bet = 0, idle_since = ? WHERE table_id = ? AND bet", tx.now, table)
