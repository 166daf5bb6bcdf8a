"""Dot and the regulars say what is true, and seldom say it twice."""

import random
import re
from functools import cache
from types import SimpleNamespace

import pytest

from door.engine import Action, Move, Record, Rules, deal, new_shoe, parse_cards, play, replay, stacked_shoe
from door.games.regulars.rivalries import Rivalry
from door.players.options import Options
from door.term.cells import Place
from door.ui.display.audience import Audience
from door.ui.table.patter import Patter
from door.ui.voices.occasions import Occasion, occasions
from door.ui.voices.remarks import Remarks
from door.ui.voices.voice import Voice, dots_fact, fits_in, voice
from door.ui.voices.voicefile import DOT, DOTS_FACTS, filled, stock_lines

TABLE = {0: "prof", 2: "duke", 3: "skip"}


class Listener:
    """As much of a session as a voice needs."""

    def __init__(self, home, lean=False, terse=False, is_new=False):
        self.services, self.options = SimpleNamespace(home=home, voices={}), Options()
        self.memory = cache(lambda kind: kind())
        self.word = Audience(is_lean=lean, is_terse=terse).word
        self.arrival = SimpleNamespace(is_new=is_new)


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1993)
    yield
    random.seed()


def finished(cards, moves="", bet=10):
    record = Record(bets=(bet,), chips=(1000,), moves=" ".join(moves))
    return replay(Rules(surrender="late"), stacked_shoe(parse_cards(cards)), record).felt


def sensible_move(round):
    hand, up = round.felt.hand(*round.felt.turn), round.felt.dealer[0].rank
    if Action.DECLINE in round.legal:
        return Action.DECLINE
    if Action.SPLIT in round.legal and hand.cards[0].rank in "A8":
        return Action.SPLIT
    if Action.DOUBLE in round.legal and hand.total.points in (10, 11):
        return Action.DOUBLE
    wants_card = hand.total.points < (12 if up in "23456" else 17)
    return Action.HIT if wants_card and Action.HIT in round.legal else Action.STAND


def rounds(count, seats=1):
    for _ in range(count):
        round = deal(Rules(), new_shoe(random.randbytes(32), 1), [10] * seats, [1000] * seats).round
        while not round.over:
            round = play(round, Move(sensible_move(round))).round
        yield round.felt


@pytest.mark.parametrize(
    ("cards", "moves", "true"),
    [
        ("AS 9S KS 9D", "", "blackjack, win"),
        ("AS KS KD AD", "", "blackjack tie, even"),
        ("9S AS 9D KD", "N", "dealer blackjack, loss"),
        ("KS AS 9D KD", "I", "insurance paid, even"),
        ("KS AS KD 9D", "IS", "insurance lost, loss"),  # the hand pushed, but the round cost chips
        ("8S 7S 8D KD KS KH", "PSS", "split won, win"),
        ("8S KS 8D KD KC KH", "PSS", "split lost, loss"),
        ("8S 9S 8D 9D AS 9H", "PSS", "split mixed, even"),
        ("8S 9S 8D 9D AS KH", "PSS", "win"),  # a win and a push
        ("6S 9S 5D 9D 9H", "D", "double won, higher, win"),
        ("6S 9S 5D 9D 2H", "D", "double lost, lower, loss"),
        ("6S 9S 5D 9D 7H", "D", "push, even"),
        ("2S 9S 3D 9D 4H 5H 7H", "HHH", "long 21, long win, drew 21, higher, win"),
        ("KS 9S 9D 9H", "S", "won by one, higher, win"),
        ("KS 6S 3D KH KD", "S", "stiff won, dealer bust, win"),
        ("KS 2S KD 4H 5D KH", "S", "twenty beaten, drawn out, lost by one, lower, loss"),
        ("KS 9S 6D KH", "S", "stiff lost, lower, loss"),
        ("KS 6S 2D KH KD", "H", "bust by one, bust, loss"),
        ("KS KD 6D KH", "R", "surrender, loss"),
    ],
)
def test_only_what_happened_is_an_occasion(cards, moves, true):
    assert ", ".join(one.name for one in occasions(finished(cards, moves), 0)) == true


