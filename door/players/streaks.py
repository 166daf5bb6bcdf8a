"""The streak for calling. It is kept with the career, but every arrival notes it, and must not wait for that code."""

from datetime import date

from door.call import GUEST_REALM
from door.store.faults import whole_number
from door.store.transaction import Transaction

_READ = ", ".join(map(whole_number, ("streak", "best_streak", "last_date")))


def note_call(tx: Transaction, player: int) -> None:
    """A clock that was set back neither adds to a streak nor ends it."""
    streak, best, last_date = tx.row(f"SELECT {_READ} FROM careers WHERE player_id = ?", player) or (0, 0, 0)
    today = date.fromtimestamp(tx.now).toordinal()
    if (gap := today - last_date) in (0, -1):
        return
    streak = streak + 1 if gap == 1 else 1 if gap > 1 else max(streak, 1)
    tx.run(
        "INSERT INTO careers (player_id, streak, best_streak, last_date) SELECT id, :streak, :best, :today FROM players"
        " WHERE id = :player AND realm != :guests"
        " ON CONFLICT (player_id) DO UPDATE SET streak = :streak, best_streak = :best, last_date = :today",
        streak=streak,
        best=max(best, streak),
        today=today,
        player=player,
        guests=GUEST_REALM,
    )
