"""The crown goes to yesterday's best score in the daily shoe. If that was a regular's, the house keeps it."""

from datetime import date, timedelta
from typing import NamedTuple

from door.games.season import pacesetters
from door.players import days
from door.players.names import Name, name_of
from door.store.transaction import Transaction


class CrownHolder(NamedTuple):
    name: Name
    points: int
    stack: int
    player: int | None = None
    regular: str = ""  # their key


def holder(tx: Transaction) -> CrownHolder | None:
    crowned = tx.row(
        "SELECT player_id, CAST(points AS INTEGER), CAST(stack AS INTEGER) FROM daily_entries"
        " WHERE player_id = (SELECT crowned_id FROM days WHERE id = ?1)"
        " AND NOT (SELECT banned FROM players WHERE id = player_id)"
        " AND day_id = (SELECT max(id) FROM days WHERE id < ?1)",
        days.today_id(tx),
    )
    if crowned:
        player, points, stack = crowned
        return CrownHolder(name_of(tx, player), points, stack, player)
    return best_of_the_house(tx, days.today_date(tx) - timedelta(days=1))


def best_of_the_house(tx: Transaction, day: date) -> CrownHolder | None:
    for best in sorted(pacesetters.rations_on(tx, day), key=lambda one: (one.shoe, one.stack), reverse=True):
        return CrownHolder(best.regular.seat_name, best.shoe, best.stack, regular=best.regular.key)
    return None
