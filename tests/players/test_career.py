"""Ranks, badges, goals and the streak."""

import random
from contextlib import closing

import pytest

from door.games import daily, handheld
from door.games.daily_score import DEALS
from door.games.handheld import Button
from door.games.upkeep import removals
from door.games.upstairs import attempts
from door.games.upstairs.floors import FLOORS
from door.players import ledger
from door.players.career import skills, tallies
from door.players.career.deeds import Deed
from door.players.career.honours import BADGES, GROUPS
from door.players.career.progress import (
    NO_NEWS,
    CareerNews,
    career_of,
    glance,
    most_skilled,
    take_news,
    take_news_but_rank,
)
from door.players.ranks import RANKS
from door.players.school import students
from tests.harness.casino import Casino
from tests.store.formats.test_released import ANN
from tests.store.formats.test_upgrade import FIXTURES_DAY, format_1_folder
from tests.ui.career.staging import seasoned


def totals(casino, player):
    return {deed: tally.total for deed, tally in casino.do(tallies.tallies_of, player).items() if tally.total}


def badges(casino, player):
    return {badge.name for badge in casino.do(career_of, player).won}


def named(*names):
    return tuple(badge for badge in BADGES if badge.name in names)


def call_on(casino, *days, name="Ann"):
    for day in days:
        casino.set_clock(f"2026-03-{day} 23:00")
        player = casino.player(name)
    return player


def streaks(casino, player):
    career = casino.do(career_of, player)
    return career.streak, career.best_streak


@pytest.mark.parametrize(
    ("cards", "moves", "deeds"),
    [
        ("K 9 7 9", "S", []),
        ("K 9 K 9", "S", [Deed.WIN, Deed.STRONG_HAND]),
        ("K 6 3 K K", "S", [Deed.WIN, Deed.DEALER_BUST]),
        ("K 6 3 K K K", "H", []),
        ("6 9 5 9 8", "D", [Deed.WIN, Deed.DOUBLE_WON]),
        ("9 9 9 9 K K", "P S S", [Deed.WIN, Deed.SPLIT_SWEPT]),
        ("9 9 9 9 K 8", "P S S", []),
        ("2 9 3 9 4 5 5", "H H H S", [Deed.WIN, Deed.LONG_WIN]),
    ],
)
def test_a_round_counts_for_what_happened_in_it(casino, stack, cards, moves, deeds):
    stack(cards)
    player = casino.player()
    assert not casino.play(player, 10, moves).in_play
    assert totals(casino, player) == dict.fromkeys([Deed.ROUND, *deeds], 1)


def test_a_daily_shoe_counts_once_and_its_winner_is_crowned(casino, stack):
    stack("K 9 K 9")
    player = casino.player()
    for _ in range(DEALS):
        assert "Shoe In" not in badges(casino, player)
        casino.play(player, 10, "S", daily)
    casino.do(daily.sit, player), casino.mark(player), casino.change(regulars=False)
    casino.set_clock("2026-03-11 12:00")
    assert [totals(casino, player)[deed] for deed in (Deed.ROUND, Deed.DAILY_SHOE, Deed.CROWN)] == [20, 1, 1]
    assert {"Shoe In", "Crowned"} <= badges(casino, player)


def test_the_handheld_counts_apart(casino, stack):
    stack("K 9 K 9")
    player = casino.player()
    view = casino.do(handheld.pick_up, player)
    for button in (Button.DEAL, Button.DEAL, Button.STAND):
        view = casino.do(handheld.press, player, view.table.stamp, button)
    assert totals(casino, player) == {Deed.HANDHELD_ROUND: 1, Deed.HANDHELD_WIN: 1}


def test_a_mistake_is_mended_by_two_right_answers(casino):
    player = casino.player()
    for right in (False, True, True, True):
        casino.do(students.mark_answer, player, "hard16", 10, right)
    assert totals(casino, player) == {Deed.DRILL_ANSWER: 3, Deed.MISTAKE_MENDED: 1}


@pytest.mark.parametrize(("accuracy", "decisions", "titles"), [(0.7, 50_000, RANKS[:3]), (0.98, 5_000, RANKS[-1:])])
def test_long_hours_do_not_give_what_skill_does(casino, accuracy, decisions, titles):
    player, chance = seasoned(casino, 5000), random.Random(1)
    casino.sql("UPDATE careers SET skill = 0, best_skill = 0, run = 0, best_run = 0")
    assert casino.do(career_of, player).title == "Newcomer"
    casino.do(skills.note_decisions, player, [chance.random() < accuracy for _ in range(decisions)])
    assert RANKS[casino.do(career_of, player).rank] in titles


