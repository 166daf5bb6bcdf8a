"""Checks the database, and that the books explain every chip."""

from collections import Counter

from door.casino.bank import Books
from door.casino.ledger import PLAY_REASONS
from door.casino.names import name_of
from door.casino.tables import Table
from door.errors import Refusal


def damage(books: Books) -> list[str]:
    faults = [fault for fault in books.column("PRAGMA integrity_check(5)") if fault != "ok"]
    orphans = {row[0] for row in books.rows("PRAGMA foreign_key_check")}
    return faults + [f"rows of {table} refer to something that is gone" for table in sorted(orphans)]


def discrepancies(books: Books) -> list[str]:
    """Three sums for each player, any of which a round paid twice or never would break."""
    on_tables, faults = _stakes_on_tables(books)
    for player, chips, staked, net, entered, played in books.rows(
        "SELECT players.id, chips, staked, net, carried + coalesce(sum(amount), 0),"
        f" carried_play + coalesce(sum(amount * (reason IN {PLAY_REASONS})), 0)"
        " FROM players LEFT JOIN ledger ON player_id = players.id GROUP BY players.id"
    ):
        if chips != entered:
            faults.append(f"{name_of(books, player)} has {chips:,} chips, but the ledger explains {entered:,}")
        if staked != on_tables[player]:
            faults.append(f"{name_of(books, player)} has {staked:,} in play, but the tables hold {on_tables[player]:,}")
        if net != played + staked:
            faults.append(
                f"{name_of(books, player)} has won {net:,} by the rounds, but {played + staked:,} by the ledger"
            )
    return faults


def _stakes_on_tables(books: Books) -> tuple[Counter[int], list[str]]:
    stakes = Counter[int](dict(books.rows("SELECT player_id, sum(bet) FROM seats GROUP BY player_id")))
    faults = []
    for row in books.rows("SELECT * FROM tables WHERE in_play"):
        try:
            table = Table(books, row)
            for player, seat in zip(table.players, table.round.felt.seats if table.round else (), strict=True):
                stakes[player] += seat.staked
        except (Refusal, ValueError, TypeError):
            faults.append(f"the round at table {row['id']} ({row['name']}) cannot be read")
    return stakes, faults
