"""The rankings and the news together, as one read gives them to the bulletins."""

import datetime
from typing import NamedTuple

from door.games import daily, daily_marks
from door.players import news
from door.players.rankings import ladder, seasons
from door.store.transaction import Transaction


class Scoreboards(NamedTuple):
    season: seasons.SeasonRace
    daily: tuple[datetime.date, list[daily.Result]]
    ladder: ladder.Ladder
    champions: list[seasons.Champion | seasons.KnockoutChampion]
    headlines: list[news.Headline]
    marks: list[daily_marks.Mark]


def gather(tx: Transaction, places: int, champions: int, headlines: int) -> Scoreboards:
    return Scoreboards(
        seasons.race(tx, places),
        daily.dated_ranking(tx, places),
        ladder.survey(tx, places),
        seasons.hall_of_fame(tx, champions),
        news.latest(tx, headlines),
        daily_marks.posted(tx),
    )
