import time

import pytest

from tests.harness.board import Board
from tests.harness.caller import LOBBY
from tests.harness.proxy import version_1, version_2

STRANGER = "127.0.0.2"


@pytest.fixture(scope="module")
def casino(tmp_path_factory):
    """One server for all of these tests, each of which has addresses of its own."""
    board = Board(tmp_path_factory.mktemp("gate"))
    limits = {"connections_per_address": 2, "new_accounts_per_address": 1, "failed_sign_ins_per_address": 1}
    boards = [{"tag": "OWL", "address": "198.51.100.7", "name_field": "second"}]
    board.configure(server={"trusted_proxies": ["127.0.0.1", "127.0.1.0/24"], "boards": boards} | limits)
    board.server = board.serve("--rlogin-port", 0)
    yield board
    assert not board.close() and "ERROR" not in board.log()


def call(casino, *pieces, **options):
    caller = casino.dial(casino.server, **options)
    for piece in pieces:
        caller.send(piece)
        time.sleep(0.002)
    return caller


def bytewise(data):
    return [bytes([byte]) for byte in data]


def test_each_limit_and_the_log_use_the_address_in_the_header(casino):
    call(casino, *bytewise(version_1("192.0.2.1"))).sign_up("Ace")
    second = call(casino, *bytewise(version_2("192.0.2.1", b"\x04\x00\x01\0")))
    second.see("Name:")
    call(casino, version_1("192.0.2.1")).see("Too many connections")
    second.press("Deuce\r", "new accounts")
    call(casino, version_2("2001:db8::1") + b"Ace\rwrong\rAce\rsesame\r").see("Too many")
    call(casino, version_1("192.0.2.2") + b"Ace\rsesame\r").see(LOBBY)
    assert "192.0.2.1" in casino.log() and "192.0.2.2" in casino.log()


def test_a_proxy_may_call_for_itself_and_keys_may_begin_as_a_header_does(casino):
    king = call(casino, source="127.0.0.3", kind="dumb")
    waits_for_us = call(casino, source="127.0.1.1")
    local = call(casino, version_2("192.0.2.3", command=0x20), source="127.0.1.1")
    presses_enter = call(casino, b"\r\n", source="127.0.1.2", kind="dumb")
    call(casino, b"guest\r", source="127.0.1.2").see(LOBBY)
    for caller in (waits_for_us, local, presses_enter, king):
        caller.see("Name:")
    call(casino, b"PROXY UNKNOWN\r\n", source="127.0.1.1").see("Too many connections")
    king.press("P", "P")
    king.press("ROXY KING\r", "Password:")


def test_a_header_that_is_late_malformed_unfinished_or_a_strangers_ends_the_call(casino):
    unfinished = call(casino, version_2("203.0.113.9")[:20], kind="dumb")
    late = [call(casino, source=f"127.0.1.{number}", kind="dumb") for number in (3, 4)]
    for caller, header in zip(late, (version_1, version_2), strict=True):
        caller.see("Tab")
        for piece in bytewise(header("203.0.113.9") + b"Ace\r"):
            caller.send(piece)
    refused = [
        *((caller, "too late") for caller in late),
        (call(casino, b"PROXY TCP4 203.0.113.9\r\n", kind="dumb"), "malformed"),
        (call(casino, version_1("192.0.2.4") + version_1("203.0.113.9"), kind="dumb"), "one too many"),
        (call(casino, version_1("203.0.113.9"), source=STRANGER, kind="dumb"), "trusted_proxies"),
        (call(casino, version_2("203.0.113.9"), source=STRANGER, kind="dumb"), "trusted_proxies"),
        (unfinished, "not finished in time"),
    ]
    for caller, why in refused:
        caller.wait_for_end()
        assert why in caller.text() and why in casino.log() and "Password" not in caller.text()
    assert "203.0.113.9" not in casino.log()


def test_a_board_is_known_by_the_address_in_the_header(casino):
    greeting = b"\0\0Hoot\0ansi/38400\0"
    owl = call(casino, version_2("198.51.100.7") + greeting, protocol="RLogin")
    assert owl.read(20) and owl.received[:1] == b"\0"
    owl.terminal.faults.clear()  # that NUL is RLogin's, and a client would not show it
    owl.see("Press any key")
    for header, source in ((version_1("198.51.100.8"), "127.0.0.1"), (version_1("198.51.100.7"), STRANGER)):
        other = call(casino, header + greeting, protocol="RLogin", source=source, kind="dumb")
        other.see("does not know your board")
        other.terminal.faults.clear()


def test_only_so_many_wait_for_a_header_and_they_hear_of_a_shutdown(board):
    board.configure(server={"trusted_proxies": "127.0.0.1", "max_signing_in": 2})
    server = board.serve()
    callers = []
    for _ in range(3):
        callers.append(board.dial(server, kind="dumb"))
        callers[-1].send("PROXY ")
    callers[0].see("Too many people")
    server.terminate()
    for caller in callers[1:]:
        caller.see("closing for now")
    assert server.wait(20) == 0 and "ERROR" not in board.log()
