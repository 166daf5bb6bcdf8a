"""The season's ladder: entries, points, the days that count, leagues, champions and what they add to a career."""

from datetime import date
from itertools import pairwise

import pytest

from door.call import GUEST_REALM
from door.games.knockout import actions as knockout
from door.games.season import race
from door.games.upkeep import removals
from door.players import news
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.career.progress import career_of
from door.players.rankings import calendar, ladder, seasons
from door.players.rankings.leagues import LEAGUES, thresholds
from door.players.sysop import roster


def points_of(casino, player):
    return casino.do(ladder.rung_of, player).points


def earn_daily(casino, player, figures):
    for figure in figures:
        casino.now += 86400
        casino.earn(player, figure)


def headlines(casino):
    return [f"{headline.name} {headline.text}" for headline in casino.do(news.latest, 99)][::-1]


def badges(casino, player):
    return {badge.name for badge in casino.do(career_of, player).won}


def end_season(casino):
    casino.end_season(date(2026, 3, 10))


def test_higher_leagues_are_tougher_and_pay_no_less():
    assert LEAGUES[0].points == (10, 6, 3, 1, 0)
    for lower, higher in pairwise(LEAGUES):
        assert all(less <= more for less, more in zip(lower.points, higher.points, strict=True))
        assert sum(lower.strengths) < sum(higher.strengths)


@pytest.mark.parametrize(
    ("rivals", "points"), [(4, [0, 1, 3, 6, 10]), (3, [0, 2, 5, 9]), (2, [1, 3, 8]), (1, [2, 6]), (0, [4])]
)
def test_fewer_rivals_are_worth_the_same_on_average(rivals, points):
    assert [LEAGUES[0].points_for(outlasted, rivals) for outlasted in range(rivals + 1)] == points
    assert sum(points) / len(points) == 4
    assert {league.points_for(0, 0) for league in LEAGUES} == {4}


@pytest.mark.parametrize(
    ("settings", "best", "diamond"),
    [
        ({}, 20, 515),
        ({"season": "weekly"}, 5, 130),
        ({"season": "never"}, 20, 515),
        ({"season": "quarterly"}, 61, 1575),
        ({"regulars": False}, 20, 190),
    ],
)
def test_the_leagues_follow_the_seasons_length_and_the_ration(casino, settings, best, diamond):
    casino.change(**settings)
    casino.pass_days_until("2026-04-07 12:00")
    assert (casino.do(calendar.counted_days).best, casino.do(thresholds)[-1]) == (best, diamond)


def test_only_the_best_two_thirds_of_the_days_count(casino):
    casino.change(season="weekly")
    casino.pass_days_until("2026-03-15 12:00")
    ann = casino.player()
    earn_daily(casino, ann, [20, 1, 20, 20, 20])
    assert points_of(casino, ann) == 81
    earn_daily(casino, ann, [9])
    assert (points_of(casino, ann), casino.do(race.own_place, ann).to_beat) == (89, 1)
    earn_daily(casino, ann, [3])
    assert (points_of(casino, ann), casino.do(race.own_place, ann)[-3:-1]) == (89, (3, 9))


def test_a_season_that_never_ends_counts_the_last_thirty_days(casino):
    casino.change(season="never")
    ann = casino.player()
    earn_daily(casino, ann, [7, 5])
    totals = []
    for moment in ("2026-04-09 12:00", "2026-04-10 12:00", "2026-04-11 12:00"):
        casino.pass_days_until(moment)
        totals.append(points_of(casino, ann))
    assert totals == [12, 5, 0]


def test_points_won_under_a_wrong_clock_stand_as_one_day(casino):
    ann = casino.player()
    casino.earn(ann, 3)
    casino.set_clock("2027-03-10 12:00"), casino.earn(ann, 6)
    casino.set_clock("2026-03-10 13:00")
    assert casino.do(ladder.points_by_day, ann) == {date(2026, 3, 10).toordinal(): 6} and points_of(casino, ann) == 6


def test_entries_return_each_day_but_not_for_a_clock_set_back(casino):
    ann = casino.player()
    assert [casino.do(ladder.spend_entry, ann) for _ in range(4)] == [True, True, True, False]
    for moment, left in (("09 12:00", 0), ("10 12:00", 0), ("11 00:01", 3)):
        casino.set_clock(f"2026-03-{moment}")
        assert casino.do(ladder.entries_left, ann) == left


def test_a_guest_has_no_entries_and_no_rung(casino):
    guest = casino.arrive("Guest", GUEST_REALM).player
    assert not casino.do(ladder.spend_entry, guest) and casino.do(race.survey, 9, guest).own is None


