"""First steps: what Dot teaches is true of the rules, and a student can leave and come back."""

import pytest

from door.engine import Action, Move, Ratio, Rules, play, total
from door.games.upkeep import removals
from door.odds.analyser import questions
from door.odds.chart import best_action
from door.odds.outlook import insurance_value
from door.players.career.progress import take_news
from door.players.school import students
from door.players.school.students import Student
from door.term.cells import Span, folded
from door.ui.display.audience import Audience
from door.ui.school.lesson.script import Decision, correction, exercises
from door.ui.school.lesson.teaching import first_cards, shows_the_mistake
from tests.harness.caller import BETTING, LOBBY
from tests.ui.school.test_learn import cost_of_screen

STINGY = Rules(decks=8, dealer_hits_soft_17=True, blackjack_pays=Ratio(6, 5), double_on="10-11", insurance=False)
GENEROUS = Rules(decks=1, surrender="late", double_amount="up_to_bet", hit_split_aces=True, peek="ace_and_ten")
HUGE = Rules(blackjack_pays=Ratio(100, 1), min_bet=10**6, max_bet=10**6, double_on="9-11", split_on="rank", resplits=0)
EVERY_KIND = [Rules(), STINGY, GENEROUS, HUGE]


def played(rules, exercise):
    """Each decision with the round that it is about, and the finished round."""
    round, asked = first_cards(rules, exercise), []
    for part in exercise.talk:
        if isinstance(part, Decision):
            asked.append((part, round))
            round = play(round, Move(part.right)).round
    return asked, round


def said(rules):
    on_a_terminal = Audience().word
    for exercise in exercises(rules):
        yield from (on_a_terminal(one) for one in (*exercise.opening, *exercise.talk) if not isinstance(one, Decision))
        for decision, round in played(rules, exercise)[0]:
            yield from (
                on_a_terminal(decision.ask),
                *(correction(decision, move, round.felt.seats[0].hands[0]) for move in round.legal),
            )


@pytest.mark.parametrize("rules", EVERY_KIND)
def test_each_hand_ends_as_dot_says_it_does(rules):
    ends = [played(rules, exercise)[1] for exercise in exercises(rules)]
    assert len(ends) == students.LESSON_HANDS and all(round.over for round in ends)
    seats, pays = [round.felt.seats[0] for round in ends], rules.blackjack_pays
    assert [seat.hands[-1].total.points for seat in seats] == [19, 18, 24, 13, 18, 19, 19, 21, 20, 18, 19]
    soft_17 = 18 if rules.dealer_hits_soft_17 else 17
    assert [total(round.felt.dealer).points for round in ends] == [18, 17, 19, 25, 18, 18, soft_17, 18, 18, 17, 18]
    assert [seat.net / rules.min_bet for seat in seats] == [1, 1, -1, 1, 0, 1, 1, pays.won / pays.staked, 2, 2, 1]


@pytest.mark.parametrize("rules", [STINGY, GENEROUS])
def test_every_move_that_dot_asks_for_is_the_best(rules):
    for exercise in exercises(rules):
        for decision, round in played(rules, exercise)[0]:
            cards = tuple(card.points for card in round.felt.hand(*round.felt.turn).cards)
            if decision.right is Action.DECLINE:
                assert insurance_value(rules.decks, cards) < 0
                continue
            hands, up = len(round.felt.seats[0].hands), round.felt.dealer[0].points
            assert best_action(questions.outlook(rules, cards, up, round.legal, hands, b"").values) is decision.right


def test_a_wrong_move_is_played_out_only_if_it_loses():
    shown = {
        exercise.title: [move for move in round.legal if move is not decision.right and shows_the_mistake(round, move)]
        for exercise in exercises(GENEROUS)
        for decision, round in played(GENEROUS, exercise)[0][::-1]
    }
    assert shown["Totals"] == [Action.HIT] and shown["Hitting"] == [Action.STAND]
    assert shown["Insurance"] == [Action.INSURE]
    assert shown["Doubling"] == []


