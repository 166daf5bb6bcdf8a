"""What a determined caller might try with second accounts, the calendar and the sysop's help. None of it may pay."""

import math
import shutil
from contextlib import closing
from datetime import date

import pytest

from door.call import GUEST_REALM
from door.games import daily
from door.games.duels import actions as duels
from door.games.knockout import actions
from door.games.regulars.cast import CAST
from door.games.season import crown, pacesetters, race
from door.games.upkeep import dailybackup, nightwork, overnight, removals, routine
from door.games.upstairs import progress
from door.home.settings import stock_settings
from door.players import ledger
from door.players.rankings import calendar, ladder, seasons
from door.store import replacing
from door.store.database import usual_deadline
from tests.games.knockout.test_table import call, play_out, see, together
from tests.games.test_days import attempt
from tests.games.test_season import TODAY, points_of, set_marks
from tests.harness.casino import Casino
from tests.store.formats.test_released import FORMAT_2


def champions(casino):
    return [(one.name.text, one.score) for one in casino.do(seasons.hall_of_fame, 9)]


@pytest.mark.parametrize("partner", ["guest", "spent", "ranked"])
def test_with_the_regulars_off_points_take_two_who_play_for_them(casino, partner):
    casino.change(regulars=False)
    ann = call(casino)
    other = actions.KnockoutCall(*casino.arrive("Bob", GUEST_REALM if partner == "guest" else "bbs")[:2])
    while partner == "spent" and casino.do(ladder.spend_entry, other.player):
        pass
    together(casino, ann, other)
    is_ranked = partner == "ranked"
    assert (see(casino, ann).is_ranked, casino.do(ladder.entries_left, ann.player)) == (is_ranked, 3 - is_ranked)


def test_a_day_after_the_last_counts_for_the_next_season_when_a_quiet_board_holds_up_the_end(casino):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    casino.pass_days_until("2026-03-28 12:00")
    casino.earn(ann, 10), casino.earn(bob, 6)
    casino.set_clock("2026-04-02 12:00")
    casino.earn(bob, 10, 10)
    own = casino.do(race.own_place, bob)
    assert (own.rung.points, own.today, own.is_overtime, own.was_promoted_by(10)) == (6, 20, True, False)
    casino.set_clock("2026-04-09 12:00")
    casino.earn(bob, 3)
    assert champions(casino) == [("Ann", 10), ("Bob", 6)]
    assert casino.do(ladder.ranking) == [(bob, 23)]


def test_the_same_when_a_change_of_settings_holds_it_up(casino):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    casino.pass_days_until("2026-03-31 23:00")
    casino.earn(ann, 10)
    casino.sql("UPDATE house SET terms_at = ?", casino.now)
    casino.set_clock("2026-04-01 09:00"), casino.earn(bob, 10, 10)
    casino.set_clock("2026-04-01 21:00")
    assert champions(casino) == [("Ann", 10)] and casino.do(ladder.ranking) == [(bob, 20)]


def test_a_season_that_is_cut_short_by_the_settings_counts_all_that_was_played(casino):
    ann = casino.player()
    casino.pass_days_until("2026-03-25 12:00")
    casino.earn(ann, 10)
    casino.change(season="weekly")
    casino.earn(ann, 6)
    casino.pass_days_until("2026-03-26 12:00")
    assert champions(casino) == [("Ann", 16)] and not casino.do(ladder.ranking)


def test_a_season_that_is_lengthened_at_the_last_moment_takes_in_the_day_that_waited(casino):
    ann = casino.player()
    casino.pass_days_until("2026-03-29 12:00")
    casino.set_clock("2026-04-01 12:00"), casino.earn(ann, 10)
    casino.change(season="yearly")
    casino.pass_days_until("2026-04-02 12:00")
    assert (casino.do(calendar.current).number, points_of(casino, ann)) == (1, 10)


def upgraded(home, moment):
    """The fixture's season is April's. Renée, who is player 2, has a point and a knockout to finish."""
    shutil.copy(FORMAT_2, home.database)
    return closing(Casino(home.path, moment))


def test_the_first_day_after_an_upgrade_between_seasons_counts_for_the_new_one(home):
    with upgraded(home, "2026-05-01 09:00") as casino:
        casino.earn(ann := 1, 10)
        casino.set_clock("2026-05-02 09:00")
        assert casino.do(ladder.ranking) == [(ann, 10)]
        assert champions(casino)[1] == ("Renée", 1) and not casino.faults()


@pytest.mark.parametrize("is_first_kept", [True, False])
def test_a_second_shoe_cannot_be_marked_or_crowned_after_a_merge(casino, stack, is_first_kept):
    stack("K 9 K 9")
    set_marks(casino, *[1300] * 8)
    first, second = casino.player("First"), casino.player("Second")
    attempt(casino, first, bet=10), casino.mark(first)
    casino.now += 600
    attempt(casino, second, bet=500)
    gone, kept = (second, first) if is_first_kept else (first, second)
    casino.do(removals.merge, gone, kept), casino.mark(kept)
    assert points_of(casino, kept) == 12
    assert casino.do(daily.attempt_of, kept).stack == casino.do(daily.sit, kept).chips == 1200


def test_a_merge_keeps_the_only_shoe_of_a_day(casino, stack):
    stack("K 9 K 9")
    set_marks(casino, *[5000] * 8)
    ann, twin = casino.player("Ann"), casino.player("Twin")
    casino.earn(ann, 6)
    casino.now += 600
    attempt(casino, twin), casino.mark(twin)
    casino.do(removals.merge, twin, ann)
    assert points_of(casino, ann) == 18