@pytest.mark.parametrize(
    ("cards", "before", "name", "count"),
    [
        ("KS 9S KD 9H", 2, "winning streak", 3),
        ("KS 9S KD 9H", -5, "losing streak over", 5),
        ("KS KD 8D KH", -3, "losing streak", 4),
        ("KS KD 8D KH", 4, "winning streak over", 4),
    ],
)
def test_streaks_are_counted(cards, before, name, count):
    assert occasions(finished(cards, "S"), 0, before)[0] == Occasion(name, {"count": count})


def test_the_figures_are_the_rounds_own():
    first, second, *_ = occasions(finished("KS 2S 8D 4H 4D KH", "S", bet=200), 0)
    assert (first.name, second.name) == ("big loss", "drawn out")
    assert second.figures == {"total": 18, "dealer": 20, "chips": 200, "count": 4}


def test_a_bag_is_emptied_and_then_the_next_before_the_oldest_line_comes_again():
    speaker, topics = Voice({"rare": ["a", "b"], "usual": ["c"]}), [Occasion("rare"), Occasion("usual")]
    said = [speaker.line(topics) for _ in range(6)]
    assert sorted(said[:2]) == ["a", "b"] and said[2] == "c" and said[3:] == said[:3]
    assert speaker.line(topics, may_repeat=False) == ""


def test_a_line_that_a_large_sum_makes_too_long_is_passed_over():
    speaker = Voice({"win": ["{chips}" + "!" * 49, "{chips}."]})
    assert {speaker.line([Occasion("win", {"chips": 12_345_678})]) for _ in range(3)} == {"12,345,678."}


def test_dot_seldom_repeats_herself_in_an_hour_even_across_tables(home):
    listener, said = Listener(home), []
    for _ in range(4):
        patter = Patter(listener)
        said += [patter.on_result(felt, 0, False) for felt in rounds(80)]
    assert all(said) and len(set(said)) >= 0.97 * len(said)


def test_dot_knows_a_new_caller_from_a_returning_one(home):
    (home.path / "voices").mkdir()
    (home.path / "voices/dot.txt").write_text("[hello]\nNew.\n[sit]\nSit.\n[hello again]\nBack.\n[deal]\n")
    new, old = Patter(Listener(home, is_new=True)), Patter(Listener(home))
    assert [new.greeting(), new.on_deal(10, 1000), new.greeting()] == ["New.", "", "Sit."]
    assert [old.greeting(), old.on_deal(10, 1000), old.on_deal(10, 1000)] == ["Sit.", "Back.", ""]


FACTS = {
    "lobby hello": "I'm Dot.*Press P",
    "lobby hand waiting": "(hand|cards).*Press P",
    "lobby knockout open": "knockout.*Press K",
    "lobby knockout filling": "knockout.*Press K",
    "lobby crowned": "crown",
    "lobby passed": "passed",
    "daily": "point",
    "lobby challenged": "Press V",
    "lobby duel ended": "duel.*Press V",
    "lobby floor won": "floor",
    "lobby floor lost": "tomorrow",
    "lobby owner beaten": "beat the (boss|owner)",
    "lobby ration done": "points",
    "lobby special": "special.*Press K",
    "resume": "hand|left it",
    "last round won": "(won|paid you|win of) 12,500",
    "last round lost": "(lost|cost you|loss of) 12,500",
    "last round even": "even",
    "no blackjack": "no blackjack",
    "drill": "What's the play",
    "drill again": "caught you before",
    "drill right": "Right: surrender",
    "drill wrong": "The chart says surrender",
}


