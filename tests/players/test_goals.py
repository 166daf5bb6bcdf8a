"""The day's goals, and what they pay."""

import itertools

import pytest

from door.engine import Action, Move
from door.games import solo
from door.games.shared import actions
from door.games.tablenotices import notice_words
from door.games.upkeep import removals
from door.players import days
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.career.goals import goals_for
from door.players.career.progress import NO_NEWS, career_of, glance, take_news

FREE_DEEDS = {Deed.WIN, Deed.DEALER_BUST, Deed.CHART_MATCH, Deed.DAILY_SHOE}
KNOCKOUT_DEEDS = {Deed.KNOCKOUT, Deed.KNOCKOUT_TOP_THREE}


def todays(casino, player):
    return goals_for(player, casino.do(days.today_id), casino.database.settings)


def do_goal(casino, player, goal, short_by=0):
    casino.do(tallies.count, player, goal.deeds[:1], goal.target - short_by)


def do_all(casino, player):
    for goal in todays(casino, player):
        do_goal(casino, player, goal)


def paid(casino):
    return [amount for (amount,) in casino.sql("SELECT amount FROM ledger WHERE reason = 'goal'")]


@pytest.mark.parametrize(("regulars", "upstairs", "duels"), list(itertools.product([False, True], repeat=3)))
def test_every_goal_can_be_met_with_no_chips_in_a_game_that_is_open(casino, regulars, upstairs, duels):
    settings = casino.database.settings._replace(regulars=regulars, upstairs=upstairs, duels=duels)
    free = FREE_DEEDS | KNOCKOUT_DEEDS if regulars else FREE_DEEDS
    for goal in {goal for day in range(140) for goal in goals_for(1, day, settings)}:
        assert goal.deeds[0] in free and goal.is_paid
        assert upstairs or Deed.MATCH not in goal.deeds
        assert duels or Deed.DUEL not in goal.deeds


def test_no_goal_comes_two_days_running(casino):
    by_day = [set(goals_for(1, day, casino.database.settings)) for day in range(141)]
    assert not any(today & tomorrow for today, tomorrow in itertools.pairwise(by_day))


def test_a_goal_is_paid_as_it_is_completed_once_and_midnight_brings_others(casino):
    player = casino.player()
    first = todays(casino, player)
    for number, goal in enumerate(first):
        do_goal(casino, player, goal, short_by=1)
        assert paid(casino) == [50] * number and casino.do(glance, player).goals_left == 3 - number
        casino.do(tallies.count, player, goal.deeds[-1:])
        assert casino.chips(player) == 1050 + 50 * number
        do_goal(casino, player, goal)
    casino.set_clock("2026-03-10 23:59")
    assert casino.do(take_news, player).goals == tuple((goal.task, 50) for goal in first)
    casino.set_clock("2026-03-11 00:01")
    assert casino.do(take_news, player) == NO_NEWS and paid(casino) == [50] * 3
    later = casino.do(career_of, player).goals
    assert not any(goal.done for goal in later) and not {goal.task for goal in first} & {goal.task for goal in later}
    do_all(casino, player)
    assert casino.chips(player) == 1300 and casino.do(career_of, player).totals[Deed.GOAL] == 6
    assert casino.faults() == []


def test_pay_that_was_not_told_yesterday_is_told_with_todays(casino):
    player = casino.player()
    do_all(casino, player)
    casino.set_clock("2026-03-11 12:00")
    do_goal(casino, player, todays(casino, player)[0])
    assert sum(goal.chips for goal in casino.do(take_news, player).goals) == 200


@pytest.mark.parametrize(("starting_chips", "pay"), [(5000, 250), (100, 5), (10, 1)])
def test_the_pay_follows_the_starting_chips(casino, starting_chips, pay):
    casino.change(starting_chips=starting_chips, top_up_to=0)
    do_all(casino, casino.player())
    assert paid(casino) == [pay] * 3


def test_the_counting_goal_counts_and_pays_nothing(casino):
    player = casino.player()
    for _ in range(2):
        casino.do(tallies.count, player, [Deed.COUNTING_ANSWER], 20)
    career = casino.do(career_of, player)
    assert career.goals[3].is_complete and career.totals[Deed.GOAL] == 1
    assert paid(casino) == [] and career.news == NO_NEWS


