"""The ladder's leagues: the points that each needs, the field that is met there, and what a place pays."""

from math import comb
from typing import NamedTuple

from door.players.rankings import calendar
from door.store.transaction import Transaction

_FULL_FIELD = 4  # rivals
_FOR_NO_RIVALS = 4  # points
# About what a strong player earns from each part of the ration.
_PAR_FOR_A_KNOCKOUT = 4.4
_PAR_FOR_THE_CHART = 10
_PAR_FOR_THE_MARKS = 4


class League(NamedTuple):
    number: int
    name: str
    strengths: tuple[int, ...]  # of the four regulars met there: 0 is a novice, 1 seasoned and 2 an expert
    points: tuple[int, ...]  # for each place
    share_of_par: float  # that it takes to get there, of a whole season's

    def points_for(self, outlasted: int, rivals: int) -> int:
        """Against fewer than four rivals, it is what that result earns on average against four.

        Against none it takes no skill, so it is the same in every league, and less than a strong player's par.
        """
        if not rivals:
            return _FOR_NO_RIVALS
        orders = comb(_FULL_FIELD + 1, rivals + 1)
        average = 0.0
        for ahead, points in enumerate(self.points):
            average += points * comb(ahead, rivals - outlasted) * comb(_FULL_FIELD - ahead, outlasted) / orders
        return round(average)


LEAGUES = (
    League(0, "Bronze", (0, 0, 0, 1), (10, 6, 3, 1, 0), 0),
    League(1, "Silver", (0, 1, 1, 1), (10, 6, 3, 1, 0), 0.15),
    League(2, "Gold", (1, 1, 2, 2), (11, 7, 3, 1, 0), 0.45),
    League(3, "Diamond", (2, 2, 2, 2), (12, 7, 4, 1, 0), 0.95),
)


def thresholds(tx: Transaction) -> tuple[int, ...]:
    """The points that each league needs. They follow the season's length, and what this board's ration offers."""
    settings = tx.settings
    par: float = _PAR_FOR_THE_CHART
    if settings.regulars:
        par += _PAR_FOR_THE_MARKS
    if settings.has_knockout_regulars:
        par += _PAR_FOR_A_KNOCKOUT * settings.knockout.entries_a_day
    par *= calendar.counted_days(tx).best
    return tuple(max(5 * round(par * league.share_of_par / 5), 5 * league.number) for league in LEAGUES)


def league_at(points: int, needed: tuple[int, ...]) -> League:
    return LEAGUES[sum(points >= least for least in needed[1:])]
