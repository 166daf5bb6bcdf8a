"""The casino's days. The latest row is today, whatever the clock says."""

import datetime
from typing import Any, NamedTuple

from door.engine import Rules
from door.engine.shoe import SEED_BYTES
from door.store.faults import DamagedRecord, decoding
from door.store.rules import load_rules
from door.store.transaction import Transaction

SECONDS = 86400
DOUBT_SECONDS = 20 * 3600  # a doubtful fact is believed once it has held for this long
DOUBT_WORDS = f"{DOUBT_SECONDS // 3600} hours"
COLUMNS = "id, date, clock_date, at, seed, rules"


class Day(NamedTuple):
    id: int
    date: datetime.date
    clock_date: datetime.date  # the last date that the clock showed during this day
    opened_at: float
    seed: bytes  # of its daily shoe
    rules: Rules


def decode(row: tuple[Any, ...]) -> Day:
    with decoding("today's daily shoe"):
        number, opened, shown, at, seed, rules = row
        if not isinstance(seed, bytes) or len(seed) != SEED_BYTES:
            raise ValueError("not a seed")
        dates = datetime.date.fromisoformat(opened), datetime.date.fromisoformat(shown)
        return Day(number, *dates, float(at), seed, load_rules(rules))


def today(tx: Transaction) -> Day:
    """Raises DamagedRecord. Only the daily shoe needs all of it."""
    return decode(tx.row(f"SELECT {COLUMNS} FROM days ORDER BY id DESC LIMIT 1"))


def today_id(tx: Transaction) -> int:
    return int(tx.value("SELECT max(id) FROM days"))


def today_date(tx: Transaction) -> datetime.date:
    """The clock's, if the day's own cannot be read."""
    try:
        return datetime.date.fromisoformat(tx.value("SELECT date FROM days ORDER BY id DESC LIMIT 1"))
    except (ValueError, TypeError):
        return datetime.date.fromtimestamp(tx.now)


def last_trusted(tx: Transaction) -> Day | None:
    """Today, or while the clock is in doubt, the day before it leapt."""
    return _readable(tx, "WHERE NOT is_doubted ORDER BY id DESC")


def first_doubted(tx: Transaction) -> Day | None:
    """The day that a leap of the clock opened, until that is either believed or undone."""
    return _readable(tx, "WHERE is_doubted ORDER BY id")


def is_in_doubt(tx: Transaction) -> bool:
    return bool(tx.value("SELECT is_doubted FROM days ORDER BY id DESC LIMIT 1"))


def trusted_now(tx: Transaction) -> float:
    """The time, or while the clock is in doubt, the last time that was believed."""
    if is_in_doubt(tx) and (before := last_trusted(tx)):
        return before.opened_at
    return tx.now


def latest_moment(tx: Transaction) -> float:
    """The time, unless the clock has been set back: what began by a wrong clock must not later look old."""
    if day := last_trusted(tx):
        return max(tx.now, day.opened_at)
    return tx.now


def today_if_readable(tx: Transaction) -> Day | None:
    """Today, unless there has been no day yet or its row is damaged."""
    return _readable(tx, "ORDER BY id DESC")


def _readable(tx: Transaction, which: str) -> Day | None:
    try:
        return decode(tx.row(f"SELECT {COLUMNS} FROM days {which} LIMIT 1"))
    except DamagedRecord:
        return None
