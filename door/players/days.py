"""The casino's days. The latest row is today, whatever the clock says."""

import datetime
from typing import Any, NamedTuple

from door.engine import Rules
from door.store.faults import DamagedRecord, decoding
from door.store.rules import load_rules
from door.store.transaction import Transaction

COLUMNS = "id, date, clock_date, at, seed, rules"


class Day(NamedTuple):
    id: int
    date: datetime.date
    clock_date: datetime.date  # the last date that the clock showed during this day
    opened_at: float
    seed: bytes  # of its daily shoe
    rules: Rules


def decode(row: tuple[Any, ...]) -> Day:
    from door.engine.shoe import SEED_BYTES  # the title comes before any shoe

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


def today_if_readable(tx: Transaction) -> Day | None:
    """Today, unless there has been no day yet or its row is damaged."""
    try:
        return today(tx)
    except DamagedRecord:
        return None
