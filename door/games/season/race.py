"""The ladder with the regulars among the callers. A regular has a place on it, and never a title.

A holder is a player's id, or a regular's negative number. Of a caller and a regular who are level, the caller is ahead.
"""

from typing import NamedTuple

from door.games.regulars.cast import holder_for, regular_for
from door.games.season import pacesetters
from door.players import days
from door.players.names import Name, name_of
from door.players.rankings import calendar, ladder, seasons
from door.players.rankings.ladder import Rung
from door.players.rankings.leagues import thresholds
from door.store.transaction import Transaction


class Racer(NamedTuple):
    place: int
    holder: int
    name: Name
    rung: Rung

    @property
    def is_regular(self) -> bool:
        return self.holder < 0


class Neighbour(NamedTuple):
    name: Name
    gap: int  # in points, and never negative


class OwnPlace(NamedTuple):
    rung: Rung = Rung()
    place: int | None = None  # None until the player has begun, and below the first RANKS_SHOWN callers
    above: Neighbour | None = None
    below: Neighbour | None = None
    is_overtime: bool = False  # the season's end is held up, so today's points are kept for the next
    today: int = 0  # points
    to_beat: int | None = None  # once they have all the days that count, the points of the weakest of those
    league_from: int = 0  # points

    def was_promoted_by(self, points: int) -> bool:
        """Whether these, the latest of today's, took the player into their league."""
        if self.is_overtime:
            return False
        gained = min(points, max(self.today - (self.to_beat or 0), 0))
        return self.rung.points - gained < self.league_from <= self.rung.points


class Race(NamedTuple):
    season: calendar.Season
    counted: calendar.CountedDays
    thresholds: tuple[int, ...]  # by league
    is_won_by_chips: bool
    racers: list[Racer]
    own: OwnPlace | None  # None for a guest, and in a bulletin
    is_overtime: bool  # the season's end is held up


def survey(tx: Transaction, most_callers: int, player: int | None = None) -> Race:
    """A regular is left out if a caller who is not listed is ahead of them."""
    season = calendar.current(tx)
    climbers = ladder.climbers(tx, most_callers + 1)
    entries = [(one.player, one.name, one.rung) for one in climbers]
    entries += [(holder_for(one.key), one.seat_name, rung) for one, rung in pacesetters.rungs(tx).items()]
    entries.sort(key=lambda entry: -entry[2].points)
    if len(climbers) > most_callers:
        del entries[entries.index(climbers[-1]) :]
    racers = [Racer(place, *entry) for place, entry in enumerate(entries, 1)]
    own = own_place(tx, player) if player and ladder.is_member(tx, player) else None
    by_chips = seasons.is_won_by_chips(tx, season.number)
    return Race(season, calendar.counted_days(tx), thresholds(tx), by_chips, racers, own, is_overtime(tx))


def order(tx: Transaction) -> dict[int, int]:
    """Each holder's points, from the top."""
    regulars = [(holder_for(one.key), rung.points) for one, rung in pacesetters.rungs(tx).items()]
    return dict(sorted([*ladder.ranking(tx), *regulars], key=lambda entry: -entry[1]))


def own_place(tx: Transaction, player: int) -> OwnPlace:
    rung = ladder.rung_of(tx, player)
    by_day = ladder.points_by_day(tx, player)
    today = by_day.pop(days.today_date(tx).toordinal(), 0)
    weakest = sorted(by_day.values(), reverse=True)[calendar.counted_days(tx).best - 1 :]
    own = OwnPlace(rung, today=today, to_beat=next(iter(weakest), None), league_from=thresholds(tx)[rung.league.number])
    if is_overtime(tx):
        own = own._replace(is_overtime=True, to_beat=None)
    points = order(tx)
    if player not in points:
        return own
    holders = list(points)
    at = holders.index(player)

    def neighbour(holder: int) -> Neighbour:
        return Neighbour(name_of_holder(tx, holder), abs(points[holder] - rung.points))

    above = neighbour(holders[at - 1]) if at else None
    below = neighbour(holders[at + 1]) if at + 1 < len(holders) else None
    return own._replace(place=at + 1, above=above, below=below)


def is_overtime(tx: Transaction) -> bool:
    return days.today_date(tx).toordinal() > calendar.last_counted_day(tx)


def name_of_holder(tx: Transaction, holder: int) -> Name:
    if regular := regular_for(holder):
        return regular.seat_name
    return name_of(tx, holder)
