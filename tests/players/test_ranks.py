"""How soon ranks come, and that none is lost in an upgrade."""

import random
import shutil
from contextlib import closing
from datetime import date, timedelta

import pytest

from door.players.career import skills, tallies
from door.players.career.deeds import Deed
from door.players.career.honours import BADGES
from door.players.career.progress import career_of, take_news
from door.players.ranks import RANKS
from tests.harness.casino import Casino
from tests.store.formats.test_released import ANN, FORMAT_2, RENEE

# Skill, drill hands, daily shoes and badges.
RANKS_OF_2_0 = {
    "Apprentice": (15, 5, 0, 2),
    "Contender": (50, 20, 1, 5),
    "Sharp": (150, 50, 3, 9),
    "Shark": (400, 100, 7, 13),
    "Ace": (1000, 200, 15, 17),
    "Master": (2000, 350, 30, 21),
    "Legend": (4000, 500, 60, 25),
}
# What no rank counts directly, in an order that lets a test win just so many badges.
OTHER_DEEDS = [Deed.LONG_WIN, Deed.SPLIT_SWEPT, Deed.FIRST_STEPS, Deed.KNOCKOUT, Deed.GOAL, Deed.KNOCKOUT_FINAL]
OTHER_DEEDS += [Deed.KNOCKOUT_WIN, Deed.CROWN, Deed.DOUBLE_WON, Deed.HANDHELD_WIN, Deed.ROUND_IN_COMPANY]
OTHER_DEEDS += [Deed.QUICK_DECK, Deed.SILVER_LEAGUE, Deed.GOLD_LEAGUE]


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
    first, second, third, fourth, *_, legend = promotions
    assert len(promotions) == len(RANKS) - 1
    assert first <= 2 and second <= 7 and third < fourth <= 30 and 150 <= legend <= 210
    assert casino.chips(player) > 1000 + 140 * 210


@pytest.mark.parametrize("title", RANKS_OF_2_0)
def test_a_rank_that_was_only_just_earned_under_2_0_is_still_announced(casino, title):
    skill, drill_hands, daily_shoes, badges = RANKS_OF_2_0[title]
    player = casino.player()
    casino.sql("UPDATE careers SET skill = 0, best_skill = ?", skill)
    tally = "INSERT OR REPLACE INTO tallies (player_id, deed, total) VALUES (?,?,?)"
    casino.sql(tally, player, Deed.DRILL_ANSWER.value, drill_hands)
    casino.sql(tally, player, Deed.DAILY_SHOE.value, daily_shoes)
    for badge in (badge for deed in OTHER_DEEDS for badge in BADGES if badge.measure is deed):
        if len(casino.do(career_of, player).won) < badges:
            casino.sql(tally, player, badge.measure.value, badge.target)
    news = casino.do(take_news, player)
    assert (RANKS[news.rank].title, len(news.badges)) == (title, badges)


def test_a_database_of_2_0_keeps_every_honour_told_or_untold(home):
    shutil.copy(FORMAT_2, home.database)
    with closing(Casino(home.path, "2026-04-02 12:00")) as casino:
        told = {honour for (honour,) in casino.sql("SELECT honour FROM honours_told WHERE player_id = ?", ANN)}
        assert len(told) == 11 and told <= {badge.name for badge in casino.do(career_of, ANN).won}
        assert casino.do(take_news, ANN).rank == 1  # only the drill was in her way
        untold = {badge.name for badge in casino.do(take_news, RENEE).badges}
        assert {"Errand Runner", "In the Ring", "Top Rung"} <= untold
        assert casino.faults() == []
