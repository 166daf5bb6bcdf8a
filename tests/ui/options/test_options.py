"""The Options page."""

import pytest

from door.players.options import Options, parse_options
from tests.harness.caller import LOBBY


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


def saved(board):
    return parse_options(board.sql("SELECT options FROM players")[0][0])


def test_a_character_set_is_saved_only_when_the_caller_says_that_it_reads(board):
    caller = board.door(kind="xterm").enter_lobby()
    caller.press("oc", "TRYING CP437")
    caller.press("m?c", "(?s)TRYING UTF-8.*███▓▓▓")
    assert saved(board) == Options()
    caller.press("y", "«UTF-8»")
    caller.press("q", LOBBY)
    assert saved(board) == Options(charset="utf8")
    caller.terminal.faults.clear()  # it was sent the CP437 that it asked for


@pytest.mark.parametrize(("kind", "keys"), [("syncterm", "cc"), ("xterm", "c")])
@pytest.mark.parametrize("answer", ["", "n", "q", "hang up"])
def test_a_wrong_one_leaves_the_question_readable_and_goes_back(board, kind, keys, answer):
    board.rig["trial"] = 30 if answer else 1
    caller = board.door(kind=kind).enter_lobby()
    caller.press("o" + keys, r"(?s)blocks that fade out\?.*\[Y\] Yes, keep it.*\n Keep it\? \[Y\]es \[N\]o$")
    assert sum(not row.isascii() for row in caller.text().split("\n")) == 1 and "█▓" not in caller.text()
    caller.terminal.faults.clear()
    if answer == "hang up":
        caller.hang_up()
    else:
        caller.press(answer)
        caller.see(LOBBY if answer == "q" else "(?s)«auto: [CU].*was not kept")
    assert saved(board) == Options()


def test_plain_text_cannot_save_what_it_cannot_check(board):
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("oc", r"haracters: ASCII\. CP437 and UTF-8 can be chosen only")
    caller.press("dd", "TRYING ANSI")
    caller.press("n", "ANSI was not kept")
    assert saved(board) == Options(display="plain", charset="ascii")
    caller.terminal.faults.clear()


def test_terse_the_long_clock_and_the_portrait_are_remembered(board):
    caller = board.door().enter_lobby()
    caller.press("otlrl\r", r"(?s)erse text +off +«on».*ong clock +off +«on».*«owl»")
    assert saved(board) == Options(terse=True, long_clock=True, portrait="owl")


def test_options_from_the_first_release_and_unknown_portraits_load():
    first = '{"display": "ansi", "charset": "utf8", "suits": "letters", "speed": "off", "sound": false}'
    assert parse_options(first) == Options("ansi", "utf8", "letters", "off", False)
    assert parse_options('{"portrait": "dragon"}').portrait == "dragon"
