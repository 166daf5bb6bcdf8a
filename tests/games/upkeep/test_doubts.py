"""Nothing irreversible follows from one doubtful fact."""

from datetime import date

import pytest

from door.errors import Refusal
from door.games import daily, fairness
from door.games.upkeep import leaps, routine
from door.players import days, notices
from door.players.rankings import calendar
from door.players.signin import tokens
from door.players.sysop import roster
from door.store import backups
from tests.games.test_days import attempt

KEPT = ("champions", "daily_entries", "ledger", "news", "rounds", "seasons", "tallies", "tokens", "careers")
KEPT += ("ladder", "ladder_days")


@pytest.fixture
def played(casino, stack):
    """Ann leads the season and today's daily shoe, Bob is in the middle of it, and each has called two days running."""
    stack("K 9 K 9 " * 9)
    casino.change(season_min_rounds=1, regulars=False)
    ann, bob = casino.player("Ann"), casino.player("Bob")
    casino.set_clock("2026-03-11 12:00")
    casino.do(tokens.issue, b"hash", ann, casino.arrive("Ann").call), casino.player("Bob")
    casino.play(ann, 500, "S"), attempt(casino, ann), attempt(casino, bob, deals=3)
    casino.mark(ann), casino.mark(bob)
    casino.do(roster.grant, ann, 1500 - casino.chips(ann))  # without what her goals paid
    return casino


def state(casino):
    tables = {table: casino.sql(f"SELECT * FROM {table}") for table in KEPT}
    tables["today"], tables["season"] = casino.do(days.today)[:2], casino.do(calendar.current)
    return tables | {"daily shoe": casino.do(daily.sit, 2), "chips": casino.chips(1)}


def one_call(casino, moment):
    casino.set_clock(moment)
    casino.close(), casino.open()
    casino.player("Ann")
    casino.purge()


def write_settings(casino, text):
    (casino.home.path / "bjack.yaml").write_text(text)


@pytest.mark.parametrize(
    "wrong",
    [
        ["2027-03-11 12:10"],
        ["2026-04-01 00:10"],
        ["2099-01-01 12:00", "2099-01-02 06:00"],
        ["2025-03-11 12:10"],
        ["2001-01-01 23:00", "2001-01-02 01:00"],
        ["2027-03-11 12:10", "2026-09-09 09:00"],
    ],
)
def test_when_a_wrong_clock_is_mended_the_game_is_as_it_was(played, wrong):
    one_call(played, "2026-03-11 12:05")
    before = state(played)
    for moment in (*wrong, "2026-03-11 13:00"):
        one_call(played, moment)
    assert state(played) == before
    with pytest.raises(Refusal, match="keeps its seed secret"):
        played.do(fairness.find, played.do(daily.sit, 2).shoe_hash)
    played.pass_days_until("2026-04-01 00:01")
    assert played.do(calendar.current) == (2, date(2026, 4, 1), date(2026, 4, 30))
    assert played.sql("SELECT total FROM tallies WHERE deed = 'crowns'") == [(1,)]


@pytest.mark.parametrize("wrong", ["2027-03-11 12:10", "2025-03-11 12:10"])
def test_what_was_played_under_a_wrong_clock_stands_and_keeps_its_time(played, wrong):
    one_call(played, wrong)
    played.play(1, 100, "S")
    one_call(played, "2026-03-12 09:00")
    assert played.chips(1) == 1600 and played.sql("SELECT count(*) FROM rounds WHERE at <= ?", played.now) == [(2,)]
    assert played.sql("SELECT streak FROM careers WHERE player_id = 1") == [(3,)]


def test_every_stored_moment_is_brought_back_with_the_clock(casino):
    columns = casino.sql(
        "SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.type = 'REAL' AND tables.name NOT IN ('days', 'backup_mark')"
    )
    others = {"cost", "squared_bets", "seconds_on", "seconds_idle", "expires_at", "held_until"}
    listed = set(leaps._MOMENTS)
    assert {pair for pair in columns if pair[1] not in others} == listed


def test_a_board_that_was_off_for_a_year_has_its_day_at_once_and_its_season_within_a_day(played):
    one_call(played, "2027-03-11 12:00")
    assert played.do(days.today).date == date(2027, 3, 11) and played.do(daily.sit, 1).round_number == 0
    assert (played.chips(1), played.do(calendar.current).number) == (1500, 1)
    one_call(played, "2027-03-12 08:00")
    assert played.chips(1) == 1000 and played.do(calendar.current) == (2, date(2027, 3, 12), date(2027, 3, 31))
    assert played.sql("SELECT count(*) FROM rounds") == [(0,)]
    played.restore(played.home.path / "backups/season-1.db")
    assert played.sql("SELECT count(*) FROM rounds") == [(1,)]


