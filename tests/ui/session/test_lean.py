"""When a call is lean, and what its screens cost."""

import pytest

from door.line.dropfiles.reader import read_drop_file
from door.line.server.rlogin import parse_greeting
from door.ui.register import TOPICS
from tests.harness import dropfiles
from tests.harness.caller import BETTING, LOBBY

BUDGET = 1500


def whole_cost(caller):
    caller.settle(0.05)
    caller.received.clear()
    caller.send("\x0c")
    caller.read(20)
    caller.settle(0.05)
    return len(caller.received)


@pytest.mark.parametrize(
    ("name", "lines", "speed"),
    [
        ("DOOR32.SYS", dropfiles.door32(line1=1, line3=2400), 2400),
        ("DOOR32.SYS", dropfiles.door32(line3=0), None),
        ("DOOR32.SYS", dropfiles.door32(line3="fast"), None),
        ("DOOR.SYS", dropfiles.door_sys(line2=9600, line5=38400), 9600),
        ("DOOR.SYS", dropfiles.door_sys(line1="COM0:", line2=9600), None),
        ("DOOR.SYS", dropfiles.door_sys(line1="COM0:STDIO", line2=1200), 1200),
        ("DOOR.SYS", dropfiles.door_sys(line2="115,200"), None),
        ("DOOR.SYS", ["Ace", "1", "300", "42", "G"], 300),
        ("DOOR.SYS", ["Ace", "0", "300", "42", "G"], None),
        ("DORINFO1.DEF", dropfiles.dorinfo(line5="2400 BAUD,N,8,1"), 2400),
        ("DORINFO1.DEF", dropfiles.dorinfo(line5="14400"), 14400),
        ("DORINFO1.DEF", dropfiles.dorinfo(line4="COM0", line5="2400 BAUD,N,8,1"), None),
        ("CHAIN.TXT", dropfiles.chain(line15=1, line20=2400), 2400),
        ("CHAIN.TXT", dropfiles.chain(line15=0, line20=2400), None),
        ("CHAIN.TXT", dropfiles.chain(line15=1, line20="KB"), None),
        ("BBSDEV.DRP", dropfiles.bbsdev(), None),
    ],
)
def test_each_drop_files_speed(tmp_path, name, lines, speed):
    assert read_drop_file(dropfiles.write(tmp_path / name, lines), {})[1].speed == speed


@pytest.mark.parametrize(
    ("field", "speed"),
    [
        ("ansi-bbs/9600", 9600),
        ("xterm/9600", None),
        ("vt100/2400", 2400),
        ("ansi/0", None),
        ("ansi", None),
        ("a/²", None),
    ],
)
def test_rlogins_speed(field, speed):
    assert parse_greeting(f"\0\0Ace\0{field}\0".encode(), 256).speed == speed


def test_a_slow_line_is_lean_until_the_caller_chooses_otherwise(board):
    board.door("Other", line3=14400).enter_lobby().press("o", "«auto: ANSI»")
    caller = board.door(line3=9600).enter_lobby()
    caller.press("o", "«auto: lean»")
    caller.press("dd", "«ANSI»")
    caller.press("q", LOBBY)
    caller.hang_up()
    for words, is_lean in ((["door", board.drop_file(line3=300)], False), (["play", "--name", "Night Owl"], True)):
        caller = board.on_pty(*words, "--lean")
        caller.see("Press any key")
        assert (len(caller.received) < BUDGET) is is_lean


def test_a_slow_rlogin_caller_is_lean(board):
    board.configure(server={"boards": [{"tag": "FOX", "address": "127.0.0.1", "name_field": "second"}]})
    caller = board.dial(board.serve("--rlogin-port", 0), "RLogin")
    caller.send(b"\0\0Ace\0ansi/2400\0")
    caller.enter_lobby().press("o", "«auto: lean»")


@pytest.mark.parametrize(
    ("flags", "speed", "display"), [([], 2400, "lean"), ([], 38400, "ansi"), (["--plain"], 300, "plain")]
)
def test_dropfile_shows_the_speed_and_the_display(board, flags, speed, display):
    facts = board.report("dropfile", board.drop_file(line3=speed), *flags)
    assert (facts["speed"], facts["display"]) == (speed, display)


@pytest.mark.parametrize("flags", [["--lean"], ["--charset", "ascii"]])
def test_the_title_options_and_all_of_the_help_are_within_the_budget(board, flags):
    caller = board.on_pty("door", board.drop_file("W" * 30), *flags, kind="xterm")
    caller.see("Press any key")
    costs = {"title": len(caller.received)}
    caller.enter_lobby().press("o", "ace of spades")
    costs["options"] = whole_cost(caller)
    caller.press("qt1", BETTING)
    caller.press("?", "THE KEYS")
    for topic in TOPICS.values():
        caller.press("r", "THE ROOMS")
        caller.press(topic.key)
        caller.see("Help: " + ("The rooms" if topic is TOPICS["lobby"] else topic.title))
        costs[topic.title] = whole_cost(caller)
        caller.press("f", "How Blackjack")
    while "[Space] More" in caller.text():
        caller.received.clear()
        caller.press(" ", "Lines")
        costs[caller.see(r"Lines \S+")[0]] = max(len(caller.received), whole_cost(caller))
    assert {name: cost for name, cost in costs.items() if cost > BUDGET} == {}
