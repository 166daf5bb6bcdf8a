"""A terminal that answers after the game has stopped waiting, as one does through Synchronet's gateway."""

import pytest

from tests.harness.caller import BETTING, LOBBY
from tests.harness.clients import needs
from tests.term.test_window import see_top_bar_at

UTF8_BLOCK = "█".encode()
CLEAR = b"\x1b[2J"


class HeldAnswers:
    """Keeps what a caller's terminal answers, until `release`."""

    def __init__(self, caller):
        self._caller, self._feed, self.held = caller, caller.terminal.feed, b""
        caller.terminal.feed = self._keep

    def _keep(self, data):
        self.held += self._feed(data)
        return b""

    def release(self):
        self._caller.terminal.feed = self._feed
        self._caller.terminal.faults.clear()  # it may have been sent the wrong character set so far
        self._caller.send(self.held)


def repainted(caller, answers):
    """What is sent in return for the late answers."""
    caller.settle()
    caller.received.clear()
    answers.release()
    while CLEAR not in caller.received:
        assert caller.read(20), "the screen was not repainted"
    caller.settle()
    return bytes(caller.received)


def test_a_door_repaints_in_utf8_at_the_measured_size(board):
    caller = board.on_pipes("door", board.drop_file(), kind="xterm")
    caller.terminal.resize(100, 30)
    answers = HeldAnswers(caller)
    caller.see("Press any key")
    assert UTF8_BLOCK not in caller.received
    assert UTF8_BLOCK in repainted(caller, answers)
    caller.see("Press any key")
    caller.press(" ", LOBBY)
    see_top_bar_at(caller, 10, 3)


@pytest.mark.parametrize("opening", [b"", b"\xff\xfd\x01\xff\xfd\x03", b"\xff\xfb\x18\xff\xfa\x18\0ansi\xff\xf0"])
def test_the_server_repaints_and_keeps_what_was_typed(board, opening):
    server = board.serve()
    punctual, caller = board.dial(server, kind="xterm"), board.dial(server, kind="xterm")
    punctual.see("Name:")
    punctual.press("gue", "Name: gue")
    answers = HeldAnswers(caller)
    caller.send(opening)
    caller.see("Name:")
    caller.press("gue", "Name: gue")
    assert UTF8_BLOCK in repainted(caller, answers)
    caller.see("Name: gue")
    assert caller.terminal.cells() == punctual.terminal.cells()
    caller.press("st\r", LOBBY)


def test_an_answer_that_is_only_partly_late_is_taken_whole(board):
    caller = board.door(kind="syncterm")
    caller.answers = False
    while b"\x1b[6n" not in caller.received:
        assert caller.read(20)
    caller.send("\x1b[2;4R")
    caller.enter_lobby().press("o", "ace of spades")
    assert "♠" not in caller.text()
    caller.send("\x1b[2;2R\x1b[24;80R")
    caller.see("♠")


def test_a_late_terminal_is_still_asked_about_rgb(board):
    caller = board.door(kind="desktop")
    answers = HeldAnswers(caller)
    caller.enter_lobby()
    answers.release()
    while b"38;2;" not in caller.received:
        assert caller.read(20)


def test_the_command_lines_charset_wins(board):
    caller = board.on_pty("door", board.drop_file(), "--charset", "cp437", kind="xterm")
    answers = HeldAnswers(caller)
    caller.see("Press any key")
    assert UTF8_BLOCK not in repainted(caller, answers)
    caller.terminal.faults.clear()  # CP437, as was ordered


def test_the_callers_own_charset_wins(board):
    board.door().enter_lobby().hang_up()
    board.sql("""UPDATE players SET options = '{"charset": "ascii"}'""")
    caller = board.door(kind="xterm")
    answers = HeldAnswers(caller)
    caller.enter_lobby()
    assert repainted(caller, answers).isascii()


def test_a_caller_who_has_pressed_tab_stays_in_plain_text(board):
    caller = board.door(kind="desktop")
    answers = HeldAnswers(caller)
    caller.see("Press any key")
    caller.press("\t", LOBBY)
    caller.received.clear()
    answers.release()
    caller.press("p", BETTING)
    assert b"\x1b" not in caller.received


def test_a_late_answer_to_ctrl_l_is_taken(board):
    caller = board.dial(board.serve())
    caller.press("guest\r", LOBBY)
    caller.resize(100, 30)
    answers = HeldAnswers(caller)
    caller.received.clear()
    caller.send("\x0c")
    while CLEAR not in caller.received:
        assert caller.read(20)
    answers.release()
    see_top_bar_at(caller, 10, 3)


@needs("nc")
@pytest.mark.parametrize("flags", [[], ["-C"]])
def test_an_answer_that_nc_sends_with_its_first_line_brings_no_pictures(board, flags):
    caller = board.on_pty(*flags, "127.0.0.1", board.serve().ports["telnet"], program="nc", kind="xterm")
    caller.see("Name:")
    caller.press("guest\r", LOBBY)
    caller.settle(0.6)  # long enough for the answer to be judged
    caller.press("p\r", BETTING)
    assert CLEAR not in caller.received
    caller.terminal.faults.clear()  # nc shows telnet's negotiation


def test_the_title_stays_when_a_late_answer_brings_the_pictures(board):
    board.configure(server={"boards": [{"tag": "OWL", "address": "127.0.0.1", "name_field": "second"}]})
    caller = board.dial(board.serve("--rlogin-port", 0), "RLogin", kind="xterm")
    answers = HeldAnswers(caller)
    caller.send(b"\0\0Ace\0unknown/38400\0")
    caller.see("Press any key")
    assert UTF8_BLOCK in repainted(caller, answers)
    assert "Press any key" in caller.text()
