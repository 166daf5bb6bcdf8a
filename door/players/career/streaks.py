"""The streak for calling. Every arrival notes it."""

from datetime import date

from door.call import GUEST_REALM
from door.players import days
from door.store.faults import whole_number
from door.store.transaction import Transaction

_READ = ", ".join(map(whole_number, ("streak", "best_streak", "last_date")))
_ORDINAL = "CAST(julianday(date) - julianday('0001-01-01') + 1 AS INTEGER)"


def note_call(tx: Transaction, player: int) -> None:
    """By the casino's own day, so a clock that was set back neither adds to a streak nor ends it."""
    streak, best, last_date = tx.row(f"SELECT {_READ} FROM careers WHERE player_id = ?", player) or (0, 0, 0)
    today = tx.value(f"SELECT {_ORDINAL} FROM days ORDER BY id DESC LIMIT 1") or date.fromtimestamp(tx.now).toordinal()
    if (gap := today - last_date) in (0, -1):
        return
    if days.is_in_doubt(tx):
        tx.run("INSERT OR IGNORE INTO streaks_before_leap VALUES (?,?,?,?)", player, streak, best, last_date)
    if gap == 1:
        streak += 1
    elif gap > 1 or not streak:
        streak = 1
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


def undo_leap(tx: Transaction) -> None:
    tx.run(
        "UPDATE careers SET (streak, best_streak, last_date) = (was.streak, was.best_streak, was.last_date)"
        " FROM streaks_before_leap AS was WHERE was.player_id = careers.player_id"
    )
    believe_leap(tx)


def believe_leap(tx: Transaction) -> None:
    tx.run("DELETE FROM streaks_before_leap")
