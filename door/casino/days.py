"""The casino's days. The latest row is today, whatever the clock says."""

import datetime
from typing import NamedTuple

from door.casino.bank import Books
from door.casino.saved import load_rules
from door.engine import Rules


class Day(NamedTuple):
    id: int
    date: datetime.date
    clock_date: datetime.date
    opened_at: float
    seed: bytes
    rules: Rules


def recent(books: Books, count: int) -> list[Day]:
    rows = books.rows("SELECT id, date, clock_date, at, seed, rules FROM days ORDER BY id DESC LIMIT ?", count)
    return [
        Day(
            number, datetime.date.fromisoformat(opened), datetime.date.fromisoformat(shown), at, seed, load_rules(rules)
        )
        for number, opened, shown, at, seed, rules in rows
    ]


def today(books: Books) -> Day:
    return recent(books, 1)[0]