def test_a_rank_outlasts_bad_play_and_a_season(casino, stack):
    stack("K 9 K 9")
    player = seasoned(casino, 100)
    casino.earn(player, 1)
    casino.do(skills.note_decisions, player, [False] * 50)
    casino.pass_days_until("2026-04-02 12:00")
    career = casino.do(career_of, player)
    assert (career.title, career.skill, career.promotion[0]) == ("Contender", 0, ("Skill", 0, 250))
    assert {"Champion", "On the Podium"} <= badges(casino, player)


def test_each_rank_needs_more_than_the_last_and_no_two_honours_share_a_name():
    assert all(list(needs) == sorted(needs) for needs in list(zip(*RANKS, strict=True))[1:4])
    names = [honour[0] for honour in (*RANKS, *BADGES)]
    assert len(set(names)) == len(names) and RANKS[-1].badges < len(BADGES)


@pytest.mark.parametrize(
    ("days", "expected"),
    [((10, 10), (1, 1)), ((10, 11, 12), (3, 3)), ((10, 11, 13), (1, 2)), ((10, 11, 10, 11, 12), (3, 3))],
)
def test_the_streak_counts_days_in_a_row(casino, days, expected):
    assert streaks(casino, call_on(casino, *days)) == expected


def test_what_is_earned_is_told_once(casino):
    player = casino.player()
    assert casino.do(glance, player) == ("Newcomer", 3, 1, False, "")
    casino.do(skills.note_decisions, player, [True] * 10)
    assert casino.do(glance, player).has_news
    assert casino.do(take_news, player) == CareerNews(badges=named("By the Book"))
    casino.do(skills.note_decisions, player, [True] * 10)
    casino.do(tallies.count, player, [Deed.LONG_WIN])
    assert casino.do(take_news, player) == CareerNews(1, named("Five Alive"), (("Match the chart 15 times", 50),))
    assert casino.do(take_news, player) == NO_NEWS and not casino.do(glance, player).has_news
    assert casino.sql("SELECT text FROM news") == [("reaches the rank of Apprentice.",)]


def test_news_that_is_taken_in_a_game_leaves_the_promotion_for_the_lobby(casino):
    player = seasoned(casino, 20)
    in_game = casino.do(take_news_but_rank, player)
    assert in_game.rank is None and in_game.badges and in_game.goals
    assert casino.do(take_news_but_rank, player) == NO_NEWS and casino.do(glance, player).has_news
    assert casino.do(take_news, player) == CareerNews(1)


@pytest.mark.parametrize(
    ("skill", "step"), [(10, "Apprentice needs 5 more skill."), (14, "Apprentice needs 1 more skill.")]
)
def test_the_lobby_names_the_last_step_to_a_rank(casino, skill, step):
    player = casino.player()
    casino.do(skills.note_decisions, player, [True] * skill)
    assert casino.do(glance, player).last_step == ""
    casino.do(tallies.count, player, [Deed.LONG_WIN])
    assert casino.do(glance, player).last_step == step


def test_the_best_floor_never_falls_and_a_merge_keeps_the_higher(casino):
    ann, bob = casino.player(), casino.player("Bob")
    for player, floor in ((ann, 1), (ann, 4), (ann, 2), (bob, 3)):
        casino.do(tallies.note_floor, player, floor)
    casino.do(removals.merge, bob, ann)
    assert totals(casino, ann) == {Deed.BEST_FLOOR: 4} and not badges(casino, ann)
    casino.do(tallies.note_floor, ann, 5)
    assert badges(casino, ann) == {"Head for Heights"}


def test_no_badge_of_a_game_that_is_switched_off_is_near(casino):
    player = casino.player()
    casino.do(tallies.count, player, [Deed.DUEL_WON, Deed.BEST_FLOOR], 4)
    assert set(casino.do(career_of, player).nearest(2)) == set(named("Head for Heights", "Duellist"))
    casino.change(upstairs=False, duels=False)
    assert not set(casino.do(career_of, player).nearest(len(BADGES))) & {*GROUPS["Upstairs"], *GROUPS["Duels"]}


def test_the_drill_and_lucky_cards_give_no_rank_without_skill(casino):
    player = seasoned(casino, 5000)
    casino.sql("UPDATE careers SET skill = 0, best_skill = 0")
    for _ in range(30):
        casino.do(students.mark_answer, player, "hard16", 10, True)
    assert casino.do(career_of, player).title == "Newcomer"


