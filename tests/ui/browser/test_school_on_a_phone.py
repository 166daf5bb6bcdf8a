"""The handheld, the counting course, the chart and the record, as a phone shows them."""

import json
import re

import pytest

from door.call import SERVER_REALM, Caller, PageInput
from door.engine import Rules
from door.games.review.accuracy import MOST_STRETCHES, Stretch
from door.games.review.habits import Habit
from door.games.review.luck import ResultBreakdown
from door.odds.chart import Cell
from door.term.cells import length, unstyled
from door.ui.describe.documents import Figure
from door.ui.describe.phone import TABLE_HEIGHT, WIDTH
from door.ui.school.counting import quiz
from door.ui.school.review import accuracy, habits, luck
from tests.harness.student import analysis


def arrive(open_house, *labels, is_phone=True):
    return open_house().visitor(Caller("Ann", SERVER_REALM), is_phone=is_phone).tap("Come in", *labels)


def in_course(open_house, *labels, is_phone=True):
    return arrive(open_house, "Learn", "Keeping count", *labels, is_phone=is_phone)


def tap_in_a_run(visitor, label, times):
    """Every tap is made before the server has answered the first."""
    key = next(button["key"] for button in visitor.prompt["buttons"] if button["label"] == label)
    visitor.give(*[PageInput(key, prompt=visitor.prompt["number"])] * times)


def parts_of(visitor):
    return json.dumps(visitor.latest["parts"]["parts"])


def is_at_table(visitor):
    return visitor.latest["bars"]["isTable"] and visitor.session.terminal.shown.whole[2:] == (WIDTH, TABLE_HEIGHT)


def test_the_handheld_stands_upright_and_counts_every_tap_on_bet(open_house):
    visitor = arrive(open_house, "Handheld", "Deal")
    before = visitor.screen.view.bets[0]
    tap_in_a_run(visitor, "Bet", 4)
    assert is_at_table(visitor) and f"BET {before + 40}" in visitor.text
    assert "PLAYER 1" not in visitor.tap("On/off").text


def test_every_tap_on_next_turns_a_card(open_house):
    visitor = in_course(open_house, "2.", "In ones")
    tap_in_a_run(visitor, "Next", 20)
    assert "Card 21 of 46" in unstyled(visitor.screen.status())


def test_a_double_tap_in_tags_is_one_answer(open_house):
    visitor = in_course(open_house, "1.", "Start")
    tap_in_a_run(visitor, "Zero", 2)
    assert len(visitor.screen.marks) == 1
    assert all(choice.spends and not choice.repeats for choice in visitor.screen._items[0].question.choices)


@pytest.mark.parametrize("is_phone", [True, False])
@pytest.mark.parametrize("labels", [("4.", "Start"), ("5.", "From the tray")])
def test_no_words_give_the_cards_in_a_tray_that_is_drawn(open_house, labels, is_phone):
    visitor = in_course(open_house, *labels, is_phone=is_phone)
    assert "DISCARDS" in visitor.text
    assert not re.search(r"holds \d+ card", json.dumps(visitor.messages))


@pytest.mark.parametrize("is_phone", [True, False])
def test_a_round_is_told_once(open_house, is_phone):
    heard = " ".join(in_course(open_house, "3.", "Three seats", is_phone=is_phone).heard())
    assert heard.count("Seat 1:") == heard.count("after this round?") == 1


@pytest.mark.parametrize("is_phone", [True, False])
def test_cards_that_are_swept_away_are_left_in_no_words(open_house, monkeypatch, is_phone):
    monkeypatch.setattr(quiz, "_SWEEP_SECONDS", 0)
    visitor = in_course(open_house, "3.", "Full table", is_phone=is_phone)
    if "Seat" in visitor.text:
        visitor.settle()
    assert "RUNNING COUNT" in visitor.text and "Seat" not in visitor.text
    assert "Seat 1:" not in json.dumps(visitor.messages)


@pytest.mark.parametrize(
    "labels",
    [
        ("1.", "Start"),
        ("3.", "Three seats"),
        ("4.", "Start"),
        ("5.", "Decks given"),
        ("5.", "From the tray"),
        ("6.", "From the running"),
        ("7.", "All"),
    ],
)
def test_each_question_is_a_table_and_each_explanation_a_page(open_house, labels):
    visitor = in_course(open_house, *labels)
    for _ in range(2):  # the second set brings mistakes back, with a reminder
        while isinstance(screen := visitor.screen, quiz.QuizScreen):
            assert is_at_table(visitor)
            question = screen._items[len(screen.marks)].question
            if question.choices:
                visitor.press(
                    next(choice.key for choice, value in question.choices.items() if value != question.answer)
                )
            else:
                visitor.fill("999")
            assert "Wrong." in visitor.text and json.dumps(question.why) in parts_of(visitor)
            assert '"picture"' in parts_of(visitor)
            visitor.tap("Go on")
        assert "Not passed yet." in visitor.text
        visitor.tap("Again")


def test_the_chart_is_drawn_whole_and_a_hand_has_a_reason_for_each_of_the_dealers_cards(open_house):
    visitor = arrive(open_house, "Learn", "Chart and drills")
    assert [part["kind"] for part in visitor.latest["parts"]["parts"]].count("picture") == 3
    visitor.tap("Why: pairs", "Pair of 8s")
    assert len(re.findall(r"Against \w+: (?:split|surrender)", parts_of(visitor))) == 10
    assert "%" in parts_of(visitor)


@pytest.mark.parametrize(("label", "words"), [("Accuracy", "daily shoe. This page"), ("Luck", "or lost was luck")])
def test_an_empty_page_of_the_record_has_its_advice_in_one_paragraph(open_house, label, words):
    assert words in parts_of(arrive(open_house, "Learn", "Review and record", label))


def graphs_in(parts):
    graphs = [part.lines for part in parts if isinstance(part, Figure)]
    assert graphs and all(length(line) <= WIDTH for lines in graphs for line in lines)
    return ["\n".join(map(unstyled, lines)) for lines in graphs]


@pytest.mark.parametrize("bars", [1, 5, 16, MOST_STRETCHES])
def test_the_graph_of_accuracy_fits_with_every_bar(bars):
    (graph,) = graphs_in(accuracy.phone_parts([Stretch(86_400 * day, 10, 10) for day in range(1, bars + 1)]))
    assert graph.splitlines()[0].count("█") >= bars


@pytest.mark.parametrize("result", [-9000, 0, 9000])
def test_the_curve_of_luck_fits_wherever_the_player_is(result):
    (graph,) = graphs_in(luck.phone_parts(ResultBreakdown(100, 1000, result, -5, -10, 100.0)))
    assert "You" in graph


def test_the_heat_map_fits_a_panel_at_a_time():
    hard, *others = graphs_in(habits.phone_parts([Habit(Cell("hard13", 2), 3, 2, 9.0)], analysis(Rules()).cells))
    assert re.search(r"13 +S ", hard) and len(others) == 3
