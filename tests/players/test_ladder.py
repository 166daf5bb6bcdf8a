"""The knockout's ladder: entries, points, leagues, champions and what they add to a career."""

import random
from datetime import date
from itertools import pairwise

import pytest

from door.call import GUEST_REALM
from door.games.knockout import actions as knockout
from door.games.upkeep import removals
from door.players import news
from door.players.career.deeds import Deed
from door.players.career.progress import career_of
from door.players.career.tallies import tallies_of
from door.players.rankings import ladder, seasons
from door.players.rankings.ladder import LEAGUES


def finish(casino, player, *places, league=0, callers=1):
    return [casino.do(ladder.enter_finish, player, place, league, callers=callers) for place in places]


def headlines(casino):
    return [f"{headline.name} {headline.text}" for headline in casino.do(news.latest, 99)][::-1]


def badges(casino, player):
    return {badge.name for badge in casino.do(career_of, player).won}


def end_season(casino):
    casino.end_season(date(2026, 3, 10))


def test_higher_leagues_are_tougher_and_pay_more_for_every_place():
    for lower, higher in pairwise(LEAGUES):
        assert all(0 <= less < more for less, more in zip(lower.points, higher.points, strict=True))
        assert sum(lower.strengths) < sum(higher.strengths) and lower.from_points < higher.from_points


def test_an_average_caller_with_three_a_day_climbs_in_days_and_reaches_the_top_in_a_month():
    chance = random.Random(1)
    for _ in range(100):
        points, by_day = 0, []
        for _ in range(28):
            for _ in range(3):
                points += chance.choice(ladder.league_at(points).points)
            by_day.append(ladder.league_at(points).number)
        assert by_day[0] == 0 and by_day[5] >= 1 and by_day[-1] == 3


def test_entries_return_each_day_but_not_for_a_clock_set_back(casino):
    ann = casino.player()
    assert [casino.do(ladder.spend_entry, ann) for _ in range(4)] == [True, True, True, False]
    for moment, left in (("09 12:00", 0), ("10 12:00", 0), ("11 00:01", 3)):
        casino.set_clock(f"2026-03-{moment}")
        assert casino.do(ladder.entries_left, ann) == left


def test_a_guest_has_no_entries_and_no_rung(casino):
    guest = casino.arrive("Guest", GUEST_REALM).player
    assert not casino.do(ladder.spend_entry, guest) and finish(casino, guest, 1) == [0]
    assert casino.do(ladder.survey, 9, guest) == (1, [], None)


def test_points_follow_the_field_and_lift_a_player_through_the_leagues(casino):
    ann = casino.player()
    assert finish(casino, ann, 1, 2, 3, 4, 5) == [10, 6, 4, 2, 1]
    rung = casino.do(ladder.standing, ann)
    assert (*rung, rung.to_next_league) == (LEAGUES[0], 23, 1, 5, 1, 17)
    finish(casino, ann, *[1] * 10, league=3)
    rung = casino.do(ladder.standing, ann)
    assert (rung.league.name, rung.points, rung.to_next_league) == ("Diamond", 343, None)
    assert {"Finalist", "Prizefighter", "Silver Lining", "Gold Standard", "Rough Diamond"} <= badges(casino, ann)


def test_level_points_go_to_more_wins_and_then_to_whoever_was_first(casino):
    late, early, winner = map(casino.player, ("Late", "Early", "Winner"))
    finish(casino, early, 2, 3), finish(casino, late, 3, 2), finish(casino, winner, 1)
    assert casino.do(ladder.ranking) == [winner, early, late]


def test_friendlies_earn_one_badge_and_nothing_else(casino):
    ann = casino.player()
    assert set(finish(casino, ann, *[1] * 60, league=None)) == {0}
    assert badges(casino, ann) == {"In the Ring"}
    assert not casino.do(ladder.ranking) and not headlines(casino)


def test_the_news_has_one_win_a_day_and_each_promotion(casino):
    ann = casino.player()
    for hour in range(13, 18):
        casino.set_clock(f"2026-03-10 {hour}:00")
        finish(casino, ann, 1, callers=3)
    casino.set_clock("2026-03-11 12:00")
    finish(casino, ann, 2, 1, league=1)
    assert headlines(casino) == [
        "Ann wins a Bronze knockout against 2 other callers.",
        "Ann climbs to the knockout's Silver league.",
        "Ann wins a Silver knockout.",
    ]


