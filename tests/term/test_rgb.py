"""The VGA palette, for terminals that are known to have RGB colour and for no others."""

import pytest

from door.term import probe
from tests.harness.caller import LOBBY

TRUECOLOR = {"COLORTERM": "truecolor"}


def is_rgb(caller):
    caller.terminal.has_rgb = True
    caller.enter_lobby()
    return b"38;2;" in caller.received


def test_the_console_gets_the_same_picture_on_vga_black_and_is_put_back(board):
    usual = board.on_pty("play", "--name", "Ace", kind="xterm").enter_lobby()
    usual.press("o", "ace of spades")
    caller = board.on_pty("play", "--name", "Ace", kind="xterm", size=(100, 30), env=TRUECOLOR)
    assert is_rgb(caller)
    caller.press("o", "ace of spades")
    caller.settle(), usual.settle()
    assert caller.terminal.cells(10, 3) == usual.terminal.cells()
    screen = caller.terminal.screen.buffer
    assert {screen[row][col].bg for row in range(30) for col in (0, 99)} == {"000000"}
    assert "default" not in {screen[row][col].bg for row in range(30) for col in range(100)}
    caller.press("qq")
    assert caller.wait_for_end() == 0
    assert caller.received.endswith(b"\x1b[0m\x1b[?25h\x1b[?1049l") and b"\x1b]" not in caller.received


@pytest.mark.parametrize(
    ("words", "kind", "env", "rgb"),
    [
        (["play"], "xterm", {"TERM": "xterm-direct"}, True),
        (["play"], "xterm", {"TERM": "xterm-256color"}, False),
        (["play"], "xterm", TRUECOLOR | {"STY": "1.pts"}, False),
        (["play"], "syncterm", TRUECOLOR, False),
        (["play", "--lean"], "desktop", TRUECOLOR, False),
        (["door"], "xterm", TRUECOLOR | {"TERM": "xterm-kitty"}, False),
        (["door"], "desktop", {}, True),
    ],
)
def test_only_evidence_about_the_callers_own_terminal_counts(board, words, kind, env, rgb):
    caller = board.on_pty(*words, *[board.drop_file()] * (words == ["door"]), kind=kind, env=env)
    assert is_rgb(caller) is rgb


def test_a_telnet_terminal_proves_it_and_choosing_lean_ends_it(board):
    caller = board.dial(board.serve(), kind="desktop")
    caller.press("guest\r", LOBBY)
    assert b"38;2;" in caller.received
    caller.press("oddd", "«lean»")
    caller.received.clear()
    caller.press("q", LOBBY)
    assert b"8;2;" not in caller.received


@pytest.mark.parametrize(
    ("terminal_type", "rgb"),
    [("xterm-ghostty", True), ("foot-extra", True), ("tmux-256color", True), ("ansi-256color", False), ("rion", False)],
)
def test_terminal_types(terminal_type, rgb):
    able = probe.abilities_from([], None, terminal_type)
    assert able.rgb is rgb and (able.ansi or not rgb)


@pytest.mark.parametrize(
    ("setting", "rgb"), [("0;48:2:1:1:2:3m", True), ("0;48;2;1;2;3m", True), ("0;48:5:16m", False)]
)
def test_a_terminal_that_rounds_the_colour_has_not_proved_it(setting, rgb):
    assert probe.abilities_from([probe.Reply(setting, "$r")], True, "xterm").rgb is rgb
