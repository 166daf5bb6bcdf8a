"""How soon ranks come, and that none is lost in an upgrade."""

import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from door.players.career import skills, tallies
from door.players.career.deeds import Deed
from door.players.career.progress import career_of, take_news
from door.players.ranks import RANKS
from tests.harness.casino import Casino
from tests.store.formats.test_released import ANN, FORMAT_2, RENEE

# Skill and daily shoes.
RANKS_OF_2_0 = {
    "Apprentice": (15, 0),
    "Contender": (50, 1),
    "Sharp": (150, 3),
    "Shark": (400, 7),
    "Ace": (1000, 15),
    "Master": (2000, 30),
    "Legend": (4000, 60),
}


def play_the_ration(casino, player, day, chance):
    """As one who is right 97 times in 100, and never climbs a floor, wins a duel, a league or a crown."""
    decisions = 26
    deeds = {Deed.DAILY_SHOE: 1, Deed.KNOCKOUT: 3, Deed.KNOCKOUT_TOP_THREE: 2, Deed.MATCH: 1}
    deeds |= {Deed.ROUND_IN_COMPANY: 45, Deed.WIN: 28, Deed.DEALER_BUST: 14, Deed.DOUBLE_WON: 3}
    for deed, share in (
        (Deed.KNOCKOUT_FINAL, 0.8),
        (Deed.KNOCKOUT_WIN, 0.5),
        (Deed.LONG_WIN, 0.5),
        (Deed.SPLIT_SWEPT, 0.4),
    ):
        deeds[deed] = int(chance.random() < share)
    if day % 3 == 0:
        deeds[Deed.DUEL] = 1
        decisions += 13

    def play(tx):
        for deed, times in deeds.items():
            tallies.count(tx, player, [deed], times)
        skills.note_decisions(tx, player, [chance.random() < 0.97 for _ in range(decisions)])
        return take_news(tx, player).rank

    return casino.do(play)


def test_the_days_ration_alone_reaches_legend_in_about_half_a_year(casino):
    casino.change(season="never")
    player, chance, promotions = casino.player(), random.Random(1), []
    for day in range(1, 211):
        casino.set_clock(f"{date(2026, 3, 9) + timedelta(day)} 12:00")
        if play_the_ration(casino, player, day, chance):
            promotions.append(day)
    first, second, third, fourth, fifth, _, legend = promotions
    assert first <= 2 and second <= 7 and 7 < third < fourth <= 30 < fifth and 150 <= legend <= 210
    assert casino.chips(player) > 1000 + 140 * 210


def upgraded(home, *changes):
    shutil.copy(FORMAT_2, home.database)
    with closing(sqlite3.connect(home.database)) as connection:
        connection.executescript(";".join(changes))
    return closing(Casino(home.path, "2026-04-02 12:00"))


@pytest.mark.parametrize("title", RANKS_OF_2_0)
def test_a_rank_that_was_only_just_earned_under_2_0_is_still_announced(home, title):
    skill, daily_shoes = RANKS_OF_2_0[title]
    with upgraded(
        home,
        f"UPDATE careers SET skill = 0, best_skill = {skill} WHERE player_id = {ANN}",
        f"UPDATE careers SET best_skill = {skill - 1} WHERE player_id = {RENEE}",
        f"REPLACE INTO tallies (player_id, deed, total) SELECT id, 'daily shoes', {daily_shoes} FROM players",
    ) as casino:
        rank = casino.do(take_news, ANN).rank
        assert RANKS[rank].title == title and casino.do(career_of, RENEE).rank == rank - 1


def test_a_rank_that_was_announced_under_2_0_is_kept_and_not_announced_again(home):
    told = [f"INSERT INTO honours_told VALUES ({ANN}, '{rank.title}')" for rank in RANKS[1:5]]
    with upgraded(home, f"UPDATE careers SET rank = 4 WHERE player_id = {ANN}", *told) as casino:
        assert casino.do(take_news, ANN).rank is None and casino.do(career_of, ANN).title == "Shark"


def test_a_database_of_2_0_keeps_every_honour_told_or_untold(home):
    with upgraded(home) as casino:
        told = {honour for (honour,) in casino.sql("SELECT honour FROM honours_told WHERE player_id = ?", ANN)}
        assert len(told) == 11 and told <= {badge.name for badge in casino.do(career_of, ANN).won}
        assert casino.do(take_news, ANN).rank == 1  # only the drill was in her way
        untold = {badge.name for badge in casino.do(take_news, RENEE).badges}
        assert {"Errand Runner", "In the Ring", "Top Rung"} <= untold
        assert casino.faults() == []