def test_a_second_accounts_open_knockout_is_a_friendly_after_a_merge(casino):
    casino.earn(ann := casino.player(), 10, 10, 10)
    casino.now += 600
    casino.do(actions.start, twin := call(casino, "Twin"), True)
    casino.sql("DELETE FROM calls")
    casino.do(removals.merge, twin.player, ann)
    again = call(casino)
    assert not casino.do(actions.resume, again).is_ranked
    play_out(casino, again, 100)
    assert points_of(casino, ann) == 30


def test_a_merge_pays_each_days_goals_places_and_top_up_once(casino):
    ann, twin = casino.player("Ann"), casino.player("Twin")
    for player, chips, reason in ((ann, 150, "goal"), (twin, 100, "goal"), (ann, 60, "prize"), (twin, 90, "prize")):
        casino.do(ledger.post, player, chips, reason)
    casino.now += 86400
    casino.do(ledger.post, twin, 50, "goal")
    casino.do(removals.merge, twin, ann)
    assert casino.chips(ann) == 1000 + 150 + 60 + 50


def test_a_merge_takes_nothing_back_for_a_season_that_ended_today(casino):
    ann, twin = casino.player("Ann"), casino.player("Twin")
    casino.do(ledger.post, ann, 150, "goal"), casino.do(ledger.post, twin, 150, "goal")
    casino.end_season(TODAY)
    casino.do(ledger.post, ann, 50, "goal")
    casino.do(removals.merge, twin, ann)
    assert casino.chips(ann) == 1050


def test_a_merge_keeps_the_higher_of_the_points_that_an_upgrade_carried_over(casino):
    ann, twin = casino.player("Ann"), casino.player("Twin")
    casino.earn(ann, 3), casino.earn(twin, 200)
    casino.sql("UPDATE ladder_days SET began = 0")
    casino.do(removals.merge, twin, ann)
    assert points_of(casino, ann) == 200


def test_a_caller_with_no_chips_left_keeps_the_crown_from_nobody(casino):
    casino.change(regulars=False)
    ann, bob = casino.player("Ann"), casino.player("Bob")
    attempt(casino, ann), attempt(casino, bob)
    casino.sql("UPDATE daily_entries SET points = 12, stack = 0 WHERE player_id = ?", ann)
    casino.set_clock("2026-03-11 08:00")
    assert casino.do(crown.holder).player == bob
    casino.do(removals.ban, bob, True)
    assert casino.do(crown.holder) is None


def test_the_regulars_days_to_come_follow_a_change_in_the_number_of_entries(casino, monkeypatch):
    monkeypatch.setattr(pacesetters, "DAYS_AHEAD", 1)
    casino.player(), overnight.catch_up(casino.database, math.inf)
    casino.change(knockout=stock_settings().knockout._replace(entries_a_day=1))
    assert (overnight.catch_up(casino.database, math.inf), overnight.catch_up(casino.database, math.inf)) == (1, 0)
    casino.set_clock("2026-03-11 08:00")
    assert {rung.played for rung in casino.do(pacesetters.rungs).values()} == {3 + 1}


@pytest.mark.parametrize("event", ["restore", "reset", "second copy"])
def test_the_nights_work_harms_nothing_that_happens_while_it_plays(casino, monkeypatch, event):
    monkeypatch.setattr(pacesetters, "DAYS_AHEAD", 0), monkeypatch.setattr("time.time", lambda: casino.now)
    monkeypatch.setattr(nightwork, "start_log", lambda *_: None)
    casino.player()
    backup = dailybackup.make(casino.home, "2026-03-09")
    play_day, expected = overnight.play_day, []

    def interrupted(settings, day):
        monkeypatch.setattr(overnight, "play_day", play_day)
        if event == "restore":
            casino.restore(backup)
        elif event == "reset":
            casino.close(), replacing.reset(casino.home, usual_deadline()), casino.open()
        else:
            nightwork.run(casino.home, "2026-03-10")
        casino.player("Later")
        expected.extend(casino.do(pacesetters.rations_on, day))
        return play_day(settings, day)

    monkeypatch.setattr(overnight, "play_day", interrupted)
    nightwork.run(casino.home, "2026-03-10")
    casino.close(), casino.open()
    assert casino.sql("SELECT 1 FROM players WHERE name = 'Later'")
    assert not list(casino.home.path.glob("backups/rescued-*"))
    rations = casino.do(pacesetters.rations_on, TODAY)
    assert len(rations) == len(CAST) and expected in ([], rations)


def test_a_duels_damaged_stake_does_not_stop_the_seasons_end(casino):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    casino.do(duels.challenge, ann, bob, 50, "")
    casino.sql("UPDATE duel_sides SET staked = 5000 WHERE seat = 0")
    casino.pass_days_until("2026-03-11 12:00"), casino.end_season(date(2026, 3, 11)), casino.do(routine.catch_up)
    assert casino.do(ledger.purse, ann)[:2] == (1000, 0)


def test_a_seasons_damaged_date_does_not_close_upstairs(casino):
    casino.sql("INSERT INTO conquests VALUES (1, ?, 0, 9, 1)", casino.player())
    casino.sql("UPDATE seasons SET started = 1.5")
    assert [one.started for one in casino.do(progress.in_lights)] == [TODAY]
    casino.sql("UPDATE seasons SET started = '2026-03-10'")
