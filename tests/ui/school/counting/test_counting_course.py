"""The course through real doors, and its stopwatch on a slow line."""

import asyncio
from types import SimpleNamespace

from door.ui.describe.prompt import Prompt
from door.ui.widgets.stopwatch import Stopwatch

_TAG_KEYS = dict.fromkeys("23456", "+") | dict.fromkeys("789", "0")
_CARD = r"(\w+)\. What is its tag\?"


def test_a_plain_set_is_explained_passed_and_its_mistake_is_back_on_the_next_call(board):
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("lk1", "To pass: 19 of 20")
    missed = caller.press("\r", _CARD)[1]
    caller.press("-" if missed in _TAG_KEYS else "+", f"Wrong. You said .* The {missed.lower()} is .* Go on")
    key = "\r"
    for _ in range(19):
        key = _TAG_KEYS.get(caller.press(key, _CARD)[1], "-")
    caller.press(key, r"Passed! 19 of 20 in .* new personal best! .*New badge: Step Counter")
    board.sql("INSERT OR REPLACE INTO counting_mistakes VALUES (1, 'tags', '[0, 12]', 1, 0)")
    caller.hang_up()
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("lk", r"1: Tags\. Passed, \d to mend\. To pass: 19 of 20\. Best 19 of 20")
    caller.press("1\r", r"You missed this one before\. King\.")
    caller.press("-", "Right, and mended")


def test_a_later_page_of_index_plays_reads_without_the_titles_of_its_columns(board):
    caller = board.door().enter_lobby()
    caller.press("lkl")
    caller.see(r"Insurance +Insure +from \+3 +else decline", seconds=60)
    caller.press(" ", r"20 \w+ .* against \w+ +\w+ +from +[-+]?\d+ +else \w+")


def test_keys_typed_ahead_turn_no_cards(board):
    caller = board.door().enter_lobby()
    caller.press("lk2", "In ones")
    caller.press("\r" + " " * 50, "Card 1 of 46")
    caller.press(" " * 50, "Card 2 of 46")
    caller.settle(0.1)
    assert "Card 2 of 46" in caller.text()


def test_the_time_that_a_slow_line_takes_is_not_counted():
    clock = SimpleNamespace(now=0.0)

    async def wait_until_drawn(patience):
        clock.now += 3
        return True

    session = SimpleNamespace(
        now=lambda: clock.now,
        terminal=SimpleNamespace(wait_until_drawn=wait_until_drawn),
        present=lambda prompt: None,
        drop_typed_ahead=lambda stop_at: None,
    )
    stopwatch = Stopwatch(session)
    for _ in range(2):
        asyncio.run(stopwatch.start(Prompt()))
        clock.now += 0.5
        stopwatch.stop()
    assert stopwatch.seconds == 1
