"""Upkeep that needs no daemon: turning the day, clearing up after the dead, and forgetting the old."""

from datetime import date, timedelta

from door.call import GUEST_REALM
from door.casino import daily, days, ledger, presence, seasons, shared
from door.casino.bank import Books
from door.casino.saved import dump_rules, new_seed
from door.home.log import log

_BATCH = 1000  # rows in one transaction, so that nobody waits long for the lock
_EXPIRING = ("rounds", "finished_shoes", "news", "notices")


def turn_day(books: Books) -> bool:
    """Open a new day if the local date has moved on to one that was never opened. Says whether it did.

    A clock that goes back opens nothing and repeats nothing; days resume at its next midnight.
    """
    today = date.fromtimestamp(books.now)
    if books.value("SELECT clock_date FROM days ORDER BY id DESC LIMIT 1") == today.isoformat():
        return False
    crowned = None
    for last in days.recent(books, 1):
        if today < last.clock_date or books.value("SELECT 1 FROM days WHERE date = ?", today.isoformat()):
            books.run("UPDATE days SET clock_date = ? WHERE id = ?", today.isoformat(), last.id)
            return False
        winner = daily.close(books, last)
        crowned = winner if today - timedelta(days=1) in (last.date, last.clock_date) else None
    books.run(
        "INSERT INTO days (date, clock_date, at, seed, rules, crowned_id) VALUES (?,?,?,?,?,?)",
        *(today.isoformat(), today.isoformat(), books.now, new_seed(), dump_rules(books.settings.rules), crowned),
    )
    seasons.turn_if_due(books, today)
    log.info("daily upkeep for %s", today)
    return True


def open_for_play(books: Books) -> None:
    """Once for each process that takes calls."""
    turn_day(books)
    shared.open_tables(books)


def catch_up(books: Books) -> None:
    """Do what killed processes and passed deadlines have left undone."""
    presence.drop_dead_calls(books)
    shared.advance_all(books)
    forget_guests(books)


def forget_guests(books: Books) -> None:
    books.run(
        "DELETE FROM players WHERE realm = ? AND NOT EXISTS (SELECT 1 FROM calls WHERE player_id = players.id)"
        " AND id NOT IN (SELECT player_id FROM seats)",
        GUEST_REALM,
    )


def forget_old(books: Books) -> int:
    """Fold or delete one batch of what was past `keep_days` when today opened. Says how many rows went."""
    before = min(days.today(books).opened_at, books.now) - books.settings.keep_days * 86400
    gone = ledger.fold(books, before, _BATCH)
    for table in _EXPIRING:
        oldest = f"SELECT id FROM {table} WHERE at < ? LIMIT ?"
        gone += books.run(f"DELETE FROM {table} WHERE id IN ({oldest})", before, _BATCH).rowcount
    return gone + books.run("DELETE FROM days WHERE id = (SELECT min(id) FROM days WHERE at < ?)", before).rowcount
