"""Whatever cuts a duel short, no chip is lost or made, and walking away never pays. The fixture audits the books."""

from datetime import date

import pytest

from door.games import solo
from door.games.duels import actions, records
from door.games.duels.actions import DuelChanged
from door.games.duels.stages import Stage
from door.games.regulars.cast import holder_for
from door.games.upkeep import removals, routine
from door.store import backups
from tests.games.duels.duelling import LOSSES, answer, play_deals, purses, seen, send


def open_a_hand(casino, player, bet):
    return casino.do(actions.bet, player, casino.do(actions.sit, player).table.stamp, bet)


def test_a_challenge_lapses_after_seven_days(casino, ann, bob):
    duel = send(casino, ann, bob)
    casino.pass_days_until("2026-03-17 11:59")
    assert seen(casino, bob, duel).days_left == 1
    casino.pass_days_until("2026-03-17 12:00")
    assert seen(casino, ann, duel).stage is Stage.LAPSED and purses(casino, ann, bob) == [(1000, 0), (1000, 0)]


def test_a_challenger_who_sees_bad_cards_cannot_withdraw(casino, ann, bob, stack):
    stack(LOSSES)
    duel = send(casino, ann, bob, bet=100, deals=2)
    open_a_hand(casino, ann, 100)
    casino.pass_days_until("2026-03-12 12:00")
    assert seen(casino, bob, duel).days_left == 7
    assert answer(casino, bob, duel).duel.stacks == (900, 630)
    assert purses(casino, ann, bob) == [(950, 0), (1050, 0)]


def test_nor_from_a_duel_with_a_regular(casino, ann):
    duel = send(casino, ann, holder_for("vera"), deals=0)
    casino.pass_days_until("2026-03-12 12:00")
    assert seen(casino, ann, duel).lead < 0 and purses(casino, ann) == [(950, 0)]


def test_one_who_accepts_and_stops_gets_no_refund(casino, ann, bob):
    answer(casino, bob, duel := send(casino, ann, bob), deals=3)
    with pytest.raises(DuelChanged):
        casino.do(actions.decline, bob, duel)
    casino.pass_days_until("2026-03-20 12:00")
    assert seen(casino, bob, duel).stacks == (1100, 1200) and purses(casino, ann, bob) == [(1050, 0), (950, 0)]


def test_a_kill_loses_nothing(casino, ann, bob):
    answer(casino, bob, send(casino, ann, bob), deals=3)
    before = open_a_hand(casino, bob, 40)
    casino.close(), casino.open()
    assert casino.do(actions.sit, bob) == before and casino.faults() == []
    assert play_deals(casino, bob, 40).duel.lead == 110


def test_a_restore_calls_off_every_open_duel(casino, ann, bob, cy, tmp_path):
    answer(casino, bob, accepted := send(casino, ann, bob), deals=3)
    open_a_hand(casino, bob, 40), send(casino, ann, cy), send(casino, cy, casino.player("Di"), deals=2)
    backups.back_up(casino.home, tmp_path / "copy.db")
    play_deals(casino, bob, 10)
    casino.restore(tmp_path / "copy.db")
    assert purses(casino, ann, bob, cy) == [(1000, 0)] * 3 and seen(casino, bob, accepted).stage is Stage.CALLED_OFF
    assert casino.sql("SELECT 1 FROM tables WHERE game = 'duel'") == []


@pytest.mark.parametrize("switch", ["duels", "regulars"])
def test_switching_off_gives_the_stakes_back(casino, ann, bob, switch):
    answer(casino, bob, send(casino, ann, bob), deals=3), send(casino, ann, holder_for("gus"), deals=1)
    casino.change(**{switch: False}), casino.do(routine.catch_up)
    if switch == "duels":
        assert purses(casino, ann, bob) == [(1000, 0), (1000, 0)] and casino.do(records.glance, ann) is None
    else:
        assert purses(casino, ann, bob) == [(950, 50), (950, 50)]


def test_at_a_seasons_end_the_stakes_go_back_and_the_duel_goes_on(casino, ann, bob):
    casino.play(ann, 10, "S")
    answer(casino, bob, send(casino, ann, bob), deals=3)
    casino.end_season(date(2026, 3, 10))
    assert purses(casino, ann, bob) == [(1000, 0), (1000, 0)]
    assert casino.sql("SELECT chips FROM season_endings WHERE player_id = ?", ann) == [(1010,)]
    assert play_deals(casino, bob, 10).duel.stake == 0
    assert purses(casino, ann, bob) == [(1000, 0), (1000, 0)] and casino.do(records.between, ann, bob) == (1, 0, 0)


@pytest.mark.parametrize("remove", [lambda tx, player: removals.ban(tx, player, True), removals.delete])
@pytest.mark.parametrize("is_accepted", [False, True])
@pytest.mark.parametrize("who", ["challenger", "opponent"])
def test_a_ban_or_a_deletion(casino, ann, bob, remove, is_accepted, who):
    duel = send(casino, ann, bob, taunt="Boo")
    if is_accepted:
        answer(casino, bob, duel, deals=3), open_a_hand(casino, bob, 10)
    gone, left = (ann, bob) if who == "challenger" else (bob, ann)
    casino.do(remove, gone)
    if not is_accepted:
        assert purses(casino, left) == [(1000, 0)]
    elif who == "opponent":
        assert purses(casino, ann) == [(1050, 0)] and casino.do(actions.read_result, ann, duel).duel.lead == 100
    elif remove is removals.delete:
        assert purses(casino, bob) == [(1000, 0)] and seen(casino, bob, duel).taunt == ""
    else:
        assert play_deals(casino, bob, 100).duel.lead > 0 and purses(casino, bob) == [(1050, 0)]


