"""What is kept of a player's play: mistakes, habits, accuracy, and luck."""

import pytest

from door.engine import Action, Move, Rules
from door.games import daily, solo
from door.games.review import accuracy, habits, luck, past, slips
from door.games.review.choices import INSURANCE
from door.games.shared import actions
from door.games.upkeep import removals
from door.players.career.skills import skill_record_of
from door.players.school import students
from door.players.sysop import roster
from tests.harness.student import Student, analysis, outlook

HIT, STAND, DOUBLE = Action.HIT, Action.STAND, Action.DOUBLE
STANDS_ON_16_AGAINST_7 = "KH 7S 6C KD "


@pytest.fixture
def ann(casino):
    return Student(casino)


def values(cards, up):
    return outlook(Rules(), cards, up, (HIT, STAND, DOUBLE)).values


@pytest.mark.parametrize("game", [solo, daily])
def test_a_mistake_is_kept_with_its_cards_and_its_cost_at_the_bet_made(ann, stack, game):
    stack(STANDS_ON_16_AGAINST_7)
    ann.play(200, "S", game)
    ann.check()
    (slip,), worth = ann.get(slips.latest), values([10, 6], 7)
    assert [*map(str, slip.choice.cards), str(slip.choice.up), slip.better] == ["KH", "6C", "7S", HIT]
    assert slip.cost == pytest.approx(200 * (worth[HIT] - worth[STAND])) and 12 < slip.cost < 14
    assert ann.get(habits.dearest_first) == [(("hard16", 7), 1, 1, slip.cost)]
    assert ann.split().rounds == (game is solo)


@pytest.mark.parametrize("moves", ["H S", "H H"])
def test_a_three_card_16_against_a_ten_may_follow_the_chart_or_its_exact_cards(ann, stack, moves):
    stack("8 K 4 9 4 5")
    ann.play(100, moves)
    assert all(verdict == (None, 0) for verdict in ann.check())
    assert ann.get(skill_record_of).skill == 2 and not ann.get(slips.latest) and not ann.get(students.mistakes_owed)
    assert ann.split().mistakes == 0


def test_taking_insurance_is_a_mistake_that_leaves_skill_and_the_drills_alone(ann, stack):
    stack("K A K 9")
    ann.play(200, "I S")
    assert ann.check() == [(Action.DECLINE, pytest.approx(100 * (1 - 3 * 94 / 309))), (None, 0)]
    assert ann.get(habits.dearest_first)[0].cell == INSURANCE and ann.get(accuracy.history)[0][1:] == (2, 1)
    assert ann.get(skill_record_of).skill == 1 and not ann.get(students.mistakes_owed) and ann.split().mistakes == -9


@pytest.mark.parametrize(("chips", "share_lost"), [(1000, 0.25), (300, 0)])
def test_a_double_for_less_is_no_mistake_but_costs_unless_it_was_all_they_had(casino, ann, stack, chips, share_lost):
    casino.change(rules=Rules(double_amount="up_to_bet"))
    stack("6 6 5 K K K")
    ann.get(roster.grant, chips - 1000)
    ann.play(200, "D100")
    assert ann.check()[0].is_right
    assert ann.split().mistakes == -round(200 * share_lost * values([6, 5], 6)[DOUBLE])


def test_a_move_against_an_unchecked_blackjack_costs_the_result_nothing(ann, stack):
    stack("5 K 4 A")
    ann.play(100, "S")
    assert not ann.check()[0].is_right and ann.split()[2:5] == (-100, 0, 0)


def test_perfect_play_has_no_cost(ann):
    ann.play_by_the_chart(60)
    assert all(verdict.is_right for verdict in ann.check())
    split = ann.split()
    assert (split.rounds, split.bets, split.mistakes) == (60, 600, 0)
    assert split.usual_luck == pytest.approx(11.5 * 60**0.5)