def test_the_top_rung_that_is_not_banned_is_champion_and_the_ladder_starts_again(casino):
    cheat, ann, bob = map(casino.player, ("Cheat", "Ann", "Bob"))
    finish(casino, cheat, 1, 1), finish(casino, ann, 1), finish(casino, bob, 3)
    casino.do(removals.ban, cheat, True)
    end_season(casino)
    (champion,) = casino.do(seasons.hall_of_fame, 9)
    assert (champion.season, champion.name.text, champion.points) == (1, "Ann", 10)
    assert headlines(casino)[-1] == "Ann is season 1's knockout champion." and "Top Rung" in badges(casino, ann)
    ending = casino.do(seasons.take_ending, bob)
    assert (ending.knockout_champion, ending.ladder_rank, ending.ladder_points, ending.rank) == (champion, 2, 4, None)
    assert casino.do(ladder.standing, ann) == ladder.LadderPlace() and not casino.faults()
    end_season(casino)
    assert casino.do(seasons.hall_of_fame, 9) == [champion]
    casino.do(removals.ban, ann, True)
    assert not casino.do(seasons.hall_of_fame, 9)


def test_a_merge_adds_points_titles_and_spent_entries_and_a_delete_takes_them(casino):
    ann, twin = casino.player("Ann"), casino.player("Twin")
    finish(casino, twin, 1)
    end_season(casino)
    for player in (ann, twin):
        finish(casino, player, 1, 1, 2)
        casino.do(ladder.spend_entry, player)
    casino.do(removals.merge, twin, ann)
    assert casino.do(ladder.standing, ann) == (LEAGUES[1], 52, 1, 6, 4) and casino.do(ladder.entries_left, ann) == 1
    assert casino.do(seasons.hall_of_fame, 9)[0].name.text == "Ann"
    assert {"Silver Lining", "Top Rung"} <= badges(casino, ann) and not casino.faults()
    casino.do(removals.delete, ann)
    assert not (casino.do(ladder.ranking) or casino.do(seasons.hall_of_fame, 9) or casino.faults())


@pytest.mark.parametrize("others_have_one", [False, True])
def test_a_merge_or_a_delete_in_mid_knockout_leaves_a_sound_database(casino, others_have_one):
    ann, twin = casino.arrive("Ann"), casino.arrive("Twin")
    for one in (twin, ann)[: 1 + others_have_one]:
        casino.do(knockout.start, knockout.KnockoutCall(one.player, one.call), True)
    casino.sql("DELETE FROM calls")
    casino.do(removals.merge, twin.player, ann.player)
    assert casino.sql("SELECT player_id FROM knockout_seats") == [(ann.player,)] and not casino.faults()
    casino.do(removals.delete, ann.player)
    assert not casino.sql("SELECT 1 FROM tables WHERE game = 'knockout'") and not casino.faults()


@pytest.mark.parametrize("column", ["points", "played", "wins", "turn"])
@pytest.mark.parametrize("value", ["x", b"\xff", 1.5])
def test_a_damaged_rung_is_reported_stops_nobody_and_is_mended_by_a_placing(casino, column, value):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    finish(casino, ann, 1), finish(casino, bob, 1, 1)
    casino.sql(f"UPDATE ladder SET {column} = ? WHERE player_id = ?", value, ann)
    assert f"ladder.{column} has 1 damaged value" in casino.faults()
    finish(casino, bob, 1)
    assert casino.do(ladder.climbers, 9)[0].rung.points == 30
    finish(casino, ann, 5)
    assert casino.do(ladder.ranking) == [bob, ann] and not casino.faults()


def test_impossible_figures_are_reported(casino):
    finish(casino, casino.player(), 1)
    casino.sql("UPDATE ladder SET points = -5")
    assert casino.faults()[0].startswith("the ladder's record of player 1 cannot be read")
    finish(casino, 1, 5)


@pytest.mark.parametrize("regulars", [True, False])
def test_a_goal_asks_for_a_knockout_only_where_one_can_be_played_alone(casino, regulars):
    casino.change(regulars=regulars)
    players = [casino.player(f"P{number}") for number in range(7)]
    asked = [one for one in players if "knockout" in casino.do(career_of, one).goals[-1].task]
    assert len(asked) == 5 * regulars
    for player in players:
        for _ in range(3):
            finish(casino, player, 3, league=None)
        assert casino.do(tallies_of, player)[Deed.GOAL].total == (player in asked)
