"""What each regular remembers of each player.

Whoever wins more for each chip that they bet is ahead in a round, so the size of a bet decides nothing.
"""

from typing import NamedTuple

from door.engine import Seat
from door.store.transaction import Transaction

_ADD = (
    "ON CONFLICT (player_id, regular) DO UPDATE SET rounds = rounds + excluded.rounds,"
    " player_ahead = player_ahead + excluded.player_ahead, regular_ahead = regular_ahead + excluded.regular_ahead"
)


class Rivalry(NamedTuple):
    rounds: int = 0  # played together
    player_ahead: int = 0  # in so many of them
    regular_ahead: int = 0


def enter_round(tx: Transaction, player: int, players_seat: Seat, regular: str, regulars_seat: Seat) -> None:
    lead = players_seat.net * regulars_seat.bet - regulars_seat.net * players_seat.bet
    tx.run(f"INSERT INTO rivalries VALUES (?,?,1,?,?) {_ADD}", player, regular, lead > 0, lead < 0)


def of_player(tx: Transaction, player: int) -> dict[str, Rivalry]:
    """By the regular's key."""
    counts = ", ".join(f"CAST({column} AS INTEGER)" for column in Rivalry._fields)
    rows = tx.rows(f"SELECT CAST(regular AS TEXT), {counts} FROM rivalries WHERE player_id = ?", player)
    return {row[0]: Rivalry(*row[1:]) for row in rows}


def merge(tx: Transaction, player: int, into: int) -> None:
    """Before `player` is deleted."""
    theirs = "SELECT ?, regular, rounds, player_ahead, regular_ahead FROM rivalries WHERE player_id = ?"
    tx.run(f"INSERT INTO rivalries {theirs} {_ADD}", into, player)
