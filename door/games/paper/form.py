"""How the season's days have gone, as each morning found them. Nothing that is played later today changes it."""

from collections import defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from door.games.regulars.cast import holder_for
from door.games.season import pacesetters
from door.games.season.pacesetters import Ration
from door.players.rankings import calendar, ladder
from door.store.faults import whole_number
from door.store.transaction import Transaction

_MOST_COMPARED = 500
_POINTS = f"{whole_number('knockouts')} + {whole_number('shoe')}"


class LadderEntry(NamedTuple):
    holder: int
    points: int


class Form(NamedTuple):
    """The ladders have the regulars and the leading callers, and leave out whoever has no points."""

    night: list[Ration]  # today's, of which only the knockouts may be told
    past: list[list[Ration]]  # each earlier day's, the latest first
    ladder: list[LadderEntry]  # this morning
    ladder_before: list[LadderEntry]  # yesterday morning
    best_day: LadderEntry | None  # yesterday's, among the callers
    was_contested: bool  # more than one caller played yesterday


def survey(tx: Transaction, today: date) -> Form:
    counted = calendar.counted_days(tx)
    first = max(calendar.current(tx).started.toordinal(), counted.first)
    count = min(today.toordinal() - first, 2 * counted.best)  # a season may be long overdue
    night = pacesetters.rations_on(tx, today)
    past = [pacesetters.rations_on(tx, today - timedelta(days=back)) for back in range(1, count + 1)]
    callers = _callers_days(tx, counted.first)
    ladder_now = _ladder_on(today.toordinal(), callers, night, past, counted)
    ladder_before = []
    if past:
        ladder_before = _ladder_on(today.toordinal() - 1, callers, past[0], past[1:], counted)
    yesterdays = _scores_on(tx, today.toordinal() - 1)
    best_day = max(yesterdays, key=lambda entry: entry.points, default=None)
    return Form(night, past, ladder_now, ladder_before, best_day, was_contested=len(yesterdays) > 1)


def _callers_days(tx: Transaction, first: int) -> dict[int, dict[int, int]]:
    """The points of each day, for each caller who has a place."""
    found = f"SELECT day, {_POINTS} FROM ladder_days WHERE player_id = ? AND day >= ?"
    return {player: dict(tx.rows(found, player, first)) for player, _ in ladder.ranking(tx)}


def _ladder_on(
    morning: int,
    callers: dict[int, dict[int, int]],
    night: list[Ration],
    past: list[list[Ration]],
    counted: calendar.CountedDays,
) -> list[LadderEntry]:
    earned: defaultdict[int, list[int]] = defaultdict(list)
    for player, by_day in callers.items():
        earned[player] = [points for day, points in by_day.items() if day < morning]
    for ration in night:
        earned[holder_for(ration.regular.key)].append(ration.knockouts)
    for rations in past:
        for ration in rations:
            earned[holder_for(ration.regular.key)].append(ration.knockouts + ration.shoe)
    entries = [LadderEntry(holder, counted.total(points)) for holder, points in earned.items()]
    return sorted((entry for entry in entries if entry.points), key=lambda entry: -entry.points)


def _scores_on(tx: Transaction, day: int) -> list[LadderEntry]:
    """None where so many have played that looking would be slow. An upgrade's day of older points was never begun."""
    played = tx.rows(
        f"SELECT player_id, {_POINTS} FROM ladder_days CROSS JOIN players ON players.id = player_id"
        " WHERE day = ? AND began AND NOT banned LIMIT ?",
        day,
        _MOST_COMPARED,
    )
    if len(played) == _MOST_COMPARED:
        return []
    return [LadderEntry(*entry) for entry in played]
