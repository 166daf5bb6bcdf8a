"""The regulars play on, and a caller joins in."""

import re

import pytest

from door.games.regulars.cast import REGULARS
from door.ui.session import session
from door.ui.shared import sitting
from door.ui.voices.voicefile import stock_lines
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.ui.shared.test_regulars import NO_PAIRS
from tests.ui.shared.test_shared import sit

THEIR_ROUND = "K Q J 7 9 9 9 K"


def rounds(local):
    return local.sql("SELECT round_number FROM tables WHERE id = 1")[0][0]


def let_time_pass(caller):
    """Many times the shortened rest."""
    while caller.read(0.3):
        pass


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(sitting, "REST_SECONDS", 0.01)


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_they_play_round_after_round_until_the_caller_leaves(local, quick, kind):
    ann = sit(local.door("Ann", kind=kind).enter_lobby())
    while rounds(local) < 3:
        assert ann.read(5)
    ann.press("q", LOBBY)
    played = rounds(local)
    let_time_pass(ann)
    assert rounds(local) == played and ann.chips() == 1000


@pytest.mark.parametrize(("typed", "left"), [("\r", 990), ("50\r", 950)])
def test_a_bet_made_while_their_cards_fall_is_dealt_next(local, stack, quick, monkeypatch, typed, left):
    stack(f"{THEIR_ROUND} {NO_PAIRS}")
    ann = local.door("Ann").enter_lobby()
    monkeypatch.setitem(session.SPEEDS, "normal", 1000)  # their round ends only if it is skipped
    sit(ann, then=r"\[Enter\] Deal +\[/\]Talk")  # the betting prompt before it lasts only for the short rest
    monkeypatch.setitem(session.SPEEDS, "normal", 0)
    ann.press(typed, DECIDING)
    assert (rounds(local), ann.chips()) == (2, left)


def test_they_wait_while_a_bet_is_typed_or_the_help_is_open(local, quick):
    ann = sit(local.door("Ann").enter_lobby())
    for keys, words in (("5", "Bet: 5"), ("?", "Shared table")):
        ann.press(keys, f"(?i){words}")
        played = rounds(local)
        let_time_pass(ann)
        assert rounds(local) == played


def test_one_who_lost_the_seat_watches_them_and_gets_back_in_by_typing_a_bet(local, stack, monkeypatch):
    stack(f"{NO_PAIRS} {THEIR_ROUND}")
    ann = sit(local.door("Ann").enter_lobby())
    ann.press("\r", DECIDING)
    bob = sit(local.door("Bob").enter_lobby())
    ann.see("Your turn ends in")
    monkeypatch.setattr(sitting, "REST_SECONDS", 0.01)
    local.sql("UPDATE tables SET deadline = 1, changes = changes + 1 WHERE id = 1")
    ann.see("You are watching")
    bob.press("q", LOBBY)
    while rounds(local) < 2:
        assert ann.read(5)
    ann.press("30\r")
    while not local.sql("SELECT 1 FROM players WHERE last_bet = 30"):
        assert ann.read(5)


def test_a_sixth_caller_is_given_the_first_seat_to_come_free(local):
    ann, *_ = (sit(local.door(name).enter_lobby()) for name in ("Ann", "Bob", "Cy", "Di", "Ed"))
    watcher = sit(local.door("Flo").enter_lobby(), then="1st in line for a seat")
    ann.press("q", LOBBY)
    watcher.see("A seat has come free"), watcher.see(BETTING)


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_a_fourth_line_of_talk_is_kept_to_send_again(local, kind):
    ann = sit(local.door("Ann", kind=kind).enter_lobby())
    line = "word " * 11 + "last!"
    ann.press(f"/one\r/two\r/three\r/{line}\r", "Not so fast")
    local.sql("UPDATE talk SET at = at - 11")
    ann.press("/", 'Enter sends "word')
    ann.press("\r", r'Ann(: | says: ")word')
    assert local.sql("SELECT text FROM talk ORDER BY id")[3:] == [(line,)]
    ann.press("/", "An empty line cancels")


def test_they_talk_while_the_caller_thinks_and_nothing_moves(local, stack, monkeypatch):
    stack(NO_PAIRS)
    monkeypatch.setattr(sitting, "_THINKING_SECONDS", 0.01)
    ann = local.door("Ann", kind="dumb").enter_lobby()
    ann.press("t1\r", DECIDING)
    table = local.sql("SELECT step, in_play, deadline FROM tables WHERE id = 1")
    lines = "|".join(re.escape(line) for key in REGULARS for line in stock_lines(key)["waiting"])
    ann.see(f'(?s)(says: "({lines})".*){{2}}')
    assert local.sql("SELECT step, in_play, deadline FROM tables WHERE id = 1") == table == [(1, 1, None)]


def test_a_seat_whose_turn_ran_out_shows_the_chips_that_it_won(local, stack):
    stack("K K 9 K K 9")
    local.configure(regulars=False)
    ann, bob = (sit(local.door(name).enter_lobby()) for name in ("Ann", "Bob"))
    ann.press("20\r"), bob.press("\r", "Ann's turn ends in")
    local.sql("UPDATE tables SET deadline = 1, changes = changes + 1 WHERE id = 1")
    bob.see(DECIDING), ann.see("You are watching")
    bob.press("s", BETTING)
    bob.see(r"(?s)1,020.*\n.*Chips")
    ann.see("Chips 1,020")  # her own seat leaves them to the status row
    assert "980" not in ann.text() + bob.text()
    assert ann.chips() == 1020


def test_the_dealers_blackjack_is_named(local, stack):
    stack("K Q J T K 9 9 9 9 A")
    ann = sit(local.door("Ann").enter_lobby())
    ann.press("\r", DECIDING)
    ann.press("s", BETTING)
    assert ann.text().count("BLACKJACK") == 1 and "19 LOSE" in ann.text()


def test_dot_stops_asking_for_a_bet_that_has_been_made(local):
    ann, _ = (sit(local.door(name).enter_lobby()) for name in ("Ann", "Bob"))
    assert "Dot:" in ann.text()
    ann.press("\r", "Waiting for other bets")
    assert "Dot:" not in ann.text()


def test_dot_gets_over_a_blackjack_when_the_regulars_play_on(local, stack, monkeypatch):
    def dots_face():
        return [list(row[:15]) for row in ann.terminal.cells()[1:7]]

    stack(f"{NO_PAIRS} A A A A 7 K K K K K {THEIR_ROUND}")
    ann = sit(local.door("Ann").enter_lobby())
    ann.press("\r", DECIDING)
    ann.press("s", BETTING)
    monkeypatch.setattr(sitting, "REST_SECONDS", 0.2)
    ann.press("\r", "BLACKJACK")
    shocked = dots_face()
    ann.see("19 WIN")
    assert dots_face() != shocked