def test_dots_words_follow_the_rules_and_fit_her_bubble():
    house, stingy, generous, _ = (" ".join(said(rules)) for rules in EVERY_KIND)
    for words in ("must hit a soft 17", "6 to 5, so your bet of 10 won 12 chips", "only on 10 or 11", "no insurance"):
        assert words in stingy and words not in house
    for words in ("R to surrender", "less than your whole bet"):
        assert words in generous and words not in house
    for words in ("even a soft 17", "won 15 chips", "I offer insurance", "Split aces get just one"):
        assert words in house
    assert "Split aces" not in generous and "I offer insurance" not in stingy
    assert [words for rules in EVERY_KIND for words in said(rules) if len(folded([Span(words)], 57)) > 2] == []


def test_a_place_and_a_pass_survive_a_merge_and_go_with_the_player(casino):
    ann, bob = casino.player(), casino.player("Bob")
    casino.do(students.keep_place, ann, 4)
    assert casino.do(students.graduate, bob) and not casino.do(students.graduate, bob)
    assert casino.do(students.is_beginner, ann)
    casino.do(removals.merge, bob, ann)
    assert casino.do(students.student, ann) == Student(4, True) and not casino.do(students.is_beginner, ann)
    assert [badge.name for badge in casino.do(take_news, ann).badges] == ["First Steps"]
    casino.do(removals.delete, ann)
    assert casino.sql("SELECT 1 FROM students") == []


@pytest.mark.parametrize("rubbish", ["'rubbish'", "99", "-1"])
def test_a_damaged_place_is_reported_and_starts_the_lesson_afresh(casino, rubbish):
    ann = casino.player()
    casino.sql(f"INSERT INTO students VALUES ({ann}, {rubbish}, {rubbish}, x'ff')")
    assert casino.do(students.student, ann) == Student()
    assert any("school" in fault for fault in casino.faults())
    casino.do(students.keep_place, ann, 1)
    assert casino.faults() == []


def test_a_beginner_is_pointed_to_the_lesson_and_finishes_it_over_two_calls(board):
    caller = board.door().enter_lobby()
    caller.see("New to blackjack")
    caller.press("p", "For a lesson, press Q, L, F")
    caller.press("qlf\r\r", "Jacks, queens")
    caller.press("\r", "19 is close")
    caller.press("h", r"(?s)29 BUST.*Try again")
    caller.press("\rs", "Your 19 beats")
    caller.press("\r", "You have only 8")
    caller.hang_up()

    caller = board.on_pty("door", board.drop_file(), "--lean").enter_lobby()
    caller.press("l", "At hand 2 of 11")
    assert cost_of_screen(caller) <= 1500
    caller.press("f", "Welcome back")
    caller.press("\r", "You have only 8")
    for keys, words in (("h", "The queen"), ("s", "beats my 17"), ("\r", "My 9"), ("q", "your place, at hand 3")):
        caller.press(keys, words)
    board.sql("UPDATE students SET hands_done = 10")
    caller.press("f\r", "I offer insurance")
    caller.press("\r", r"Insurance\? It costs 5")
    caller.press("y", "cost you 5 chips")
    assert cost_of_screen(caller) <= 1500
    for keys, words in (("\rn", "I peeked"), ("s", "wasted nothing"), ("\r", "the shoe"), ("\r", "choose a bet")):
        caller.press(keys, words)
    for keys, words in (("\r", "smallest bet"), ("\r", "won a badge"), ("\r", "Passed")):
        caller.press(keys, words)
    caller.press("f", "I'm Dot")
    caller.press("qq", LOBBY)
    assert "New badge: First Steps" in caller.text() and "New to" not in caller.text() and caller.chips() == 1000
    caller.press("p", BETTING)
    assert "New to" not in caller.text() and not board.sql("SELECT 1 FROM rounds")


def test_a_bad_double_is_told_what_is_wrong_with_it(board):
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("lf\r\r", "make 19")
    caller.press("\r", "Press S")
    caller.press("d", "Most cards would bust your 19")
    caller.press("\rs", "I turn over")
    caller.press("\r", "Press H")
    caller.press("d", "Your 8 may need several")