@pytest.mark.parametrize("heading", DOTS_FACTS)
def test_dot_varies_her_words_for_a_fact_but_always_says_it(home, heading):
    listener, figures = Listener(home), {"count": 365, "chips": 12_500, "move": "surrender"}
    lines = [filled(line, figures) for line in stock_lines(DOT)[heading]]
    assert all(re.search(FACTS.get(heading, ""), line, re.IGNORECASE) for line in lines)
    bubble = Place(0, 0, 12, 4) if "lobby" in heading else None
    assert not [line for line in lines if not fits_in(bubble, line)]
    said = [dots_fact(listener, heading, bubble, **figures) for _ in range(30)]
    assert all(said) and len(set(said)) >= 3 and all(fits_in(bubble, words) for words in said)
    assert not voice(listener, DOT).times_spoken  # so she still greets a caller at their first table


def test_a_fact_is_in_the_sysops_words_unless_they_cannot_be_said(home):
    (home.path / "voices").mkdir()
    (home.path / "voices/dot.txt").write_text(f"[drill right]\nYes, {{move}}.\n[no blackjack]\n[lobby]\n{'la ' * 17}\n")
    listener = Listener(home)
    assert dots_fact(listener, "drill right", move="hit") == "Yes, hit."
    assert dots_fact(listener, "no blackjack") in stock_lines(DOT)["no blackjack"]
    assert dots_fact(listener, "lobby", Place(0, 0, 12, 4)) in stock_lines(DOT)["lobby"]


def test_regulars_speak_now_and_then_and_never_all_at_once(home):
    table = Remarks(Listener(home))
    heard = [table.after_round(felt, TABLE, 1, {}) for felt in rounds(200, seats=4)]
    said = [remark for some in heard for remark in some]
    assert {len(some) for some in heard} == {0, 1, 2}
    assert {remark.speaker for remark in said} == set(TABLE.values())
    assert len(set(said)) >= 0.85 * len(said) > 80


def test_a_regular_tells_their_own_hand_from_the_callers(home):
    (home.path / "voices").mkdir()
    (home.path / "voices/gus.txt").write_text("[my blackjack]\nMine.\n[your bust]\nYour {total}.\n")
    record = Record(bets=(10, 10), chips=(1000, 1000), moves="H")
    felt = replay(Rules(), stacked_shoe(parse_cards("KS AS 9S 6D KD 9D 9H")), record).felt
    heard = {said.text for _ in range(60) for said in Remarks(Listener(home)).after_round(felt, {1: "gus"}, 0, {})}
    assert heard == {"Mine.", "Your 25."}


@pytest.mark.parametrize(
    ("record", "words"),
    [((0, 0, 0), "Hi."), ((9, 2, 5), "Up 5-2."), ((9, 5, 2), "Down 2-5."), ((9, 4, 4), "Level after 9.")],
)
def test_a_greeting_gives_the_true_record(home, record, words):
    (home.path / "voices").mkdir()
    (home.path / "voices/ivy.txt").write_text(
        "[hello]\nHi.\n[hello again]\n[record ahead]\nUp {mine}-{yours}.\n"
        "[record behind]\nDown {mine}-{yours}.\n[record level]\nLevel after {count}.\n"
    )
    assert Remarks(Listener(home)).greeting({"ivy": Rivalry(*record)}) == [("ivy", words)]


def test_a_muted_regular_says_nothing_and_the_others_talk_on(home):
    listener = Listener(home)
    listener.options = Options(muted_regulars="duke prof")
    table = Remarks(listener)
    assert table.greeting({"duke": Rivalry()}) == []
    assert {said.speaker for felt in rounds(40, seats=4) for said in table.after_round(felt, TABLE, 1, {})} == {"skip"}
    assert not any(table.after_round(felt, {0: "prof"}, 1, {}) for felt in rounds(10, seats=4))


@pytest.mark.parametrize("options", [{"lean": True}, {"terse": True}])
def test_lean_and_terse_callers_hear_no_regular(home, options):
    listener = Listener(home, **options)
    table = Remarks(listener)
    assert table.greeting({"mae": Rivalry()}) == []
    assert not any(table.after_round(felt, TABLE, 1, {}) for felt in rounds(10, seats=4))
    assert not voice(listener, "prof").times_spoken