def test_the_seasons_backup_undoes_a_wrong_clock_that_was_believed(played):
    one_call(played, "2027-03-11 12:00"), one_call(played, "2027-03-12 12:00")
    played.set_clock("2026-03-12 13:00")
    played.restore(played.home.path / "backups/season-1.db")
    assert played.chips(1) == 1500 and played.do(calendar.current) == (1, date(2026, 3, 10), date(2026, 3, 31))


def test_a_board_that_is_called_once_a_week_still_turns_its_seasons_and_forgets(played):
    write_settings(played, "keep_days: 10")
    for day in ("03-18", "03-25", "04-01", "04-08"):
        one_call(played, f"2026-{day} 12:00")
    assert played.do(calendar.current).number == 2 and played.sql("SELECT count(*) FROM rounds") == [(0,)]


@pytest.mark.parametrize("accident", ["", "season: weekly\nkeep_days: 1"])
@pytest.mark.parametrize("at", ["00:01", "12:00"])
def test_settings_that_are_lost_for_a_call_cost_nothing(played, accident, at):
    write_settings(played, own := "season: never\nkeep_days: 3650")
    one_call(played, "2026-03-11 13:00")
    played.pass_days_until("2026-07-31 13:00")
    rounds = played.sql("SELECT * FROM rounds")
    write_settings(played, accident)
    one_call(played, f"2026-08-01 {at}")
    assert any("season from never to" in notice.text for notice in played.do(notices.waiting))
    write_settings(played, own)
    for moment in ("2026-08-01 14:00", "2026-08-03 14:00"):
        one_call(played, moment)
    assert (played.chips(1), played.do(calendar.current).number, played.sql("SELECT * FROM rounds")) == (
        1500,
        1,
        rounds,
    )
    assert played.do(notices.waiting) == []


def test_settings_that_were_meant_take_effect_within_a_day_and_after_a_backup(played):
    write_settings(played, "season: yearly\nkeep_days: 3650")
    one_call(played, "2026-03-11 13:00")
    played.pass_days_until("2026-03-20 13:00")
    write_settings(played, "season: yearly\nkeep_days: 2")
    one_call(played, "2026-03-20 14:00"), one_call(played, "2026-03-21 10:00")
    assert played.sql("SELECT count(*) FROM rounds") == [(0,)]
    played.restore(played.home.path / "backups/before-purge-2026-03-21.db")
    assert played.sql("SELECT count(*) FROM rounds") == [(1,)]


def test_a_season_ends_by_the_agreed_terms_when_this_process_has_stale_settings(played):
    played.database.settings = played.database.settings._replace(season="never", season_min_rounds=9, starting_chips=70)
    played.pass_days_until("2026-04-01 09:00")
    assert played.sql("SELECT rank, player_id, chips FROM champions") == [(1, 1, 1500), (2, 2, 1000)]
    assert played.chips(1) == 1000


def test_a_season_that_cannot_be_backed_up_goes_on_until_it_can(played):
    (played.home.path / backups.FOLDER).write_text("in the way")
    played.change(keep_days=5)
    played.pass_days_until("2026-04-01 09:00"), played.purge()
    assert played.chips(1) == 1500 and played.sql("SELECT count(*) FROM rounds") == [(1,)]
    assert any("The season goes on until" in notice.text for notice in played.do(notices.waiting))
    (played.home.path / backups.FOLDER).unlink()
    played.set_clock("2026-04-01 09:11")
    played.do(routine.catch_up)
    assert played.chips(1) == 1000


def test_through_real_doors_and_tools(board):
    board.rig["cards"] = "K 9 K 9"
    board.set_clock_ahead(days=0)
    caller = board.door().sit()
    caller.play_round(), caller.hang_up()
    board.set_clock_ahead(days=365)
    assert board.door().enter_lobby().chips() == 1010 and "has leapt" in board.run("maint").stdout
    board.set_clock_ahead(days=0)
    assert board.door().enter_lobby().chips() == 1010 and len(board.report("history", "Night Owl")) == 1
    assert board.report("check")["ok"]
