import random
from contextlib import suppress

import pytest

from door.call import Caller
from door.errors import Refusal
from door.home.settings import RLoginBoard
from door.line.server.rlogin import identify, parse_greeting
from tests.harness.caller import BETTING
from tests.harness.clients import needs

OWL, FOX = RLoginBoard("OWL", (), "hoot"), RLoginBoard("FOX", ())


def greeting(first, second):
    return f"\0{first}\0{second}\0ansi/38400\0".encode()


@pytest.mark.parametrize(
    ("boards", "first", "second", "caller"),
    [
        ([OWL], "hoot", "Ace", Caller("Ace", "board:OWL")),
        ([OWL._replace(name_field="first")], "Ace", "hoot", Caller("Ace", "board:OWL")),
        ([FOX, OWL], "hoot", "Ace", Caller("Ace", "board:OWL")),
        ([FOX, OWL], "hoot", "[fox]Ace", Caller("Ace", "board:FOX")),
        ([FOX, OWL], "Ace", "[OWL]Ace", Caller("[OWL]Ace", "board:FOX")),
        ([FOX], "", "A\x1bce", Caller("Ace", "board:FOX")),
    ],
)
def test_who_is_calling(boards, first, second, caller):
    assert identify(parse_greeting(greeting(first, second), 256), boards) == caller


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
    boards = [{"tag": "OWL", "address": "127.0.0.2", "secret": "hoot"}, {"tag": "FOX", "address": "127.0.0.1"}]
    board.configure(server={"boards": boards})
    server = board.serve("--rlogin-port", 0)
    owl = board.dial(server, "RLogin", source="127.0.0.2")
    for byte in greeting("hoot", "Ace"):
        owl.send(bytes([byte]))
    owl.sit().play_round()
    assert owl.received[0] == 0
    plink = f"stty raw -echo; cat | plink -rlogin -P {server.ports['RLogin']} -l Ace 127.0.0.1"  # or it cooks the pty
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
