"""The course's questions, their answers and their pictures, without a call."""

import random
from types import SimpleNamespace

import pytest

from door.engine import Action, Rules, events
from door.odds.counting import TAGS, Index, Indices, deck_step, decks_left
from door.players.options import Options
from door.players.school import counting
from door.players.school.counting import Best, CourseRecord
from door.term import cells, keys
from door.term.art import Gallery
from door.term.charset import Encoding
from door.term.painter import Painter
from door.ui.describe.choices import Choice
from door.ui.describe.prompt import Prompt
from door.ui.display.audience import Audience
from door.ui.school.counting import hilo, ramp, syllabus
from door.ui.school.counting.attending import lesson_screen
from door.ui.school.counting.course import LIST_OF_PLAYS, OPEN_A_STEP, CourseScreen
from door.ui.school.counting.number import ANSWER, NumberField
from door.ui.school.counting.quiz import QuizScreen
from door.ui.school.counting.steps.discards import some_trays
from door.ui.school.counting.steps.step import DerivedStep
from door.ui.school.counting.syllabus import STEPS
from door.ui.school.counting.traypicture import stack_pixels
from door.ui.widgets.bars import add_bottom_bars, top_bar

INDICES = Indices(
    3,
    [
        Index("hard16", 10, Action.STAND, 0, Action.HIT, 0.3),
        Index("pairT", 5, Action.SPLIT, 5, Action.STAND, 0.2),
        Index("hard14", 1, Action.SURRENDER, -2, Action.HIT, 0.1),
        Index("pair8", 1, Action.SPLIT, -10, Action.HIT, 0.05, without_surrender=True),
    ],
    -0.004,
    0.005,
)
PROFILES = [Rules(decks=1, penetration=100), Rules(decks=8, min_bet=100_000, max_bet=1_000_000, resplits=2)]
BY_NAME = {step.name: step for step in STEPS}


def build(name, rules=PROFILES[1], seed=1):
    kind = BY_NAME[name]
    if issubclass(kind, DerivedStep):
        return kind(rules, random.Random(seed), INDICES)
    return kind(rules, random.Random(seed))


def questions(step, mode):
    return [item.question for item in syllabus.make_set(step, mode, [])[0]]


def test_the_number_of_steps_is_the_one_known_elsewhere():
    assert len(STEPS) == counting.STEPS


@pytest.mark.parametrize(
    ("running", "left", "words"),
    [
        (7, 2, "Plus 7 divided by 2 is 3.5, which rounds down to plus 3."),
        (-1, 3, "Minus 1 divided by 3 is about minus 0.33, which rounds down to minus 1."),
        (-6, 1.5, "Minus 6 divided by 1.5 is minus 4."),
        (3, 0.25, "Plus 3 divided by 0.25 is plus 12."),
    ],
)
def test_the_true_count_is_always_rounded_down(running, left, words):
    assert hilo.division_words(running, left) == words


def test_decks_left_are_judged_more_finely_in_a_small_shoe_and_never_reach_zero():
    assert [decks_left(*tray) for tray in ((6, 70), (6, 60), (1, 14), (1, 52), (8, 416))] == [
        4.5,
        5,
        0.75,
        0.25,
        0.5,
    ]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("-3", -3),
        ("3-", -3),
        ("--3", -3),
        ("+12", 12),
        ("-0", 0),
        ("-\r4", -4),
        ("1.5\r1", 1),
        ("-2<<7", 7),
        ("vv^v", -2),
    ],
)
def test_a_signed_number_can_be_typed_in_any_likely_way(typed, number):
    field, named = NumberField("Count:"), {"\r": keys.ENTER, "<": keys.BACKSPACE, "v": keys.DOWN, "^": keys.UP}
    for key in (named.get(char, char) for char in typed):
        assert (choice := field.prompt.choice_for(key)) and field.press(choice) is None
    assert field.press(ANSWER) == number


def test_a_count_down_adds_up_the_cards_that_were_shown():
    asked = [questions(build("deck", seed=seed), "in pairs")[0] for seed in range(12)]
    for question in asked:
        shown = [card for pair in question.flashes for card in pair]
        assert len(set(shown)) == 2 * len(question.flashes) == 46
        assert question.answer == sum(TAGS[card.points] for card in shown)
    assert len({question.answer for question in asked}) > 3


@pytest.mark.parametrize("rules", PROFILES)
def test_the_running_count_carries_on_until_a_shuffle(rules):
    count = shuffles = 0
    for question in questions(build("rounds", rules), "full table"):
        if "shuffled" in question.words:
            count, shuffles = 0, shuffles + 1
        face_up = (events.Dealt, events.DealerDealt, events.HoleTurned)
        count += sum(TAGS[event.card.points] for event in question.dealing if isinstance(event, face_up))
        assert question.answer == count
    assert (shuffles > 1) == (rules.decks == 1)