def test_the_parts_add_up_over_the_same_rounds_however_they_are_summed(casino, ann, stack):
    stack(STANDS_ON_16_AGAINST_7 * 4 + "K 9 2 9")
    ann.get(roster.grant, 9000)
    for bet in (100, 200, 300, 400):
        ann.play(bet, "S")
    ann.play(500)  # not finished, so in no part
    worth = values([10, 6], 7)
    for most, rounds, bets in ((1, 1, 400), (2, 3, 900), (9, 4, 1000), (9, 4, 1000)):
        split = ann.split(most)
        assert split[:4] == (rounds, bets, -bets, round(bets * analysis(Rules()).edge))
        assert split.mistakes == round(bets * (worth[STAND] - worth[HIT]))
        assert split.edge + split.mistakes + split.luck == -bets
    casino.sql("DELETE FROM rounds")
    assert ann.split() == split


def test_a_round_that_two_calls_bring_counts_once(ann, stack):
    stack("K 9 K 9")
    ann.play(10, "S")
    sums = {number: luck.RoundSums(Rules(), 1, 10, 100, 10) for number in ann.get(luck.unsummed, 5)}
    for _ in range(2):
        ann.get(luck.add_rounds, sums)
    assert ann.split()[:3] == (1, 10, 10)


def test_at_a_shared_table_each_player_answers_for_their_own_seat(casino, stack):
    casino.change(regulars=False)  # they would take the stacked cards
    stack("K K 7 6 K K")
    students, visitors = [Student(casino, name) for name in ("Ann", "Bob")], [casino.join("Ann"), casino.join("Bob")]
    for visitor in visitors:
        casino.bet_shared(visitor, 100)
    for visitor in visitors:
        casino.do(actions.move, visitor, casino.do(actions.nudge, visitor).table.stamp, Move(STAND))
    assert [(one.split().result, one.split().mistakes) for one in students] == [(-100, -7), (100, 0)]


def test_nothing_grows_without_bound(ann, stack, monkeypatch):
    ann.get(accuracy.add, [(day, day >= 500) for day in range(1000)])
    history = ann.get(accuracy.history)
    assert len(history) == 13 and (history[0], history[-1]) == ((0, 80, 0), (960, 40, 40))
    assert sum(one.matched for one in history) == 500
    monkeypatch.setattr(slips, "KEPT", 2)
    stack(STANDS_ON_16_AGAINST_7 * 3)
    for bet in (10, 20, 30):
        ann.play(bet, "S")
    ann.check()
    assert [slip.choice.bet for slip in ann.get(slips.latest)] == [30, 20]


def test_the_record_follows_a_merge_and_goes_with_a_delete(casino, ann, stack):
    stack(STANDS_ON_16_AGAINST_7 * 2)
    bob = Student(casino, "Bob")
    for student in (ann, bob):
        student.play(100, "S"), student.check(), student.split(), student.play(100, "S")
    casino.do(removals.merge, bob.player, ann.player)
    ann.check()
    assert len(ann.get(slips.latest)) == 4 and ann.get(habits.dearest_first)[0][1:3] == (4, 4)
    assert ann.get(accuracy.history)[0][1:] == (4, 0) and ann.split()[:3] == (4, 400, -400)
    ann.get(removals.delete)
    assert not any(casino.sql(f"SELECT 1 FROM {table}") for table in ("slips", "habits", "accuracy", "result_sums"))


@pytest.mark.parametrize(
    ("table", "damage", "read"),
    [
        ("slips", "cards = 'K 6'", slips.latest),
        ("slips", "better = 'P'", slips.latest),
        ("slips", "at = 1e300", slips.latest),
        ("habits", "cost = 'x'", habits.dearest_first),
        ("accuracy", "made = 0", accuracy.history),
        ("result_sums", "squared_bets = 0", luck.totals),
        ("result_sums", "rules = '['", luck.totals),
        ("rounds", "replay = '{}'", lambda tx, player: past.latest(tx, player, 5)),
    ],
)
def test_a_damaged_row_is_reported_and_stops_nothing(casino, ann, stack, table, damage, read):
    stack(STANDS_ON_16_AGAINST_7 * 2)
    ann.play(10, "S"), ann.check(), ann.split()
    casino.sql(f"UPDATE {table} SET {damage}")
    assert "cannot be read" in casino.faults()[0]
    ann.play(10, "S"), ann.check(), ann.split()
    with casino.database.writing() as tx:
        assert len(read(tx, ann.player)) == 1
    casino.sql("DELETE FROM slips"), casino.sql("DELETE FROM rounds")
