"""Who shows what a telnet caller types: the server, or a client that sends whole lines."""

import re

import pytest

from tests.harness.caller import LOBBY

WILL_ECHO, WONT_ECHO, DO_ECHO, DONT_ECHO = (bytes([255, verb, 1]) for verb in (251, 252, 253, 254))
DO_SGA, DONT_SGA = b"\xff\xfd\x03", b"\xff\xfe\x03"


def echo_commands(caller):
    return re.findall(b"\xff[\xfb\xfc]\x01", caller.received)


def dial(board, opening, kind="dumb"):
    caller = board.dial(board.serve(), kind=kind)
    caller.send(opening)
    caller.see("Name:")
    return caller


@pytest.mark.parametrize("opening", [DO_ECHO + DONT_SGA, DONT_SGA + DO_ECHO])
@pytest.mark.parametrize("kind", ["dumb", "syncterm"])
def test_a_mud_client_shows_its_typing_except_for_passwords(board, opening, kind):
    caller = dial(board, opening, kind)
    assert echo_commands(caller) == [WILL_ECHO, WONT_ECHO]
    for acknowledgement, line, then, commands in (
        (DONT_ECHO, b"Ace", "Password:", [WILL_ECHO]),
        (DO_ECHO, b"sesame", "again:", []),
        (b"", b"sesame", LOBBY, [WONT_ECHO]),
        (DONT_ECHO, b"o", r"\[P\]assword", []),
        (b"", b"p", "Present password:", [WILL_ECHO]),
        (DO_ECHO, b"wrong", "Wrong password", []),
        (b"", b"", "Nothing was changed", [WONT_ECHO]),
    ):
        caller.received.clear()
        caller.press(acknowledgement + line + b"\r\n", then)
        assert echo_commands(caller) == commands and b"sesame" not in caller.received


def test_a_client_that_refuses_to_hide_a_password_is_not_asked_over_and_over(board):
    caller = dial(board, DONT_ECHO + DONT_SGA)
    caller.press("Ace\r\n", "Password:")
    caller.press(DONT_ECHO + b"sesame\r\nsesame\r\n", LOBBY)
    assert echo_commands(caller) == [WILL_ECHO, WILL_ECHO]


def test_a_client_that_goes_back_to_single_keys_is_offered_echo_again(board):
    caller = dial(board, DO_ECHO + DONT_SGA)
    caller.press(DONT_ECHO + DO_SGA + b"A", "A")
    assert echo_commands(caller) == [WILL_ECHO, WONT_ECHO, WILL_ECHO]


def test_a_client_in_character_mode_hears_of_echo_only_once(board):
    assert echo_commands(dial(board, DO_ECHO + DO_SGA).sign_up("Ace")) == [WILL_ECHO]


def test_a_client_that_sends_single_keys_and_echoes_them_itself_hides_only_passwords(board):
    caller = dial(board, DONT_ECHO + DO_SGA)
    caller.press("Ace\r", "Password:")
    caller.press(DO_ECHO + b"sesame\rsesame\r", LOBBY)
    assert echo_commands(caller) == [WILL_ECHO, WILL_ECHO, WONT_ECHO]