def test_merging_the_two_duellists(casino, ann, bob):
    answer(casino, bob, send(casino, ann, bob))
    answer(casino, bob, send(casino, ann, bob), deals=3)
    casino.do(removals.merge, bob, ann)
    assert purses(casino, ann) == [(1000, 0)]
    assert casino.do(actions.look, ann).duels == [] and casino.do(records.in_all, ann) == (0, 0, 0)


def test_a_merge_carries_stakes_and_records_over(casino, ann, bob, cy):
    answer(casino, cy, send(casino, ann, cy)), answer(casino, cy, send(casino, bob, cy))
    answer(casino, bob, send(casino, cy, bob), deals=3)
    casino.do(removals.merge, bob, ann)
    assert purses(casino, ann) == [(1050, 50)] and casino.do(records.between, cy, ann) == (0, 2, 0)
    assert play_deals(casino, ann, 100).duel.lead > 0 and purses(casino, ann, cy) == [(1150, 0), (850, 0)]


def test_a_merge_of_two_who_both_have_deals_to_play(casino, ann, bob, cy):
    own, theirs = send(casino, ann, cy, deals=2), send(casino, bob, cy, deals=2)
    casino.do(removals.merge, bob, ann)
    assert [seen(casino, ann, duel).stage for duel in (own, theirs)] == [Stage.BEGUN, Stage.SENT]
    assert purses(casino, ann) == [(900, 100)] and casino.do(actions.sit, ann).duel.id == own


@pytest.mark.parametrize("wrong", ["2031-03-10 12:00", "2019-03-10 12:00"])
def test_a_wrong_clock_ends_no_duel(casino, ann, bob, cy, wrong):
    answer(casino, bob, accepted := send(casino, ann, bob), deals=3)
    casino.set_clock(wrong), casino.do(routine.catch_up)
    sent = send(casino, ann, cy)
    casino.set_clock("2026-03-10 14:00"), casino.do(routine.catch_up)
    assert [seen(casino, ann, duel).stage for duel in (accepted, sent)] == [Stage.ACCEPTED, Stage.SENT]
    casino.pass_days_until("2026-03-17 14:00")
    assert [seen(casino, ann, duel).stage for duel in (accepted, sent)] == [Stage.PLAYED, Stage.LAPSED]


@pytest.mark.parametrize("column", ["snapshot", "stacks", "seed", "rules", "round_number"])
def test_a_damaged_table_is_rebuilt_from_the_duel(casino, ann, bob, column):
    answer(casino, bob, send(casino, ann, bob), bet=30, deals=3), open_a_hand(casino, bob, 30)
    casino.sql(f"UPDATE tables SET {column} = 'x' WHERE game = 'duel'")
    view = casino.do(actions.sit, bob).table
    assert (view.round_number, view.chips, view.in_play) == (3, 1090, False)
    assert play_deals(casino, bob, 30).duel.stacks == (1300, 1200)


@pytest.mark.parametrize(
    "damage", ["duels SET seed = x'00'", "duel_sides SET play = '[1'", """duel_sides SET play = '[[20, "H H H"]]'"""]
)
def test_a_damaged_duel_gives_its_stakes_back(casino, ann, bob, damage):
    answer(casino, bob, send(casino, ann, bob), deals=3)
    casino.sql(f"UPDATE {damage}")
    assert "duel 1 cannot be read" in casino.faults()[0]
    assert casino.do(actions.look, bob).duels == [] and purses(casino, ann, bob) == [(1000, 0), (1000, 0)]


def test_mending_another_table_leaves_a_duels_stake_alone(casino, ann, bob):
    send(casino, ann, bob), casino.play(ann, 30)
    casino.sql("UPDATE tables SET snapshot = 'x' WHERE game = 'solo'")
    casino.do(solo.sit, ann)
    assert purses(casino, ann) == [(950, 50)]


def test_the_audit_finds_a_stake_that_no_duel_holds(casino, ann, bob):
    send(casino, ann, bob)
    casino.sql("UPDATE duel_sides SET staked = 0")
    assert "Ann has 50 in play" in casino.faults()[0]
    casino.sql("UPDATE duel_sides SET staked = 50 WHERE seat = 0")


def test_ended_duels_go_and_the_record_stays(casino, ann, bob):
    answer(casino, bob, send(casino, ann, bob))
    casino.pass_days_until("2026-04-10 12:00")
    assert casino.sql("SELECT * FROM duel_sides") == [] and casino.do(records.between, ann, bob) == (1, 0, 0)


def test_a_challenge_from_a_wrong_clock_that_was_believed_still_lapses(casino, ann, bob):
    casino.change(season="never")
    casino.set_clock("2031-03-10 12:00"), casino.do(routine.catch_up), casino.pass_days_until("2031-03-12 12:00")
    duel = send(casino, ann, bob)
    casino.set_clock("2026-03-13 12:00"), casino.do(routine.catch_up), casino.pass_days_until("2026-03-24 12:00")
    assert seen(casino, ann, duel).stage is Stage.LAPSED
