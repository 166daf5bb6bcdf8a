"""Centring the game in a large window, and following that window by every way in."""

import socket
import struct
import subprocess
import time

import pytest

from door.line.door.iac import TelnetStripper
from door.term import probe
from door.term.keys import Reply
from door.term.window import Size
from tests.harness.caller import BETTING, DECIDING, LOBBY, Caller
from tests.harness.clients import needs


def naws(columns, rows):
    return b"\xff\xfa\x1f" + struct.pack(">HH", columns, rows).replace(b"\xff", b"\xff\xff") + b"\xff\xf0"


def see_top_bar_at(caller, left, top):
    caller.see(rf"\A\n{{{top}}} {{{left + 1}}}BJACK")


def follows(caller, tell=lambda columns, rows: None):
    """It is in the lobby at 80 by 24."""
    caller.settle()
    usual = caller.terminal.cells()
    for columns, rows, left, top in ((104, 40, 12, 8), (255, 100, 88, 38), (80, 25, 0, 0)):
        caller.resize(columns, rows)
        tell(columns, rows)
        see_top_bar_at(caller, left, top)
        caller.settle(0.1)
        assert caller.terminal.cells(left, top) == usual


def test_a_large_window_is_centred_from_the_start_and_left_below_the_picture(board):
    caller = board.on_pty("door", board.drop_file(), size=(132, 50)).sit()
    see_top_bar_at(caller, 26, 13)
    caller.press("25", "Bet: 25")
    cursor = caller.terminal.screen.cursor
    assert caller.text().split("\n")[cursor.y][: cursor.x] == " " * 27 + "Bet: 25"
    caller.press("qq")
    assert caller.wait_for_end() == 0
    assert (cursor.x, cursor.y) == (0, 36)


def test_80_by_25_is_sent_the_same_bytes_as_80_by_24(board):
    board.door().enter_lobby().hang_up()
    callers = [board.on_pty("door", board.drop_file(), size=(80, rows)) for rows in (24, 25)]
    for caller in callers:
        caller.see("Press any key")
    assert callers[0].received == callers[1].received


@pytest.mark.parametrize("command", ["door", "play"])
def test_a_pty_is_followed(board, command):
    follows(board.on_pty(command, *[board.drop_file()] * (command == "door")).enter_lobby())


def test_telnet_is_followed(board):
    caller = board.dial(board.serve())
    caller.send(b"\xff\xfb\x1f" + naws(80, 24))
    caller.press("guest\r", LOBBY)
    follows(caller, lambda *size: caller.send(naws(*size)))


def test_rlogin_asks_for_the_window_and_follows_it(board):
    board.configure(server={"boards": [{"tag": "FOX", "address": "127.0.0.1", "name_field": "second"}]})
    caller = board.dial(board.serve("--rlogin-port", 0), "RLogin")
    caller.send(b"\0\0Ace\0ansi/38400\0")
    with socket.fromfd(caller.reads, socket.AF_INET, socket.SOCK_STREAM) as wire:
        assert wire.recv(1) == b"\0"
        wire.recv(1, socket.MSG_PEEK)
        assert wire.recv(1, socket.MSG_OOB) == b"\x80"
    caller.enter_lobby()
    follows(caller, lambda columns, rows: caller.send(b"\xff\xffss" + struct.pack(">4H", rows, columns, 0, 0)))


@needs("ssh")
def test_ssh_is_followed(board):
    port = board.serve("--ssh-port", 0).ports["SSH"]
    trusting = ("-F", "none", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null", "-q")
    follows(board.on_pty(*trusting, "-p", port, "guest@127.0.0.1", program="ssh").enter_lobby())


def test_telnet_inside_a_doors_socket_is_followed(board):
    near, far = socket.socketpair()
    with far:
        words = ("door", board.drop_file(), "--socket", far.fileno())
        process = board.start(*words, pass_fds=[far.fileno()], stdin=subprocess.DEVNULL)
    caller = board.keep(Caller(near.detach(), process=process)).enter_lobby()
    follows(caller, lambda *size: caller.send(naws(*size)))


def test_ctrl_l_asks_again_where_no_resize_is_passed_on(board):
    caller = board.dial(board.serve())
    caller.press("guest\r", LOBBY)
    follows(caller, lambda *_: caller.send("\x0c"))
    caller.press("\x1b[12;40Rp", BETTING)  # nobody asked for that
    see_top_bar_at(caller, 0, 0)


def test_a_small_window_plays_on_in_plain_text_until_it_grows(board):
    board.rig["cards"] = "T 9 2 T 3"
    caller = board.door().sit()
    caller.press("\r", DECIDING)
    caller.resize(60, 22)
    caller.see(r"\[H\]it.*\n.*\n?>")
    assert b"This window is 60 by 22" in caller.received
    caller.press("h", "15")
    caller.resize(100, 30)
    see_top_bar_at(caller, 10, 3)
    caller.press("s", "Chips 990")
    assert "plain" not in board.sql("SELECT options FROM players")[0][0]


def test_help_that_was_opened_in_a_small_window_is_drawn_when_it_grows(board):
    caller = board.on_pty("door", board.drop_file(), size=(40, 24)).enter_lobby()
    caller.press("?f", "How Blackjack")
    caller.resize(80, 24)
    caller.see(r"(?s)BJACK  Help.*How Blackjack")


def test_a_flood_of_resizes_is_one_redraw_and_no_key(board):
    board.rig["cards"] = "T 9 2 T T"
    caller = board.dial(board.serve())
    caller.send(b"\xff\xfb\x1f")
    caller.press("guest\rp\r", DECIDING)
    caller.resize(115, 104)
    before = caller.received.count(b"\x1b[2J")
    caller.send(b"".join(naws(columns, 104) for columns in (*range(60, 115), 0, 65535)) * 8 + naws(115, 104))
    see_top_bar_at(caller, 18, 40)
    assert caller.received.count(b"\x1b[2J") == before + 1
    caller.press("s", "Chips 990")


def test_resizing_does_not_keep_an_idle_caller_on(board):
    board.configure(idle_minutes=0.02)
    caller, give_up_at = board.door().enter_lobby(), time.monotonic() + 20
    while b"idle too long" not in caller.received:
        assert time.monotonic() < give_up_at
        caller.resize(181 - caller.terminal.screen.columns, 24)
    caller.terminal.faults.clear()  # it was drawn on in mid-resize


def test_a_doors_telnet_size_is_read_wherever_it_is_split():
    data = b"a" + naws(255, 104) + b"\xff\xfa\x18\0abc\xff\xf0\xff\xfa\x1f\0d\xff\xf0\xff\xfa\xff\xf0b"
    for cut in range(len(data)):
        sizes = []
        stripper = TelnetStripper(lambda *size, sizes=sizes: sizes.append(size))
        assert (stripper.feed(data[:cut]) + stripper.feed(data[cut:]), sizes) == (b"ab", [(255, 104)])


@pytest.mark.parametrize(
    ("answer", "reported", "size"),
    [
        ("50;132", Size(80, 24), Size(132, 50)),
        ("60;256", Size(300, 60), Size(300, 60)),
        ("60;256", None, Size(256, 60)),
        ("256;256", Size(80, 24), None),
    ],
)
def test_the_terminals_own_answer_comes_first_as_far_as_it_reaches(answer, reported, size):
    assert probe.size_from([Reply(answer, "R")], reported) == size