def test_a_change_of_settings_pays_nothing_twice(casino):
    player = casino.player()
    do_all(casino, player)
    met = [goal.task for goal in todays(casino, player)]
    for regulars in (False, True, False):
        casino.change(regulars=regulars, starting_chips=2000)
        do_all(casino, player)
        casino.do(take_news, player)
    assert paid(casino) == [50] * 3 and [goal.task for goal in casino.do(career_of, player).goals] == met


def test_a_goal_that_a_change_of_settings_finds_done_is_paid_in_the_lobby(casino):
    player = casino.player()
    casino.do(tallies.count, player, [Deed.DAILY_SHOE])
    assert not casino.do(take_news, player).goals
    casino.change(regulars=False)
    assert casino.do(glance, player).has_news
    assert casino.do(take_news, player).goals == (("Finish the daily shoe", 50),)
    assert not casino.do(glance, player).has_news and paid(casino) == [50]


@pytest.mark.parametrize("who_met_them", [0, 1])
def test_a_merge_pays_nothing_twice(casino, who_met_them):
    ann, bob = players = casino.player(), casino.player("Bob")
    do_all(casino, players[who_met_them])
    casino.do(removals.merge, bob, ann)
    do_all(casino, ann)
    assert sum(goal.chips for goal in casino.do(take_news, ann).goals) == 150
    assert paid(casino) == [50] * 3 and casino.faults() == []
    casino.set_clock("2026-03-11 12:00")
    do_all(casino, ann)
    assert paid(casino) == [50] * 6


@pytest.mark.parametrize("stray", ["2026-03-09 23:00", "2027-03-10 12:00"])
def test_a_clock_that_strays_and_comes_back_pays_no_day_twice(casino, stray):
    player = casino.player()
    do_all(casino, player)
    casino.set_clock(stray)
    casino.do(take_news, player)
    casino.set_clock("2026-03-10 13:00")
    do_all(casino, player)
    assert paid(casino) == [50] * 3


def test_pay_in_mid_round_breaks_neither_the_round_nor_the_audit(casino, stack):
    stack("K 9 7 9")
    player = casino.player()
    stamp = casino.play(player, 100).stamp
    do_all(casino, player)
    assert casino.faults() == [] and casino.do(solo.sit, player).chips == 1050
    view = casino.do(solo.move, player, stamp, Move(Action.STAND))
    assert (view.in_play, view.chips, view.notice) == (False, 1050, None) and casino.faults() == []


def test_the_round_that_meets_a_goal_says_so_and_the_next_does_not(casino, stack):
    stack("K 9 K 9 " * 2)
    player = casino.player()
    do_goal(casino, player, todays(casino, player)[0], short_by=1)
    view = casino.play(player, 10, "S")
    assert (view.chips, notice_words(view.notice)) == (1060, "Goal met: you get 50 chips.")
    assert casino.play(player, 10, "S").notice is None and casino.faults() == []


def test_a_shared_table_says_so_too(casino, stack):
    casino.change(regulars=False)
    stack("K 6 K K K")
    visitor = casino.join("Ann")
    do_goal(casino, visitor.player, todays(casino, visitor.player)[0], short_by=1)
    stamp = casino.bet_shared(visitor).table.stamp
    view = casino.do(actions.move, visitor, stamp, Move(Action.STAND)).table
    assert (view.chips, view.notice.goal_pay) == (1060, 50) and casino.faults() == []


@pytest.mark.parametrize("rubbish", ["'rubbish'", "x'ff'", "1e300"])
def test_a_damaged_record_of_goals_stops_nothing(casino, rubbish):
    ann, bob = casino.player(), casino.player("Bob")
    for player in (ann, bob):
        do_all(casino, player)
    casino.sql(f"UPDATE goals_met SET untold_chips = {rubbish}, day_id = {rubbish}")
    assert "goals_met.untold_chips" in {fault.split()[0] for fault in casino.faults()}
    casino.do(removals.merge, bob, ann)
    casino.do(take_news, ann)
    assert not casino.do(glance, ann).has_news and casino.faults() == []