@pytest.mark.parametrize("decks", range(1, 9))
def test_a_drawn_tray_is_nearer_its_answer_than_any_other(decks):
    step, per_deck = deck_step(decks), stack_pixels(decks, 52)
    for cards in some_trays(Rules(decks=decks), random.Random(decks), 200):
        assert abs(decks - stack_pixels(decks, cards) / per_deck - decks_left(decks, cards)) < step / 2


def test_the_ramp_follows_the_edge_and_keeps_to_the_limits():
    assert ramp.rungs(Rules(), INDICES) == [(1, 10), (2, 20), (3, 40), (4, 60), (5, 80)]
    assert ramp.rungs(Rules(max_bet=50), INDICES._replace(edge_at_zero=-0.018)) == [(4, 10), (5, 20), (6, 40), (7, 50)]
    assert build("bets", Rules(max_bet=10)).table()[1][1] == "At any count, bet 10."


def test_an_index_play_changes_exactly_at_its_index():
    step = build("plays")
    assert [play.name for play in step.plays][:2] == ["Insurance", "Hard 16 against 10"]
    for play in step.plays:
        below, at = (step.question((play.index + off, *play.identity), "", False).answer for off in (-1, 0))
        assert (list(Action)[below], list(Action)[at]) == (play.otherwise, play.play)
    assert build("plays", Rules(insurance=False)).plays[0].row == "hard16"


@pytest.mark.parametrize("name", BY_NAME)
def test_a_mistake_comes_first_and_one_that_cannot_be_asked_is_set_aside(name):
    step = build(name)
    mode, scope = step.modes[-1].name, step.scope(step.rules)
    missed, nonsense = syllabus.make_set(step, mode, [])[0][-1], [(scope,), (scope, -9999), (scope, 3, 0, 0, 1)]
    items, unusable = syllabus.make_set(step, mode, [*nonsense, missed.key])
    assert (items[0].key, items[0].is_again, len(items), unusable) == (missed.key, True, step.length, nonsense)
    assert name == "deck" or items[0].question.answer == missed.question.answer


def test_a_set_of_index_plays_is_shuffled_and_asks_each_of_the_top_twelve_once():
    plays = [Index(f"hard{total}", up, Action.STAND, 0, Action.HIT, 1) for total in (12, 13, 14) for up in range(2, 8)]
    step = BY_NAME["plays"](Rules(), random.Random(1), INDICES._replace(plays=plays))
    top = [play.identity for play in step.plays[:12]]
    mistakes = [(step.scope(step.rules), true, *top[at]) for true, at in ((0, 0), (1, 0), (0, 1))]
    asked = [item.key[2:] for item in syllabus.make_set(step, step.modes[0].name, mistakes)[0]]
    assert asked[:2] == top[:2] and asked != top and sorted(asked) == sorted(top)


def test_only_a_caller_with_pictures_must_pass_against_the_clock():
    assert [syllabus.passes(BY_NAME["tags"], 19, *how) for how in ((40, False), (41, False), (99, True))] == [1, 0, 1]


@pytest.mark.parametrize("is_lean", [False, True])
@pytest.mark.parametrize("rules", PROFILES)
def test_every_page_fits_and_a_lean_one_is_cheap(home, monkeypatch, rules, is_lean):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    gallery, terminal = Gallery(home), SimpleNamespace(plain=False, encoding=Encoding("utf8"))
    session = SimpleNamespace(
        memory=lambda kind: kind(rules_name="Brainex rules"),
        gallery=gallery.lean if is_lean else gallery,
        is_lean=is_lean,
        terminal=terminal,
        word=Audience(is_lean=is_lean).word,
        options=Options(),
    )
    bests = {(step.name, mode.name): Best(step.length, 999_900, True) for step in STEPS for mode in step.modes}
    standing = CourseRecord(bests, {step.name: [(step.scope(rules), 0)] * 20 for step in STEPS}, 9999, 9999)

    def check(page):
        frame, painter = page.draw_lean() if is_lean else page.draw(), Painter(Encoding("cp437"))
        frame.paste(top_bar(page.heading, True, 999, ""), 0, 0)
        add_bottom_bars(
            frame, page.status(), Prompt((Choice("go on", keys.ENTER, "Step 1"), OPEN_A_STEP, LIST_OF_PLAYS))
        )
        painter.is_thrifty = is_lean
        assert len(painter.paint(frame)) <= (1500 if is_lean else 8000), page.heading

    check(CourseScreen(session, rules, standing))
    for step in (build(name, rules) for name in BY_NAME):
        check(lesson_screen(session, step, standing))
        items = syllabus.make_set(step, step.modes[-1].name, [])[0]
        quiz = QuizScreen(session, step, items)
        for _, question, _ in items[:8]:
            assert not question.choices or question.answer in question.choices.values()
            quiz.explain(question, next(iter(question.choices.values()), -999))
            check(quiz)
