"""A leap of the clock, which may be a board that was off for a while, or may be a mistake.

The day that it opens is played like any other, but is *doubted*: no season ends by its date, nothing is purged by it,
and the day before is kept as it was. If the clock still agrees most of a day later, the leap is believed. If the clock
comes back first, the leap is undone.
"""

from datetime import date

from door.games import daily, fairness
from door.games.upkeep.register import REGISTER
from door.home.log import log
from door.players import days
from door.players.career import streaks
from door.players.days import Day
from door.players.rankings import ladder
from door.players.signin import tokens
from door.store.transaction import Transaction

_USUAL_GAP_DAYS = 2
# Every column that records when something happened, and every one that holds a day's id, each with its table.
_MOMENTS = [
    ("duels", "since"),
    ("finished_shoes", "at"),
    ("house", "terms_at"),
    ("house", "archived_at"),
    ("league_boards", "heard_at"),
    ("players", "joined"),
    ("players", "last_call"),
    *((kept.table, column) for kept in REGISTER for column in kept.time_columns),
]
_DAY_IDS = [
    ("duels", "day_id"),
    ("players", "topped_up_day"),
    *((kept.table, column) for kept in REGISTER for column in kept.day_columns),
]


def is_leap(last: Day, today: date) -> bool:
    return abs((today - last.date).days) > _USUAL_GAP_DAYS


def settle(tx: Transaction, today: date) -> None:
    """Undo or believe a leap that is in doubt, if the clock now tells which."""
    leap = days.first_doubted(tx)
    before = days.last_trusted(tx)
    if leap is None or before is None:
        believe(tx)
    elif today < leap.date or leap.date < before.date <= today:
        _undo(tx, before)
    elif tx.now >= leap.opened_at + days.DOUBT_SECONDS:
        believe(tx)


def believe(tx: Transaction) -> None:
    if not days.is_in_doubt(tx):
        return
    if before := days.last_trusted(tx):
        fairness.retire(tx, before.seed, before.rules.decks)
    daily.drop_parked_tables(tx)
    streaks.believe_leap(tx)
    tx.run("UPDATE days SET is_doubted = 0 WHERE is_doubted")
    tx.run("UPDATE house SET archived_at = 0")  # so that the purge which follows has a fresh backup


def _undo(tx: Transaction, before: Day) -> None:
    """What was won and lost meanwhile stands, and counts as of now."""
    for day in tx.column("SELECT id FROM days WHERE id >= ?", before.id):
        daily.take_back_win(tx, day)
    if doubted := days.today_if_readable(tx):
        fairness.retire(tx, doubted.seed, doubted.rules.decks)
    daily.unpark_tables(tx)
    for (opened,) in tx.rows("SELECT date FROM days WHERE is_doubted AND date = date(date)"):
        ladder.move_day(tx, date.fromisoformat(opened).toordinal(), before.date.toordinal())
    tx.run("DELETE FROM days WHERE is_doubted")
    streaks.undo_leap(tx)
    for table, column in _DAY_IDS:
        tx.run(f"UPDATE {table} SET {column} = ?1 WHERE {column} > ?1", before.id)
    for table, column in _MOMENTS:
        tx.run(f"UPDATE {table} SET {column} = ?1 WHERE {column} > ?1", tx.now)
    tx.run("UPDATE players SET joined = last_call - 1 WHERE joined = ?", tx.now)  # or they would be new again
    tx.run("UPDATE tokens SET expires_at = ?1 WHERE expires_at > ?1", tx.now + tokens.LIFE_SECONDS)
    log.info("the clock has come back, so the game goes on from %s", before.date)
