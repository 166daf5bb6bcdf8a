"""The regulars' days, as they are stored. upkeep/overnight.py plays them.

Their knockouts are played in the night, and count from that morning. Their daily shoe counts from midnight.
So they never move on the ladder while a caller's day is going on.
"""

from datetime import date
from typing import NamedTuple

from door.games.regulars.cast import CAST, REGULARS, Regular
from door.home.settings import Settings
from door.players import days
from door.players.rankings import calendar
from door.players.rankings.ladder import Rung
from door.players.rankings.leagues import thresholds
from door.store.faults import whole_number
from door.store.transaction import Transaction

DAYS_AHEAD = 7  # so that a caller who has been away finds the ladder up to date
_FIGURES = f"CAST(ifnull(places, '') AS TEXT), {', '.join(map(whole_number, ('knockouts', 'shoe', 'stack')))}"


class Ration(NamedTuple):
    regular: Regular
    places: str  # a digit for each knockout. The last is the special's
    knockouts: int  # points
    shoe: int  # points
    stack: int  # at the end of the shoe


def rations_on(tx: Transaction, day: date) -> list[Ration]:
    rows = tx.rows(f"SELECT regular, {_FIGURES} FROM regulars_days WHERE day = ?", day.toordinal())
    return [Ration(REGULARS[key], *figures) for key, *figures in rows if key in REGULARS and tx.settings.regulars]


def rungs(tx: Transaction) -> dict[Regular, Rung]:
    """The highest first. It is empty if they are switched off."""
    if not tx.settings.regulars:
        return {}
    today = days.today_date(tx).toordinal()
    counted, needed = calendar.counted_days(tx), thresholds(tx)
    season_days = _days_of_season(tx)
    points: dict[str, list[int]] = {regular.key: [] for regular in CAST}
    places = dict.fromkeys(points, "")
    for day, key, digits, knockouts, shoe, _ in tx.rows(
        f"SELECT day, regular, {_FIGURES} FROM regulars_days WHERE day >= ? AND day < ?",
        season_days.start,
        season_days.stop,
    ):
        if key in points:
            points[key].append(knockouts + shoe if day < today else knockouts)
            places[key] += digits
    found = {
        REGULARS[key]: Rung.at(needed, counted.total(points[key]), len(digits), digits.count("1"))
        for key, digits in places.items()
    }
    return dict(sorted(found.items(), key=lambda entry: -entry[1].points))


def entries(settings: Settings) -> int:
    """The knockouts that each regular plays in a day."""
    return settings.knockout.entries_a_day if settings.has_knockout_regulars else 0


def unplayed_days(tx: Transaction) -> list[date]:
    """In the order that they are wanted: today, the days that were missed from the latest back, and those to come.

    A day to come is played again if the sysop has since changed the number of entries.
    """
    if not tx.settings.regulars:
        return []
    today = days.today_date(tx).toordinal()
    wanted = dict.fromkeys([today, *reversed(_days_of_season(tx)), *range(today, today + DAYS_AHEAD + 1)])
    found = "SELECT DISTINCT day FROM regulars_days WHERE day >= ? AND places IS NOT NULL"
    played = set(tx.column(f"{found} AND (day <= ? OR length(places) = ?)", min(wanted), today, entries(tx.settings)))
    return [date.fromordinal(day) for day in wanted if day not in played]


def keep(tx: Transaction, day: date, ration: Ration) -> None:
    """Its shoe stands in for the day's own, which there will be only if somebody calls."""
    tx.run(
        "INSERT INTO regulars_days VALUES (?,?,?,?,?,?) ON CONFLICT (day, regular)"
        " DO UPDATE SET places = excluded.places, knockouts = excluded.knockouts"
        " WHERE places IS NULL OR day > ? AND length(places) != length(excluded.places)",
        day.toordinal(),
        ration.regular.key,
        *ration[1:],
        days.today_date(tx).toordinal(),
    )


def keep_shoe(tx: Transaction, day: date, regular: Regular, points: int, stack: int) -> None:
    tx.run(
        "INSERT INTO regulars_days (day, regular, shoe, stack) VALUES (?,?,?,?)"
        " ON CONFLICT (day, regular) DO UPDATE SET shoe = excluded.shoe, stack = excluded.stack",
        day.toordinal(),
        regular.key,
        points,
        stack,
    )


def _days_of_season(tx: Transaction) -> range:
    """So far, as ordinals."""
    season = calendar.current(tx)
    today = days.today_date(tx)
    last = min(today, season.last_day or today).toordinal()
    first = max(season.started.toordinal(), calendar.counted_days(tx).first)
    if season.last_day is None:  # the clock may be years out
        last = min(last, first + calendar.ROLLING_DAYS + DAYS_AHEAD)
    return range(first, last + 1)
