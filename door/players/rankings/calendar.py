"""When a season begins and ends, and which of its days count on the ladder."""

import math
from datetime import date, timedelta
from typing import NamedTuple

from door.players import days
from door.store.faults import whole_number
from door.store.transaction import Transaction

ROLLING_DAYS = 30  # the ladder of a season that never ends looks back this far
_MONTHS = {"monthly": 1, "quarterly": 3, "yearly": 12}
_LATEST = "FROM seasons ORDER BY id DESC LIMIT 1"


class Season(NamedTuple):
    number: int
    started: date
    last_day: date | None

    def days_left(self, today: date) -> int | None:
        """Counting today. A season that is overdue ends at the next write, so it counts as on its last day."""
        if self.last_day is None:
            return None
        return max((self.last_day - today).days + 1, 1)


class CountedDays(NamedTuple):
    """A player's points are those of their best days."""

    best: int  # how many
    first: int  # the earliest date that may be one, as an ordinal. It is 0 unless the season never ends

    def total(self, points_by_day: list[int]) -> int:
        return sum(sorted(points_by_day, reverse=True)[: self.best])


def current(tx: Transaction) -> Season:
    number, text = tx.row(f"SELECT id, started {_LATEST}")
    started = start_date(tx, text)
    following = next_start(started, tx.settings.season)
    return Season(number, started, following and following - timedelta(days=1))


def open_first(tx: Transaction, today: date) -> None:
    tx.run("INSERT INTO seasons (started) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM seasons)", today.isoformat())


def is_over(tx: Transaction, today: date, length: str) -> bool:
    following = next_start(current(tx).started, length)
    return following is not None and today >= following


def counted_days(tx: Transaction) -> CountedDays:
    """As they were last fixed, so that every total on the ladder is worked out alike."""
    fixed = _fixed(tx)
    return fixed if fixed.best else _due(tx, days.today_date(tx), tx.settings.season)


def last_counted_day(tx: Transaction) -> int:
    """As an ordinal. A season's end may be held up, and the points of any later day are then kept for the next season.

    A season whose length has just been changed has no last day yet, since all of it was played under the old length.
    """
    last_day = current(tx).last_day
    if last_day is None or counted_days(tx) != _due(tx, last_day, tx.settings.season):
        return date.max.toordinal()
    return last_day.toordinal()


def fix_counted_days(tx: Transaction, today: date, length: str) -> bool:
    """Says whether they have changed."""
    due = _due(tx, today, length)
    if due == _fixed(tx):
        return False
    tx.run(f"UPDATE seasons SET counted_days = ?, counted_from = ? WHERE id = (SELECT id {_LATEST})", *due)
    return True


def start_date(tx: Transaction, stored: str) -> date:
    """One that is damaged counts as today, so the season goes on until the sysop ends it. `bjack check` reports it."""
    try:
        return date.fromisoformat(stored)
    except (ValueError, TypeError):
        return date.fromtimestamp(tx.now)


def days_that_count(days_in_season: int) -> int:
    return math.ceil(days_in_season * 2 / 3)


def aligned_start(day: date, length: str) -> date:
    """The first day of the week, month, quarter or year that this day is in."""
    if length == "weekly":
        return day - timedelta(days=day.weekday())
    return date(day.year, day.month - (day.month - 1) % _MONTHS[length], 1)


def next_start(started: date, length: str) -> date | None:
    if length == "never":
        return None
    if length == "weekly":
        return started + timedelta(days=7 - started.weekday())
    months = _MONTHS[length]
    years, month = divmod((started.month - 1) // months * months + months, 12)
    return date(started.year + years, month + 1, 1)


def _fixed(tx: Transaction) -> CountedDays:
    return CountedDays(*tx.row(f"SELECT {whole_number('counted_days')}, {whole_number('counted_from')} {_LATEST}"))


def _due(tx: Transaction, today: date, length: str) -> CountedDays:
    started = current(tx).started
    if following := next_start(started, length):
        return CountedDays(days_that_count((following - started).days), 0)
    return CountedDays(days_that_count(ROLLING_DAYS), today.toordinal() - ROLLING_DAYS + 1)
