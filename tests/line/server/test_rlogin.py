import random
from contextlib import suppress

import pytest

from door.call import Caller
from door.errors import Refusal
from door.home.boards import RLoginBoard
from door.line.server.rlogin import WindowSizeStripper, identify, parse_greeting
from tests.harness.caller import BETTING, DECIDING
from tests.harness.clients import needs

OWL, FOX = RLoginBoard("OWL", (), "second", "hoot"), RLoginBoard("FOX", (), "second")


def greeting(first, second):
    return f"\0{first}\0{second}\0ansi/38400\0".encode()


@pytest.mark.parametrize(
    ("boards", "first", "second", "caller"),
    [
        ([OWL], "hoot", "Ace", Caller("Ace", "board:OWL")),
        ([OWL._replace(name_field="first")], "Ace", "hoot", Caller("Ace", "board:OWL")),
        ([FOX, OWL], "hoot", "Ace", Caller("Ace", "board:OWL")),
        ([FOX, OWL], "hoot", "[fox]Ace", Caller("Ace", "board:FOX", is_tagged=True)),
        ([FOX, OWL], "", "Ace", Caller("Ace", "board:FOX")),
        ([FOX, OWL], "Ace", "[FOX]Ace", Caller("Ace", "board:FOX", is_tagged=True)),
        ([FOX._replace(name_field="first")], "Ace", "Pat Doe", Caller("Ace", "board:FOX", real_name="Pat Doe")),
        ([FOX], "Ace", "[OWL]Ace", Caller("[OWL]Ace", "board:FOX")),
        ([FOX], "a password", "Ace", Caller("Ace", "board:FOX")),
        ([FOX], "", "A\x1bce", Caller("Ace", "board:FOX")),
    ],
)
def test_who_is_calling(boards, first, second, caller):
    assert identify(parse_greeting(greeting(first, second), 256), boards) == caller


@pytest.mark.parametrize("owl_field", ["first", "second"])
@pytest.mark.parametrize("fox_field", ["first", "second"])
@pytest.mark.parametrize("name", ["Ace", "[OWL]Ace", "[FOX]Ace", "[CAT]Ace"])
def test_a_wrong_secret_does_not_fall_through_to_a_board_without_one(owl_field, fox_field, name):
    boards = [FOX._replace(name_field=fox_field), OWL._replace(name_field=owl_field)]
    for fields in ((name, "guessed"), ("guessed", name)):
        with pytest.raises(Refusal, match=r"^Your board's secret is wrong\.$"):
            identify(parse_greeting(greeting(*fields), 256), boards)


@pytest.mark.parametrize(
    "fields", [("", "[OWL]Ace"), ("Ace", "[OWL]Ace"), ("Ace", "hoot"), ("", "hoot"), ("Ace", "Ace")]
)
def test_a_missing_or_misplaced_secret_is_refused(fields):
    with pytest.raises(Refusal, match="secret is wrong"):
        identify(parse_greeting(greeting(*fields), 256), [FOX, OWL])


@pytest.mark.parametrize("written", [b"dumb/2400", b"dumb /2400", b" DUMB\t/ 2400 "])
def test_spaces_are_no_part_of_a_terminal_or_its_speed(written):
    parsed = parse_greeting(b"\0\0Ace\0%s\0" % written, 256)
    assert (parsed.terminal, parsed.speed) == ("dumb", 2400)


def test_a_resize_is_removed_wherever_it_is_split():
    data = b"a\xff\xffss\0h\0d\xff\xffssb\xff\xff\xffss\0\r\0s\0\0\0\xffc"
    for first in range(len(data)):
        for second in range(first, len(data)):
            sizes = []
            stripper = WindowSizeStripper(lambda *size, sizes=sizes: sizes.append(size))
            pieces = (data[:first], data[first:second], data[second:])
            assert b"".join(map(stripper.feed, pieces)) == b"ab\xffc"
            assert sizes == [(100, 104), (115, 13)]


