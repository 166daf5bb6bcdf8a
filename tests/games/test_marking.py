"""Decisions are kept with their moves, and marked afterwards."""

import pytest

from door.engine import Action, IllegalMove, Move
from door.games import daily, decisions, handheld, marking, solo
from door.games.handheld import Button
from door.games.knockout import actions as knockout
from door.games.review import accuracy
from door.games.review.choices import MoveVerdict
from door.games.shared import actions
from door.games.upkeep import removals
from door.players.career.skills import skill_record_of
from door.players.school import students
from door.players.sysop import roster
from tests.games.knockout.test_table import act, call

HIT, STAND, DOUBLE = Action.HIT, Action.STAND, Action.DOUBLE


def kept(casino, player):
    return [(*one.choice.cell, one.choice.chosen) for one in casino.do(marking.unmarked, player)]


def mark(casino, player, *verdicts):
    """None leaves a decision without a verdict."""
    pairs = zip(casino.do(marking.unmarked, player), verdicts, strict=True)
    matched = {one.choice: MoveVerdict(None if right else STAND) for one, right in pairs if right is not None}
    casino.do(marking.mark, player, matched)
    return matched


@pytest.mark.parametrize("game", [solo, daily])
def test_each_decision_is_kept(casino, stack, game):
    stack("K A 2 7 5")
    player = casino.player()
    casino.play(player, 10, "N H S", game)
    assert kept(casino, player) == [("insurance", 1, Action.DECLINE), ("hard12", 1, HIT), ("hard17", 1, STAND)]


def test_a_shared_table_counts_and_the_handheld_does_not(casino, stack):
    casino.change(regulars=False)  # they would take the stacked cards
    stack("K 9 K 9 " * 2)
    visitor = casino.join("Ann")
    casino.do(actions.move, visitor, casino.bet_shared(visitor).table.stamp, Move(STAND))
    view = casino.do(handheld.pick_up, visitor.player)
    for button in (Button.DEAL, Button.DEAL, Button.STAND):
        view = casino.do(handheld.press, visitor.player, view.table.stamp, button)
    assert kept(casino, visitor.player) == [("pairT", 9, STAND)]


def test_a_stale_or_refused_move_is_no_decision(casino, stack):
    stack("K 9 2 9 3")
    player = casino.player()
    stamp = casino.play(player, 10).stamp
    with pytest.raises(IllegalMove):
        casino.do(solo.move, player, stamp, Move(Action.SPLIT))
    for _ in range(2):
        casino.do(solo.move, player, stamp, Move(HIT))
    assert kept(casino, player) == [("hard12", 9, HIT)]


@pytest.mark.parametrize(("game", "legal"), [(solo, {HIT, STAND}), (daily, {HIT, STAND, DOUBLE})])
def test_a_move_that_the_chips_could_not_pay_for_is_not_expected(casino, stack, game, legal):
    stack("6 9 5 9 2")
    player = casino.player()
    stamp = casino.play(player, 10, game=game).stamp
    casino.do(roster.grant, player, -casino.chips(player))
    casino.do(game.move, player, stamp, Move(HIT))
    assert set(casino.do(marking.unmarked, player)[0].choice.legal) == legal


def test_the_coachs_advice_is_remembered_across_calls(casino, stack):
    stack("K 9 2 9 5")
    player = casino.player()
    casino.do(decisions.note_coaching, player, casino.play(player, 10).stamp)
    for action in (HIT, STAND):
        casino.do(solo.move, casino.player(), casino.do(solo.sit, player).stamp, Move(action))
    assert [one.was_coached for one in casino.do(marking.unmarked, player)] == [True, False]
    mark(casino, player, True, True)
    assert casino.do(skill_record_of, player).skill == 1


def test_accuracy_counts_a_move_against_the_coach_but_none_that_follows_it(casino, stack):
    stack("K 9 2 9 5")
    player = casino.player()
    casino.play(player, 10)
    for action in (HIT, STAND):
        stamp = casino.do(solo.sit, player).stamp
        casino.do(decisions.note_coaching, player, stamp)
        casino.do(solo.move, player, stamp, Move(action))
    mark(casino, player, True, False)
    assert [one[1:] for one in casino.do(accuracy.history, player)] == [(1, 0)]


def test_good_decisions_never_overtake_one_that_is_not_judged_and_none_counts_twice(casino, stack):
    stack("2 9 3 9 4 5")
    player = casino.player()
    casino.play(player, 10, "H H S")
    first = mark(casino, player, True, None, True)
    casino.do(marking.mark, player, first)  # as a second call of the same player might
    assert casino.do(skill_record_of, player).skill == 1 and len(kept(casino, player)) == 2
    mark(casino, player, False, True)
    assert casino.do(skill_record_of, player)[:4] == (1, 1, 1, 1) and not kept(casino, player)
    assert casino.do(students.mistakes_owed, player) == [("hard9", 9)]


def test_decisions_follow_a_merge_and_go_with_a_delete(casino, stack):
    stack("K 9 K 9")
    ann, bob = casino.player(), casino.player("Bob")
    for player in (ann, bob):
        casino.do(decisions.note_coaching, player, casino.do(solo.sit, player).stamp)
        casino.play(player, 10, "S")
    casino.do(removals.merge, bob, ann)
    assert len(kept(casino, ann)) == 2 and not casino.faults()
    casino.do(removals.delete, ann)
    assert casino.sql("SELECT 1 FROM decisions UNION SELECT 1 FROM coached") == []


@pytest.mark.parametrize(
    "damage", ["cards = ''", "cards = '10 10 10'", "up = 0", "rules = '[1]'", "legal = 'P'", "chosen = x'ff'"]
)
def test_a_damaged_decision_is_reported_and_stops_no_other(casino, stack, damage):
    stack("K 9 2 9 5")
    player = casino.player()
    casino.play(player, 10, "H S")
    casino.sql(f"UPDATE decisions SET {damage} WHERE number = 1")
    assert casino.faults()[0].startswith(f"a decision of player {player} cannot be read")
    mark(casino, player, True)
    assert casino.do(skill_record_of, player).skill == 1 and not casino.faults()


def test_a_knockout_earns_no_skill(casino, stack):
    stack("K " * 52)
    caller = call(casino)
    casino.do(knockout.start, caller, True)
    assert any(act(casino, caller).table.legal for _ in range(3))
    act(casino, caller)
    assert not kept(casino, caller.player)
