"""The lobby's other rooms, the call's clock, and the game without ANSI."""

import re

import pytest

from door.call import HangUp
from door.home.settings import load_settings
from door.term.cells import parts
from door.ui.session.clock import CallClock
from door.ui.widgets.screen import top_bar
from tests.harness.caller import BETTING, DECIDING, LOBBY


def test_the_daily_shoe_has_no_coach_resumes_and_ends_in_the_ranking(board):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door().enter_lobby()
    caller.press("d", BETTING)
    caller.press("\r", DECIDING)
    assert "[C]oach" not in caller.text()
    caller.hang_up()
    caller = board.door().enter_lobby()
    caller.press("d", "deal 1 of 20")
    for _ in range(19):
        caller.press("s", BETTING)
        caller.press("\r", DECIDING)
    caller.press("s", "you finish on 1,200")
    caller.press("\r", r"1  Night Owl +1,200")
    caller.press("q", LOBBY)
    assert caller.chips() == 1000


def test_scores_news_and_the_lobby_tell_of_a_big_win(board):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door().sit()
    caller.press("500\r", DECIDING)
    caller.press("s", BETTING)
    caller.press("q", "Night Owl takes the lead with 1,500 chips")
    caller.press("n", "Night Owl wins 500 chips in one round")
    caller.press("qs", r"1  Night Owl +1,500 +1")
    caller.press("y", r"(?s)No\. 1.*Best round +\+500.*1,500 +███.*1,000 [▄▀]{3}")
    caller.press("h", "No season has had a champion")


def test_options_change_the_sample_at_once_and_are_remembered(board):
    caller = board.door().enter_lobby()
    caller.press("o", "♥")
    caller.press("s", "«letters»")
    assert "♥" not in caller.text()
    caller.press("a", "«fast»")
    caller.press("ccc", "<ASCII>")
    caller.settle()
    assert caller.text().isascii()
    caller.terminal.faults.clear()  # on the way, it was sent the UTF-8 that it asked for
    caller.hang_up()
    caller = board.door().enter_lobby()
    caller.press("o", "<fast>")
    caller.press("d", r"\[D\]isplay: plain text")


def test_a_terminal_that_cannot_draw_suits_is_never_sent_them(board):
    caller = board.door(kind="putty").enter_lobby()
    caller.press("oss", "they stay letters")


def test_learn_shows_the_chart_prices_a_mistake_and_brings_it_back(board):
    caller = board.door().enter_lobby()
    caller.press("l")
    caller.see(r"11 ( D){9} H", seconds=90)
    caller.press("p", "What's the play")
    while "The chart says" not in caller.text():
        caller.press("d", "Next hand")
        if "Right: " in caller.text():
            caller.press("\r", "What's the play")
    assert re.search(r"To double costs \d+\.\d\d chips in every 100", caller.text())
    caller.press("qp", "This one caught you")
    caller.press("qq", LOBBY)
    plain = board.door(kind="dumb").enter_lobby()
    plain.press("lc", r"Hard 9: hit against 2; double, else hit against 3 to 6; hit against 7 to ace\.")
    assert caller.chips() == 1000


def test_every_room_is_clean_seven_bit_text_within_40_columns(board):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door("Ren\u00e9e " + "W" * 24, kind="dumb").sit()
    for keys, words in (
        ("\r", r"You get king of spades\. Dealer shows 9 of hearts\. You get king of clubs: 20\."),
        ("c", r"Stand \+7\.56"),
        ("s", r"You win 10\. Chips 1,010"),
        ("v", "hash of the shoe"),
        ("q?", "How Blackjack Is Played"),
        ("qqh\r\r", r"P1 gets king of clubs: 20"),
        ("s", r"P1 wins 10\. Points: P1 210"),
        ("qt1/" + "long talk " * 6 + "\r", "says:"),
        ("qd", "Daily shoe"),
        ("qs", r"1\. Renee W+, 1,010 chips"),
        ("y", "you went from 1,000 to 1,010"),
        ("qn", "takes the lead"),
        ("qo", r"\[D\]isplay: auto"),
        ("qq", "Good night"),
    ):
        caller.press(keys, words)
    assert caller.wait_for_end() == 0
    assert all(re.fullmatch(rb"[ -~]{0,39}", line) for line in bytes(caller.received).split(b"\r\n"))


def test_an_idle_caller_is_warned_and_then_let_go(board):
    board.configure(idle_minutes=0.05)
    caller = board.door().enter_lobby()
    caller.see("Still there?")
    caller.press("x", "The lobby")
    caller.see("You were idle too long")
    assert caller.wait_for_end() == 0


def test_the_last_minutes_bring_a_warning_and_zero_ends_the_call(board):
    caller = board.door(line4="WWIV 5.9", line9=4)
    caller.see("Time is short: 1 minute left")
    caller.see("Your time is up")
    assert caller.wait_for_end() == 0


def test_the_clocks_defaults(home):
    clock = CallClock(load_settings(home), ends_at=1000, may_idle=False)
    assert [clock.warning(now, now) for now in (819, 821)] == ["", "Time is short: 3 minutes left."]
    assert [bool(clock.warning(now, 0)) for now in (239, 241, 299)] == [False, True, True]
    with pytest.raises(HangUp, match="idle"):
        clock.warning(300, 0)


def test_a_damaged_database_is_one_polite_line(board):
    board.home.mkdir()
    (board.home / "bjack.db").write_bytes(b"rubbish" * 999)
    caller = board.door()
    assert caller.wait_for_end() == 1
    assert " ".join(caller.text().split()) == "Sorry, the casino is closed for now: its database is damaged."
    assert "--restore" in board.log()


def test_the_top_bar_drops_whole_items_and_never_part_of_a_number():
    bar = top_bar("Daily shoe, deal 20 of 20 · 6 decks · bets 10-500", True, 42, "")
    assert "".join(parts(packed)[0] for packed in bar.cells).split("  ")[1] == "Daily shoe, deal 20 of 20 · 6 decks"


def test_the_wait_for_the_chart_can_be_given_up(board):
    board.rig["endless_odds"] = True
    caller = board.door().enter_lobby()
    caller.press("l", "Working out the odds")
    caller.press("q", LOBBY)
