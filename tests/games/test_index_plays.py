"""A counter's right departures from the chart, at the tables that deal on from one shoe."""

import pytest

from door.engine import Action, Move, Rules
from door.games import daily, marking, solo
from door.games.review import slips
from door.games.shared import actions
from door.players.career.skills import skill_record_of
from door.players.school import students
from tests.harness.student import Student

LOW_ROUND = "2 2 3 3 2 2 2 3 3 "  # a stand, and the dealer draws to 17: plus 9
RICH = LOW_ROUND + "4 4 4 4 4 5 " + "5 6 5 6 6 "  # plus 20 in three rounds
POOR = "K K K K " * 4  # minus 16 in four


@pytest.fixture
def ann(casino):
    return Student(casino)


def play_after(ann, stack, before, cards, moves):
    """The verdicts on `moves` alone."""
    stack(before + cards)
    while ann.get(solo.sit).shoe.dealt < len(before.split()):
        ann.play(10, "S")
    ann.check()
    mistakes_before = ann.split().mistakes
    ann.play(100, moves)
    return [verdict.is_right for verdict in ann.check()], ann.split().mistakes - mistakes_before


@pytest.mark.parametrize(
    ("before", "cards", "moves"),
    [
        (RICH, "K 3 2 K 9", "S"),  # 12 against a 3
        (RICH, "K K 6 9", "S"),
        (RICH, "5 2 4 K 9 9", "D"),
        (RICH + LOW_ROUND, "K A K 9", "I S"),
        (POOR, "K 2 3 K 7 9", "H S"),
    ],
)
def test_an_index_play_is_right_at_its_count_and_costs_nothing(ann, stack, before, cards, moves):
    verdicts, cost = play_after(ann, stack, before, cards, moves)
    assert all(verdicts) and cost == 0
    assert all(slip.choice.bet == 10 for slip in ann.get(slips.latest))


@pytest.mark.parametrize(
    ("before", "cards", "moves"),
    [("", "K 3 2 K 9", "S"), (POOR, "K 3 2 K 9", "S"), (POOR, "K A K 9", "I S"), (RICH, "K 7 2 K", "S")],
)
def test_a_departure_that_the_count_does_not_call_for_is_a_mistake(ann, stack, before, cards, moves):
    verdicts, cost = play_after(ann, stack, before, cards, moves)
    assert not verdicts[0] and cost < 0


def test_the_charts_move_is_right_at_any_count(ann, stack):
    assert play_after(ann, stack, RICH, "K 3 2 K 7 9", "H S") == ([True, True], 0)


@pytest.mark.parametrize("hole", ["5", "K"])
def test_the_count_leaves_out_the_hole_card(casino, ann, stack, hole):
    casino.change(rules=Rules(decks=1))
    stack(f"K 3 2 {hole} 9")
    ann.play(10, "S")
    assert [one.choice.true_count for one in ann.get(marking.unmarked)] == [1]


def test_a_shared_table_counts_the_other_seats_cards(casino, stack):
    casino.change(regulars=False)  # they would take the stacked cards
    stack("9 4 K 7 4 9")
    visitors = [casino.join("Ann"), casino.join("Bob")]
    ann = Student(casino)
    for visitor in visitors:
        casino.bet_shared(visitor, 100)
    for visitor in visitors:
        casino.do(actions.move, visitor, casino.do(actions.nudge, visitor).table.stamp, Move(Action.STAND))
    assert ann.check()[0].is_right and ann.split().mistakes == 0
    assert ann.get(skill_record_of).skill == 1 and not ann.get(students.mistakes_owed)


@pytest.mark.parametrize(("game", "is_right"), [(solo, True), (daily, False)])
def test_a_deal_from_a_fresh_shoe_is_marked_by_the_chart_alone(ann, stack, game, is_right):
    stack("6 K 2 9 2 6")  # these cards are better hit, but Hi-Lo stands on 16 against a ten from a count of 0
    ann.play(10, "H H S", game)
    assert ann.check()[-1].is_right is is_right
