"""A sitting's summary outlasts the call that it began in."""

import pytest

from door.engine import Action, Move
from door.games import daily, solo
from door.games.review import summaries
from tests.harness.student import Student


@pytest.fixture
def ann(casino, stack):
    """She has stood on 16 against a 7 and then on 20, and been cut off."""
    stack("K 7 6 K  K 7 K K " * 2)
    ann = Student(casino)
    for _ in range(2):
        ann.play(10, "S")
    return ann


def test_a_sitting_is_summed_up_once_and_its_mistakes_wait_for_the_review(ann):
    assert ann.get(summaries.is_owed)
    ann.check()
    assert ann.get(summaries.is_owed) and not ann.get(summaries.to_review)
    made, _, mistakes = ann.get(summaries.take, ())
    assert (made, len(mistakes)) == (2, 1) and not ann.get(summaries.is_owed)
    assert ann.get(summaries.take, ()).decisions == 0 and ann.get(summaries.to_review) == mistakes
    ann.get(summaries.note_reviewed)
    assert not ann.get(summaries.to_review)


@pytest.mark.parametrize(("minutes_away", "decisions"), [(1, 3), (60, 1)])
def test_a_long_break_begins_another_sitting(casino, ann, minutes_away, decisions):
    ann.check()
    casino.now += 60 * minutes_away
    assert ann.get(summaries.is_owed) == (decisions == 3)
    turn = ann.play(10).stamp
    ann.get(solo.move, turn, Move(Action.STAND))
    ann.check()
    assert ann.get(summaries.take, [turn]).decisions == decisions


def test_another_tables_decisions_are_left_out(ann):
    turn = ann.play(10, game=daily).stamp
    ann.get(daily.move, turn, Move(Action.STAND))
    ann.check()
    assert ann.get(summaries.take, [turn]) == (1, 0, [turn])
