"""A clock runs only while another caller would be kept waiting, and a bet is never a race."""

import pytest

from door.games.shared import actions
from door.games.tablenotices import MOVED_ON, notice_words
from door.games.upkeep import calls
from door.players.sysop import roster
from door.store.processes import Process
from tests.games.shared.test_shared import TWO_TWENTIES, seated, stand

HOUR = 3600


@pytest.fixture
def casino(casino, stack):
    casino.change(regulars=False)
    stack("K 9 K 9 " * 9)
    return casino


def later(casino, seconds, visitor):
    casino.now += seconds
    return casino.do(actions.nudge, visitor)


def test_a_caller_alone_has_no_clock_of_any_kind(casino):
    ann = casino.join("Ann")
    idle = later(casino, HOUR, ann)
    assert (seated(idle), idle.nudge_at, idle.table.may_bet) == (["Ann"], None, True)
    casino.bet_shared(ann)
    thinking = later(casino, HOUR, ann)
    assert (thinking.deadline, thinking.nudge_at) == (None, None) and thinking.table.legal


def test_ones_own_second_call_is_no_company(casino):
    ann = casino.join("Ann")
    casino.bet_shared(ann), casino.join("Ann")
    assert later(casino, HOUR, ann).table.legal


@pytest.mark.parametrize("going", ["gets up", "hangs up", "is killed"])
def test_a_full_clock_starts_when_another_sits_and_stops_when_they_go(casino, going):
    ann, process = casino.join("Ann"), Process(casino.home)
    process.start()
    casino.bet_shared(ann)
    casino.now += HOUR
    bob = casino.join("Bob", process)
    assert later(casino, 19, ann).deadline == casino.now + 1
    if going == "gets up":
        casino.do(actions.leave, bob)
    elif going == "hangs up":
        casino.do(calls.leave, bob.call)
    else:
        process.stop()
    view = later(casino, HOUR, ann)
    assert view.deadline is None and view.table.legal
    casino.join("Cy")
    assert later(casino, 0, ann).deadline == casino.now + 20
    process.stop()


def test_nobody_is_unseated_until_a_seat_is_wanted_and_then_only_one_after_a_full_clock(casino):
    ann, *_ = (casino.join(name) for name in "ABCDE")
    assert seated(later(casino, HOUR, ann)) == list("ABCDE")
    gave_up = casino.join("G")
    assert later(casino, 89, ann).nudge_at == casino.now + 1
    casino.do(actions.leave, gave_up)
    assert later(casino, HOUR, ann).nudge_at is None
    waiting = casino.join("F")
    assert seated(later(casino, 89, waiting)) == list("ABCDE")
    assert seated(later(casino, 1, waiting)) == list("FBCDE")
    assert seated(later(casino, HOUR, ann)) == list("FBCDE")


def test_seats_go_to_those_who_wait_in_the_order_that_they_came(casino):
    ann, *_, first, second = (casino.join(name) for name in "ABCDEFG")
    assert [casino.do(actions.join, one).place_in_line for one in (second, first, ann)] == [2, 1, 0]
    casino.do(actions.leave, ann)
    view = casino.do(actions.join, ann)
    assert (seated(view), view.place_in_line) == (list("FBCDE"), 2)
    casino.do(calls.leave, second.call, ann.call)
    assert casino.sql("SELECT count(*) FROM seats") == [(5,)] and casino.faults() == []


def test_one_who_sits_out_keeps_the_seat_and_is_soon_not_waited_for(casino):
    ann, bob = casino.join("Ann"), casino.join("Bob")
    for _ in range(2):
        assert not casino.bet_shared(ann).table.in_play
        later(casino, 15, ann), stand(casino, ann)
    view = casino.bet_shared(ann)
    assert view.table.legal and seated(view) == ["Ann", "Bob"]
    assert not notice_words(later(casino, 0, bob).table.notice)


def test_a_bet_that_just_misses_the_deal_is_in_the_next_round(casino):
    ann, bob = casino.join("Ann"), casino.join("Bob")
    seen = casino.bet_shared(ann).table.stamp
    turn_ends = later(casino, 15, ann).deadline
    view = casino.do(actions.bet, bob, seen, 50)
    assert (view.table.notice, view.table.chips, view.deadline) == (None, 950, turn_ends)
    assert casino.do(actions.bet, bob, seen, 50).table.chips == 950
    assert stand(casino, ann).deadline == casino.now + 15
    assert len(casino.bet_shared(ann).round_players) == 2 and casino.faults() == []


def test_a_bet_that_is_sent_again_after_its_own_round_does_nothing(casino):
    ann = casino.join("Ann")
    seen = later(casino, 0, ann).table.stamp
    casino.do(actions.bet, ann, seen, 10), stand(casino, ann)
    assert casino.do(actions.bet, ann, seen, 10).table.notice == MOVED_ON


def test_a_rounds_end_is_seen_before_a_waiting_bet_is_dealt_and_that_bet_brings_no_top_up(casino):
    ann = casino.join("Ann")
    casino.bet_shared(ann)
    bob = casino.join("Bob")
    casino.do(roster.grant, bob.player, -900)
    casino.bet_shared(bob, 100)
    casino.do(actions.leave, ann)
    view = later(casino, 2, bob)
    assert (view.table.round_number, view.table.in_play, view.deadline, view.table.chips) == (1, False, None, 0)
    assert later(casino, 1, bob).table.legal


def test_a_bet_that_waits_for_the_next_round_goes_back_to_one_who_leaves(casino, stack):
    stack(TWO_TWENTIES)
    casino.bet_shared(casino.join("Ann"))
    bob = casino.join("Bob")
    casino.bet_shared(bob, 500), casino.do(calls.leave, bob.call)
    assert casino.chips(bob.player) == 1000 and casino.faults() == []
