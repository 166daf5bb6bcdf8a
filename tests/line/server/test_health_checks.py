"""What a proxy sends every few seconds to see that the server is up. None of it may reach the log."""

import socket
import struct

import pytest

from tests.harness.caller import LOBBY
from tests.harness.proxy import LOCAL, version_1
from tests.line.server.test_web import answer, dial, fetch

PROXY, STRANGER = "127.0.0.1", "127.0.0.2"
OPTIONS, HEAD = b"OPTIONS / HTTP/1.0\r\n\r\n", b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n"
HEADERS = (LOCAL, b"PROXY UNKNOWN\r\n", version_1(PROXY))


@pytest.fixture
def server(board):
    """A test fails if anything is logged between the start and the stop."""
    boards = [{"tag": "OWL", "address": "198.51.100.7", "name_field": "second"}]
    board.configure(server={"trusted_proxies": [PROXY], "boards": boards})
    server = board.serve("--ssh-port", 0, "--rlogin-port", 0, "--web-port", 0)
    before = board.log()
    yield server
    server.terminate()
    assert server.wait(20) == 0
    [last_line] = board.log().removeprefix(before).splitlines()
    assert "the server has stopped" in last_line


def hang_up(line):
    """Returns when the server has seen it."""
    line.shutdown(socket.SHUT_WR)
    return answer(line)


@pytest.mark.parametrize("source", [PROXY, STRANGER])
def test_connecting_and_closing_or_resetting_is_quiet_on_every_port(server, source):
    for port in server.ports.values():
        with dial(port, source=source) as line:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert b"know your board" not in hang_up(dial(port, source=source))


@pytest.mark.parametrize("header", HEADERS)
def test_a_header_and_nothing_more_is_quiet_on_every_port(server, header):
    for port in server.ports.values():
        assert b"know your board" not in hang_up(dial(port, header))


@pytest.mark.parametrize(("header", "source"), [(b"", STRANGER), (b"", PROXY), (LOCAL, PROXY)])
def test_a_check_may_wait_for_sshs_greeting(server, header, source):
    line = dial(server.ports["SSH"], header, source)
    assert line.recv(4096).startswith(b"SSH-2.0-")
    if source == PROXY:
        line.sendall(b"SSH-2.0-check\r\n")
    hang_up(line)


@pytest.mark.parametrize("request_", [OPTIONS, HEAD])
def test_a_proxys_http_check_passes_on_every_port(server, request_):
    for protocol, port in server.ports.items():
        for header in (b"",) if protocol == "web" else (b"", *HEADERS):
            assert answer(dial(port, header + request_)).split()[1] == b"200", (protocol, header)


@pytest.mark.parametrize("request_", [OPTIONS, HEAD])
def test_a_strangers_http_check_is_not_taken_for_a_name(server, request_):
    for protocol in ("telnet", "SSH", "RLogin"):
        assert b"Name:" not in answer(dial(server.ports[protocol], request_, STRANGER))


def test_options_says_which_methods_are_answered(server):
    for path in ("/", "*", "/scores"):
        status, headers, body = fetch(server.ports["web"], path, "OPTIONS")
        assert (status, headers["Allow"], body) == (200, "GET, HEAD, OPTIONS", b"")
    assert fetch(server.ports["web"], "/none", "OPTIONS")[0] == 404


def test_real_failures_are_still_logged_and_a_name_may_begin_as_a_check_does(board):
    board.configure(server={"trusted_proxies": [PROXY]})
    server = board.serve("--ssh-port", 0, "--rlogin-port", 0)
    assert b"know your board" in answer(dial(server.ports["RLogin"], b"\0\0Ace\0ansi\0", STRANGER))
    line = dial(server.ports["SSH"], b"SSH-2.0-old\r\n", STRANGER)
    assert line.recv(4096).startswith(b"SSH-2.0-")
    hang_up(line)
    caller = board.dial(server)
    caller.press("HEAD HONCHO\rsesame\rsesame\r", LOBBY)
    assert f"refused RLogin from {STRANGER}" in board.log() and f"handshake with {STRANGER} failed" in board.log()