def test_overlapping_ranges_split_resizes_and_dumb_terminals(board):
    board.rig["cards"] = "T 9 2 T T"
    boards = [
        {"tag": "FOX", "address": "127.0.0.0/8", "name_field": "second"},
        {"tag": "OWL", "address": "127.0.0.2", "name_field": "second", "secret": "hoot"},
    ]
    board.configure(server={"boards": boards})
    server = board.serve("--rlogin-port", 0)
    stranger, owl = (board.dial(server, "RLogin", source="127.0.0.2", kind="dumb") for _ in range(2))
    stranger.press(greeting("guessed", "Ace"), "secret is wrong")
    stranger.terminal.faults.clear()  # the refusal starts with RLogin's error byte
    resize = b"\xff\xffss\0h\0d\3h\3s"
    owl.send(b"\0hoot\0Ace\0dumb/9600\0" + resize)
    owl.sit().press("\r", DECIDING)
    for byte in resize:
        owl.send(bytes([byte]))
        owl.settle(0.02)
    owl.press("s", "Chips 990")
    assert b"\x1b" not in owl.received and b"> H" not in owl.received and "guessed" not in board.log()


@pytest.mark.parametrize("seed", range(5))
def test_fuzzed_greetings_are_read_or_refused(seed):
    chance = random.Random(seed)
    for _ in range(400):
        data = b"\0" + bytes(chance.choices(b"\0\0a [FOX]\xff\x1b/", k=chance.randint(0, 40)))
        with suppress(Refusal):
            if parsed := parse_greeting(data, 32):
                name = identify(parsed, [OWL, FOX]).name
                assert name and name.isprintable()
            else:
                assert len(data) <= 32


@needs("plink")
def test_listed_boards_share_the_casino_and_nobody_else_gets_in(board):
    boards = [
        {"tag": "OWL", "address": "127.0.0.2", "name_field": "second", "secret": "hoot"},
        {"tag": "FOX", "address": "127.0.0.1", "name_field": "second"},
    ]
    board.configure(server={"boards": boards})
    server = board.serve("--rlogin-port", 0)
    owl = board.dial(server, "RLogin", source="127.0.0.2")
    for byte in greeting("hoot", "Ace"):
        owl.send(bytes([byte]))
    owl.sit().play_round()
    assert owl.received[0] == 0
    # Reading the pty itself, plink would cook it. It also makes its output non-blocking for each write,
    # which would kill a cat that shared that open file, so cat opens its own.
    plink = f"stty raw -echo; cat </dev/tty | plink -rlogin -P {server.ports['RLogin']} -l Ace 127.0.0.1"
    fox = board.on_pty("-c", plink, program="sh", kind="xterm")
    fox.enter_lobby().see(r"(?s)Ace \(FOX\).*Ace \(OWL\)")
    fox.press("p", BETTING)
    for source, data, reason in (
        ("127.0.0.3", b"", "does not know your board"),
        ("127.0.0.2", greeting("guessed", "Ace"), "secret is wrong"),
        ("127.0.0.2", b"\0" + b"x" * 300, "too long"),
        ("127.0.0.2", b"GET / HTTP/1.0", "not RLogin"),
    ):
        stranger = board.dial(server, "RLogin", source=source, kind="dumb")
        stranger.send(data)
        stranger.see(reason)
        stranger.terminal.faults.clear()  # the refusal starts with RLogin's error byte
    assert "hoot" not in board.log() and "guessed" not in board.log()


def test_an_alias_that_starts_with_the_boards_tag_is_somebody_else(board):
    board.rig["cards"] = "K 9 6 9"
    board.configure(server={"boards": [{"tag": "OWL", "address": "127.0.0.1", "name_field": "second", "secret": "s"}]})
    server = board.serve("--rlogin-port", 0)
    ace, other = (board.dial(server, "RLogin") for _ in range(2))
    ace.send(greeting("s", "Ace"))
    ace.sit().press("\r", DECIDING)
    other.send(greeting("s", "[OWL]Ace"))
    assert other.enter_lobby().chips() == 1000 and "Ace (OWL #2)" in other.text()


@pytest.mark.parametrize(("guests", "shown"), [(True, "Guest 1"), (False, "Guests cannot play here")])
def test_a_boards_guest_account_is_a_guest(board, guests, shown):
    boards = [{"tag": "OWL", "address": "127.0.0.1", "name_field": "first"}]
    board.configure(server={"boards": boards, "guests": guests})
    guest = board.dial(board.serve("--rlogin-port", 0), "RLogin", kind="dumb")
    guest.press(greeting("Guest", "Guest"), shown)
    guest.terminal.faults.clear()  # a refusal starts with RLogin's error byte
    assert board.report("player", "list") == []
