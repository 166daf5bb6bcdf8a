"""The call's clock, the top bar that shows it, and how a call ends."""

import pytest

from door.call import HangUp
from door.home.settings import load_settings
from door.term.cells import parts
from door.ui.session.clock import CallClock
from door.ui.widgets.bars import top_bar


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


def bar_text(*arguments):
    return "".join(parts(packed)[0] for packed in top_bar(*arguments).cells)


@pytest.mark.parametrize("minutes", [None, 3, 32699])
def test_the_top_bar_gives_way_to_its_heading_or_warning(minutes):
    for width in range(1, 78):
        words = ("bets · 10-500 " * 6)[:width].rstrip()
        assert words in bar_text(words, True, minutes, "") and words in bar_text("", False, minutes, words)
    assert "Sound on" in bar_text("Daily shoe, deal 20 of 20 · 6 decks · bets 10-500", True, minutes, "")


def test_a_heading_longer_than_the_row_loses_whole_items_and_never_part_of_a_number():
    assert bar_text("x" * 60 + " · 6 decks · bets 10-500", True, None, "").strip() == "x" * 60 + " · 6 decks"
