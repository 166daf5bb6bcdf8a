"""The regulars' own rounds, which a caller watches."""

from door.games import fairness
from door.games.shared import actions
from door.games.upkeep import routine
from door.players.sysop import roster


def watch(casino, visitor):
    return casino.do(actions.watch_regulars, visitor, casino.do(actions.nudge, visitor).table.stamp)


def row_counts(casino):
    tables = casino.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: casino.sql(f"SELECT count(*) FROM {table}")[0][0] for (table,) in tables}


def test_they_play_only_when_asked_and_once_for_all_who_ask(casino):
    ann, bob = casino.join("Ann"), casino.join("Bob")
    casino.now += 3600
    casino.do(routine.catch_up)
    before = casino.do(actions.nudge, ann).table
    for visitor in (ann, bob, ann):
        view = casino.do(actions.watch_regulars, visitor, before.stamp).table
    assert (before.round_number, view.round_number, view.house_seats) == (0, 1, (0, 1))
    assert view.may_bet and not view.in_play and view.chips == 1000


def test_a_bet_that_crosses_one_of_their_rounds_is_dealt(casino):
    ann = casino.join("Ann")
    seen = casino.do(actions.nudge, ann).table.stamp
    watch(casino, ann), watch(casino, ann)
    view = casino.do(actions.bet, ann, seen, 20).table
    assert (view.round_number, view.last_bet) == (3, 20) and view.seat is not None


def test_they_take_no_card_once_a_caller_has_bet_or_has_a_hand(casino, stack):
    stack("K Q J T 7 9 9 9 9 K")
    ann, bob = casino.join("Ann"), casino.join("Bob")
    casino.bet_shared(ann)
    assert watch(casino, bob).table.round_number == 0
    dealt = casino.bet_shared(bob).table
    assert watch(casino, bob).table.stamp == dealt.stamp


def test_a_table_without_them_stays_still(casino):
    casino.change(regulars=False)
    view = watch(casino, casino.join("Ann"))
    assert not view.regulars_may_play and not view.table.events


def test_their_rounds_leave_only_the_seeds_and_those_are_purged(casino):
    casino.change(keep_days=2)
    ann = casino.join("Ann")
    shown = casino.do(actions.nudge, ann).table.shoe_hash
    before = row_counts(casino)
    for _ in range(100):
        watch(casino, ann)
    assert [table for table, count in row_counts(casino).items() if count != before[table]] == ["finished_shoes"]
    assert casino.do(fairness.find, shown).decks == 6 and casino.faults() == []
    casino.pass_days_until("2026-03-14 13:00"), casino.purge()
    assert casino.sql("SELECT 1 FROM finished_shoes WHERE table_id = 1") == []


def test_their_round_does_not_lose_a_note_that_is_yet_to_be_told(casino):
    ann, bob = casino.join("Ann"), casino.join("Bob")
    casino.do(roster.grant, bob.player, -1000)
    watch(casino, ann), watch(casino, ann)
    assert casino.do(actions.nudge, bob).table.notice.figures == (200,)