def test_titles_are_listed_by_rank_without_newcomers_or_the_banned(casino):
    for name, times in (("Ann", 20), ("Bob", 300), ("Cy", 3), ("Di", 600)):
        player = seasoned(casino, times, name)
    casino.do(removals.ban, player, True)
    assert [(one.name.text, one.title) for one in casino.do(most_skilled, 9)] == [
        ("Bob", "Sharp"),
        ("Ann", "Apprentice"),
    ]


def test_a_guest_has_no_career(casino, stack):
    stack("K 9 K 9")
    guest = casino.arrive("Guest 1", "guest").player
    casino.play(guest, 10, "S")
    casino.do(students.mark_sitting, guest, [], [True])
    assert casino.do(glance, guest) is None and casino.do(take_news, guest) == NO_NEWS
    assert casino.sql("SELECT 1 FROM careers UNION SELECT 1 FROM tallies") == []


def test_merging_adds_careers_and_deleting_leaves_nothing(casino):
    ann, bob = call_on(casino, 10, 11), call_on(casino, 12, 13, name="Bob")
    for player in (ann, bob):
        casino.do(skills.note_decisions, player, [True] * 9)
        casino.do(tallies.count, player, [Deed.CROWN], 5)
    assert casino.do(take_news, bob).badges == named("Crowned")
    casino.do(removals.merge, bob, ann)
    assert totals(casino, ann) == {Deed.CHART_MATCH: 18, Deed.CROWN: 10}
    assert casino.do(career_of, ann).skill == 18 and streaks(casino, ann) == (4, 4)
    assert casino.do(take_news, ann).badges == named("Back Again", "Dynasty")
    casino.do(removals.delete, ann)
    assert casino.sql("SELECT 1 FROM careers UNION SELECT 1 FROM tallies UNION SELECT 1 FROM honours_told") == []


@pytest.mark.parametrize("rubbish", ["'rubbish'", "x'ff'", "1e300"])
def test_a_damaged_career_is_reported_and_stops_nothing(casino, stack, rubbish):
    stack("K 9 K 9")
    player = seasoned(casino, 5)
    casino.sql(f"UPDATE careers SET skill = {rubbish}, streak = {rubbish}, last_date = {rubbish}")
    casino.sql(f"UPDATE tallies SET total = {rubbish}, that_day = {rubbish}, day_id = {rubbish}")
    assert {"careers.skill", "tallies.total"} <= {fault.split()[0] for fault in casino.faults()}
    assert casino.do(glance, player).title == "Newcomer"
    assert not casino.play(casino.player(), 10, "S").in_play
    casino.do(removals.delete, player)


def test_a_player_of_1_0_gets_credit_that_outlasts_the_days_it_came_from(home):
    format_1_folder(
        home,
        f"UPDATE players SET rounds = 1200, blackjacks = 55, best_streak = 5 WHERE id = {ANN}",
        "DELETE FROM daily_entries",
        f"INSERT INTO daily_entries SELECT id, {ANN}, 20, 900, '', at FROM days",
        f"UPDATE days SET crowned_id = {ANN}",
        f"INSERT OR REPLACE INTO champions VALUES (1, 1, {ANN}, 2000)",
    )
    with closing(Casino(home.path, FIXTURES_DAY)) as casino:
        ((days,),) = casino.sql("SELECT count(*) FROM days")
        assert totals(casino, ANN) == {Deed.DAILY_SHOE: days, Deed.CROWN: days}
        casino.set_clock("2028-12-31 12:00"), casino.pass_days_until("2029-01-01 12:00")
        casino.purge()
        assert {"Old Hand", "Ace Magnet", "Warm Seat", "Shoe In", "Crowned", "Champion"} <= badges(casino, ANN)


def test_a_climb_to_the_roof_is_kept_in_the_career(casino):
    player = casino.player()
    casino.do(ledger.post, player, 100_000, "grant")
    for day, floor in enumerate(FLOORS, 11):
        casino.set_clock(f"2026-03-{day} 12:00")
        casino.do(attempts.begin, player, floor)
        casino.do(attempts.decide, player, True)
        casino.do(attempts.dismiss, player)
    assert totals(casino, player) == {Deed.MATCH: 9, Deed.FLOOR_WON: 9, Deed.BEST_FLOOR: 9, Deed.OWNER_BEATEN: 1}
    assert badges(casino, player) == {"Going Up", "Head for Heights", "Name in Lights"}
