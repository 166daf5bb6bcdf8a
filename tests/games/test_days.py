"""The daily shoe, seasons and upkeep."""

from contextlib import closing
from datetime import date

import pytest

from door.engine import Action, Move, events, seed_hash
from door.games import daily, fairness
from door.games.daily_score import DEALS
from door.games.tablenotices import notice_words
from door.players import days, news
from door.players.names import name_of
from door.players.rankings import calendar, records, seasons, standings
from door.players.sysop import roster
from tests.harness.casino import Casino


def attempt(casino, player, favourite=Action.STAND, bet=10, deals=DEALS):
    """The first three cards of each deal."""
    seen = []
    for _ in range(deals):
        view = casino.play(player, bet, game=daily)
        seen.append([event.card for event in view.events if isinstance(event, events.Dealt | events.DealerDealt)][:3])
        while view.in_play:
            action = favourite if favourite in view.legal else Action.DECLINE
            view = casino.do(daily.move, player, view.stamp, Move(action))
    return seen


def test_everyone_gets_the_same_deals_in_their_own_order_whatever_they_do_once_and_for_no_chips(casino):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    deals = attempt(casino, ann)
    bobs = attempt(casino, bob, Action.HIT, deals=7) + attempt(casino, bob, Action.HIT, deals=13)
    assert sorted(bobs) == sorted(deals) and bobs != deals
    finished = casino.do(daily.sit, ann)
    assert casino.play(ann, 10, game=daily).stamp == finished.stamp
    assert (casino.chips(ann), casino.do(records.history, ann, 9), casino.do(fairness.last_finished)) == (
        1000,
        [],
        None,
    )
    casino.set_clock("2026-03-11 00:00")
    assert attempt(casino, ann) != deals
    assert seed_hash(casino.do(fairness.last_finished).seed) == finished.shoe_hash


def test_two_boards_get_different_deals_on_one_date(casino, tmp_path):
    with closing(Casino(tmp_path / "other")) as other:
        assert attempt(other, other.player()) != attempt(casino, casino.player())


def test_yesterdays_winner_wears_the_crown_for_a_day(casino, stack):
    stack("K 9 K 9")
    casino.change(regulars=False)
    ann, bob, cy = map(casino.player, ("Ann", "Bob", "Cy"))
    attempt(casino, ann), attempt(casino, bob, bet=20, deals=19), attempt(casino, cy, bet=500, deals=5)
    casino.mark(ann), casino.mark(bob)
    left_open = casino.play(bob, 20, game=daily)
    assert [(one.name.text, one.stack) for one in casino.do(daily.ranking, 9)] == [("Ann", 1200)]
    casino.set_clock("2026-03-11 08:00")
    assert "new day" in notice_words(casino.do(daily.move, bob, left_open.stamp, Move(Action.HIT)).notice)
    assert [casino.do(name_of, player).crowned for player in (ann, bob, cy)] == [False, True, False]
    assert casino.do(news.latest, 1)[0].text == "takes the crown with 12 points in the daily shoe."
    casino.set_clock("2026-03-12 08:00")
    assert not casino.do(name_of, bob).crowned


def test_a_season_ends_once_with_open_hands_settled_into_it_even_after_months_down(casino, stack):
    casino.change(season_min_rounds=1)
    stack("K 9 K 9")
    ann, bob, _ = map(casino.player, ("Ann", "Bob", "Idle"))
    casino.play(ann, 100, "S"), casino.play(bob, 300), casino.earn(ann, 6), casino.earn(bob, 3)
    for moment in ("2026-03-31 23:59", "2026-07-03 09:00"):
        casino.set_clock(moment)
        assert casino.do(calendar.current).number == 1
    casino.set_clock("2026-07-04 09:00")
    assert [(one.name.text, one.score) for one in casino.do(seasons.hall_of_fame, 9)] == [("Ann", 6), ("Bob", 3)]
    assert casino.do(seasons.take_ending, bob).chips == 1300
    assert casino.do(calendar.current) == (2, date(2026, 7, 4), date(2026, 7, 31))
    record = casino.do(standings.record_of, bob, 9)
    assert (record.worth, record.season_rounds, record.rounds, record.best_win) == (1000, 0, 1, 300)


@pytest.mark.parametrize(
    ("length", "last_day"),
    [("weekly", date(2026, 3, 15)), ("quarterly", date(2026, 3, 31)), ("yearly", date(2026, 12, 31)), ("never", None)],
)
def test_season_lengths(casino, length, last_day):
    casino.change(season=length)
    assert casino.do(calendar.current).last_day == last_day


def test_a_clock_set_back_repeats_no_day_and_days_resume(casino):
    casino.set_clock("2026-03-11 12:00")
    day = casino.do(days.today).id
    for moment in ("2026-03-10 12:00", "2026-03-11 12:00", "2025-01-01 12:00", "2026-03-11 13:00"):
        casino.set_clock(moment)
        assert casino.do(days.today).id == day
    casino.set_clock("2026-03-12 00:00")
    assert (casino.do(days.today).id, casino.do(calendar.current).number) == (day + 1, 1)


def test_old_rounds_fold_into_carried_balances(casino, stack):
    stack("K 9 K 9 " * 3)
    casino.change(season="never", keep_days=30)
    ann = casino.player()
    casino.play(ann, 100, "S"), casino.do(roster.grant, ann, 5), casino.play(ann, 50)
    casino.set_clock("2026-04-30 12:00"), casino.player()
    casino.set_clock("2026-05-01 12:00")
    casino.do(roster.grant, ann, 7)
    casino.purge()
    assert casino.sql("SELECT amount FROM ledger") == [(7,)]
    assert casino.sql("SELECT carried, chips, rounds FROM players") == [(1055, 1062, 1)]
    assert [casino.sql(f"SELECT count(*) FROM {table}") for table in ("rounds", "news", "days")] == [
        [(0,)],
        [(0,)],
        [(2,)],
    ]


def test_each_who_played_is_given_their_finish_once_and_guests_take_no_rank(casino, stack):
    casino.change(season_min_rounds=1)
    stack("K 9 K 9 " * 2)
    guest, ann, bob, idle = casino.arrive("guest", "guest").player, *map(casino.player, ("Ann", "Bob", "Idle"))
    casino.play(guest, 500, "S"), casino.play(ann, 100, "S"), casino.play(bob, 300)
    casino.pass_days_until("2026-04-01 09:00")
    casino.play(ann, 20, "S")
    casino.pass_days_until("2026-05-01 09:00")

    def next_finish(player):
        ending = casino.do(seasons.take_ending, player)
        return ending and (ending.season, ending.rank, ending.ranked, ending.chips)

    assert list(map(next_finish, (guest, bob, idle))) == [(1, None, 2, 1500), (1, 1, 2, 1300), None]
    assert [next_finish(ann) for _ in range(3)] == [(1, 2, 2, 1100), (2, 1, 1, 1020), None]


def test_a_seasons_days_left_count_today():
    season = calendar.Season(1, date(2026, 3, 1), date(2026, 3, 31))
    assert [season.days_left(date(2026, *day)) for day in ((3, 1), (3, 31), (4, 2))] == [31, 1, 1]
