"""The seats at a shared table."""

from typing import NamedTuple

from door.casino import ledger
from door.casino.bank import Books


class Sitter(NamedTuple):
    position: int
    player: int
    call: int | None  # None for one who has gone, but whose hand is still in play
    bet: int  # placed for the next round
    chips: int


def sitters(books: Books, table: int) -> list[Sitter]:
    rows = books.rows(
        "SELECT position, player_id, call_id, bet, chips FROM seats JOIN players ON players.id = player_id"
        " WHERE table_id = ? ORDER BY position",
        table,
    )
    return [Sitter(*row) for row in rows]


def mark_gone(books: Books, table: int, player: int) -> None:
    books.run("UPDATE seats SET call_id = NULL WHERE table_id = ? AND player_id = ?", table, player)


def free_seats(books: Books, table: int, still_playing: list[int]) -> bool:
    """Unseat those who have gone, with any bet that saw no cards. Says whether there were any."""
    gone = [sitter for sitter in sitters(books, table) if sitter.call is None and sitter.player not in still_playing]
    for sitter in gone:
        ledger.refund(books, sitter.player, sitter.bet)
        books.run("DELETE FROM seats WHERE table_id = ? AND position = ?", table, sitter.position)
    return bool(gone)


def refund_bets(books: Books, table: int) -> None:
    for sitter in sitters(books, table):
        ledger.refund(books, sitter.player, sitter.bet)
    books.run("UPDATE seats SET bet = 0 WHERE table_id = ?", table)
