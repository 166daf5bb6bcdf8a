"""The rankings and the news together, as one read gives them to the bulletins."""

import datetime
from typing import NamedTuple

from door.games import daily, daily_marks
from door.games.paper import edition
from door.games.season import race
from door.games.upstairs.progress import Conqueror, conquerors
from door.players.rankings import seasons, standings
from door.store.transaction import Transaction


class Scoreboards(NamedTuple):
    rich_list: standings.RichList
    daily: tuple[datetime.date, list[daily.Result]]
    ladder: race.Race
    champions: list[seasons.Champion | Conqueror]
    paper: edition.Edition
    marks: list[daily_marks.Mark]


def gather(tx: Transaction, places: int, champions: int) -> Scoreboards:
    return Scoreboards(
        standings.rich_list(tx, places),
        daily.dated_ranking(tx, places),
        race.survey(tx, places),
        hall_of_fame(tx, champions),
        edition.for_everyone(tx),
        daily_marks.posted(tx),
    )


def hall_of_fame(tx: Transaction, most: int) -> list[seasons.Champion | Conqueror]:
    """The latest season first, with those who beat the owner after its champions."""
    honoured: list[seasons.Champion | Conqueror] = [*seasons.hall_of_fame(tx, most), *conquerors(tx, most)]
    return sorted(honoured, key=lambda one: -one.season)[:most]
