"""Upkeep that needs no daemon: turning the day, and clearing up after the dead.

A door does this before its title, so a game is imported only once there is work for it.
"""

from datetime import date

from door.call import GUEST_REALM
from door.games.duels import upkeep as duels
from door.games.knockout import seating as knockout_seating
from door.players import days
from door.players.signin import presence
from door.store.transaction import Transaction

GUEST_SECONDS, MOST_GUESTS_AWAY = 15 * 60, 200


def turn_day(tx: Transaction) -> bool:
    """Open a new day if the local date has moved on to one that was never opened. Says whether it did.

    A clock that goes back opens nothing and repeats nothing; days resume at its next midnight.
    """
    today = date.fromtimestamp(tx.now)
    is_quiet = "SELECT clock_date = ? AND coalesce(CAST(review_at AS REAL) > ?, 1) FROM days ORDER BY id DESC LIMIT 1"
    if tx.value(is_quiet, today.isoformat(), tx.now):
        return False
    from door.games.upkeep import newday

    return newday.follow_clock(tx, today)


def catch_up(tx: Transaction) -> None:
    """Do what killed processes and passed deadlines have left undone."""
    presence.drop_dead_calls(tx)
    advance_tables(tx)
    duels.catch_up(tx)
    forget_guests(tx)


def advance_tables(tx: Transaction) -> None:
    """Wherever one caller may be waiting for another."""
    if tx.value("SELECT 1 FROM seats LIMIT 1"):
        from door.games.shared import table as shared

        shared.advance_all(tx)
    if knockout_seating.timed_tables(tx):
        from door.games.knockout import table as knockout

        knockout.advance_all(tx)


def forget_guests(tx: Transaction) -> None:
    """Those who have gone. One whose browser may come back is kept for a while, unless too many are."""
    away = (
        "SELECT hash FROM players CROSS JOIN tokens ON player_id = players.id WHERE realm = :realm AND call_id IS NULL"
    )
    tx.run(
        f"UPDATE tokens SET expires_at = :end WHERE hash IN ({away} AND expires_at > :end)",
        realm=GUEST_REALM,
        end=tx.now + GUEST_SECONDS,
    )
    tx.run(
        f"DELETE FROM tokens WHERE expires_at <= :now OR hash IN ({away} ORDER BY used_at DESC LIMIT -1 OFFSET :most)",
        realm=GUEST_REALM,
        now=days.trusted_now(tx),
        most=MOST_GUESTS_AWAY,
    )
    tx.run(
        "DELETE FROM players WHERE realm = ? AND NOT EXISTS (SELECT 1 FROM calls WHERE player_id = players.id)"
        " AND id NOT IN (SELECT player_id FROM seats)"
        " AND NOT EXISTS (SELECT 1 FROM tokens WHERE player_id = players.id)",
        GUEST_REALM,
    )
    knockout_seating.forget_abandoned(tx)