def test_points_lift_a_player_through_the_leagues(casino):
    ann = casino.player()
    casino.earn(ann, 10, 6, 3, 1, 0)
    assert casino.do(ladder.rung_of, ann) == (LEAGUES[0], 20, 5, 1, 40)
    casino.earn(ann, 40)
    assert headlines(casino) == ["Ann climbs to the Silver league."]
    assert [casino.do(race.own_place, ann).was_promoted_by(points) for points in (0, 1)] == [False, True]
    casino.earn(ann, 330)
    assert casino.do(ladder.rung_of, ann) == (LEAGUES[3], 390, 7, 3, None)
    assert {"Silver Lining", "Gold Standard", "Rough Diamond"} <= badges(casino, ann)


def test_level_points_go_to_more_wins_and_then_to_whoever_was_first(casino):
    late, early, winner = map(casino.player, ("Late", "Early", "Winner"))
    casino.earn(late, 4), casino.earn(early, 6, 4), casino.earn(late, 6), casino.earn(winner, 10), casino.earn(early, 0)
    assert casino.do(ladder.ranking) == [(winner, 10), (early, 10), (late, 10)]


def test_the_top_caller_who_is_not_banned_is_champion_however_rich_the_others(casino):
    cheat, ann, bob, rich = map(casino.player, ("Cheat", "Ann", "Bob", "Rich"))
    casino.earn(cheat, 10, 10), casino.earn(ann, 10), casino.earn(bob, 4), casino.earn(rich, 0)
    casino.do(roster.grant, rich, 9000), casino.sql("UPDATE players SET season_rounds = 25")
    casino.do(removals.ban, cheat, True)
    end_season(casino)
    champions = casino.do(seasons.hall_of_fame, 9)
    assert [(one.rank, one.name.text, one.score) for one in champions] == [(1, "Ann", 10), (2, "Bob", 4)]
    assert headlines(casino)[-1] == "Ann wins season 1 with 10 points."
    assert {"Top Rung", "Champion"} <= badges(casino, ann)
    ending = casino.do(seasons.take_ending, bob)
    assert (ending.champions, ending.ladder_rank, ending.ladder_points, ending.regulars_ahead) == (champions, 2, 4, 0)
    assert (points_of(casino, ann), casino.chips(rich)) == (0, 1000)
    end_season(casino)
    assert casino.do(seasons.hall_of_fame, 9) == champions


def test_a_merge_keeps_the_first_ration_of_each_day_and_adds_the_spent_entries(casino):
    ann, twin = casino.player("Ann"), casino.player("Twin")
    casino.earn(twin, 10)
    end_season(casino)
    casino.earn(twin, 3)
    for first, second in ((ann, twin), (twin, ann)):
        casino.now += 86400
        casino.earn(first, 1), casino.do(ladder.spend_entry, first)
        casino.now += 60
        casino.earn(second, 10), casino.do(ladder.spend_entry, second)
    casino.do(removals.merge, twin, ann)
    assert casino.do(ladder.rung_of, ann)[1:4] == (5, 5, 2) and casino.do(ladder.entries_left, ann) == 1
    assert casino.do(seasons.hall_of_fame, 9)[0].name.text == "Ann" and "Top Rung" in badges(casino, ann)
    casino.do(removals.delete, ann)
    assert not (casino.do(ladder.ranking) or casino.do(seasons.hall_of_fame, 9))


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
    casino.earn(ann, 10), casino.earn(bob, 10, 10)
    casino.sql(f"UPDATE ladder SET {column} = ? WHERE player_id = ?", value, ann)
    assert f"ladder.{column} has 1 damaged value" in casino.faults()
    casino.earn(bob, 10)
    assert casino.do(ladder.climbers, 9)[0].rung.points == 30
    casino.earn(ann, 1)
    assert casino.do(ladder.ranking) == [(bob, 30), (ann, 11)] and not casino.faults()


def test_impossible_figures_are_reported(casino):
    casino.earn(casino.player(), 10)
    casino.sql("UPDATE ladder SET points = -5")
    assert casino.faults()[0].startswith("the ladder's record of player 1 cannot be read")
    casino.earn(1, 1)


@pytest.mark.parametrize("regulars", [True, False])
def test_a_goal_asks_for_a_knockout_only_where_one_can_be_played_alone(casino, regulars):
    casino.change(regulars=regulars)
    players = [casino.player(f"P{number}") for number in range(7)]
    asked = [one for one in players if "knockout" in casino.do(career_of, one).goals[-1].task]
    assert len(asked) == 5 * regulars
    for player in players:
        for _ in range(3):
            casino.do(tallies.count, player, [Deed.KNOCKOUT, Deed.KNOCKOUT_TOP_THREE])
        assert casino.do(tallies.tallies_of, player)[Deed.GOAL].total == (player in asked)
