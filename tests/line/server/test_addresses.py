"""Where the server listens. Every test binds only loopback."""

import re
import socket

import pytest

from door.commands.serving.listeners import addresses_in
from door.errors import Refusal
from tests.harness.board import ROOT

EVERY_PORT = ("--ssh-port", 0, "--rlogin-port", 0, "--web-port", 0)


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def example(page, heading, kind):
    section = (ROOT / "docs" / page).read_text().partition(heading)[2]
    return re.search(f"(?s)```{kind}\n(.*?)```", section)[1]


def listening(server):
    return re.findall(r"Listening for (\w+) on \[?([^]\s]+)]?:(\d+)", server.banner)


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6")
def test_every_port_takes_calls_by_ipv4_and_ipv6(board):
    boards = [{"tag": "OWL", "address": ["127.0.0.1", "::1"], "name_field": "second"}]
    board.configure(server={"host": "127.0.0.1,::1", "boards": boards})
    exchanges = {
        "telnet": (b"", b"\xff"),
        "SSH": (b"", b"SSH-2.0"),
        "RLogin": (b"\0\0Ace\0dumb/38400\0", b"\0"),
        "web": (b"GET / HTTP/1.0\r\n\r\n", b"HTTP/1.1 200"),
    }
    ports = listening(board.serve(*EVERY_PORT))
    assert {bound[:2] for bound in ports} == {(name, host) for name in exchanges for host in ("127.0.0.1", "::1")}
    for protocol, host, port in ports:
        greeting, expected = exchanges[protocol]
        with socket.create_connection((host, int(port)), 20) as line, line.makefile("rb") as answer:
            line.sendall(greeting)
            assert answer.read(len(expected)) == expected


@pytest.mark.parametrize(
    ("host", "addresses"),
    [("::", ["0.0.0.0", "::"]), ("0.0.0.0,::", ["0.0.0.0", "::"]), ("0.0.0.0", ["0.0.0.0"]), ("::1", ["::1"])],
)
def test_only_the_ipv6_wildcard_stands_for_both(host, addresses):
    assert addresses_in(host) == addresses


@pytest.mark.parametrize("host", ["127.0.0.1,", ",", "127.0.0.1,,::1"])
def test_a_stray_comma_is_refused(host):
    with pytest.raises(Refusal, match="comma with no address"):
        addresses_in(host)


def test_the_manuals_unit_keeps_the_host_of_the_manuals_proxy_settings(board):
    command = re.search("ExecStart=.* serve --home \\S+(.*)", example("server.md", "## As a service", "ini"))
    flags = command[1].split()
    assert "--host" not in flags  # before anything is bound
    board.home.mkdir(parents=True, exist_ok=True)
    (board.home / "bjack.yaml").write_text(example("web.md", "## Behind a proxy", "yaml"))
    server = board.serve(*flags, "--ssh-port", 0, "--web-port", 0)
    assert {host for _, host, _ in listening(server)} == {"127.0.0.1"} and "overrides" not in board.log()


def test_a_flag_that_overrides_the_host_behind_a_proxy_is_warned_of(board):
    board.configure(server={"host": "127.0.0.1", "trusted_proxies": ["127.0.0.1"]})
    board.serve("--host", "127.0.0.2")
    assert "--host 127.0.0.2 overrides the setting `host: 127.0.0.1`" in board.log()
