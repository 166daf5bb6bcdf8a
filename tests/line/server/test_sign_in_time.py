"""The time to sign in, and who gives way when too many are signing in. The clock moves only when a test moves it."""

import asyncio
import socket
import time
from contextlib import suppress
from functools import partial

import pytest

from door.line.server.switchboard import Switchboard
from door.line.server.telnet import TelnetProtocol
from door.ui.answer import answer
from tests.harness.touch import House

SILENCE_WARNING, LAST_WARNING, TOO_LONG = "Still there?", "nearly up", "too long to sign in"
NOT_KEYS = [b"\0", b"\xff\xf1", b"\xff\xfb\x27", b"\xff\xfa\x1f\0\x50\0\x18\xff\xf0", b"\x1b[1;1R"]


class Server:
    """Telnet in this process."""

    def __init__(self, home):
        self._house, self._lines, self._now = House(home), [], 1000.0
        self._loop = self._house.loop
        self._loop.time = lambda: self._now
        services = self._house.services
        self._switchboard = Switchboard(services.settings.server, partial(answer, services))
        listening = self._loop.create_server(partial(TelnetProtocol, self._switchboard), "127.0.0.1", 0)
        self._listener = self._loop.run_until_complete(listening)

    def dial(self):
        """A caller in plain text, at the name."""
        line = socket.create_connection(self._listener.sockets[0].getsockname())
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        line.setblocking(False)
        self._lines.append(line)
        caller = Client(self, line)
        caller.see("Press Tab")
        self.wait(2)  # for the probe to go unanswered
        caller.see("Name:")
        return caller

    def run(self, visit):
        """`visit` is given what it needs to open another port."""
        return self._loop.run_until_complete(visit(self._switchboard, self._house.services))

    def pass_time(self, seconds):
        self._now += seconds

    def turn(self):
        for _ in range(20):
            self._loop.run_until_complete(asyncio.sleep(0))

    def wait(self, seconds):
        self.pass_time(seconds)
        self.turn()

    def close(self):
        self._listener.close()
        for line in self._lines:
            line.close()
        self._loop.run_until_complete(self._switchboard.close(""))
        del self._loop.time
        self._house.close()


class Client:
    def __init__(self, server, line):
        self._server, self._line, self._received = server, line, b""

    @property
    def text(self):
        self._server.turn()
        with suppress(BlockingIOError, ConnectionError):
            self._received += self._line.recv(65536)
        return " ".join(self._received.decode("latin-1").split())

    def see(self, words):
        deadline = time.monotonic() + 20
        while words not in self.text:
            assert time.monotonic() < deadline, self.text

    def send(self, data):
        self._line.send(data)
        self._server.turn()


@pytest.fixture
def serve(home):
    servers = []

    def start(settings=""):
        (home.path / "bjack.yaml").write_text(settings)
        servers.append(Server(home))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


def test_a_slow_typist_makes_an_account_with_no_warning(serve):
    server = serve()
    caller = server.dial()
    for line, then in ((b"Ace\r", "Password:"), (b"sesame\r", "again:"), (b"sesame\r", "[P]lay")):
        for key in line:
            server.wait(12)
            caller.send(bytes([key]))
        caller.see(then)
    server.wait(200)
    assert not any(words in caller.text for words in (SILENCE_WARNING, LAST_WARNING, TOO_LONG))


def test_silence_is_warned_of_each_time_and_what_was_typed_stays(serve):
    server = serve()
    caller = server.dial()
    caller.send(b"Ac")
    server.wait(39)
    assert SILENCE_WARNING not in caller.text
    server.wait(2)
    assert caller.text.endswith("stay on. \aName: Ac")
    caller.send(b"e")
    server.wait(59)
    assert caller.text.count(SILENCE_WARNING) == 2 and TOO_LONG not in caller.text
    server.wait(2)
    assert TOO_LONG in caller.text


@pytest.mark.parametrize("noise", NOT_KEYS)
def test_what_is_not_a_key_gains_no_time(serve, noise):
    server = serve()
    caller = server.dial()
    for _ in range(6):
        caller.send(noise)
        server.wait(10)
    assert SILENCE_WARNING in caller.text and TOO_LONG in caller.text


def test_a_trickle_of_keys_is_warned_and_then_ends_at_the_hard_limit(serve):
    server = serve()
    caller = server.dial()
    for seconds in range(12, 300, 10):
        caller.send(b"x")
        server.wait(10)
        assert (LAST_WARNING in caller.text) == (seconds >= 240) and TOO_LONG not in caller.text
    caller.send(b"x")
    server.wait(10)
    assert TOO_LONG in caller.text


def test_each_password_that_ssh_itself_asks_for_gains_time(serve):
    asyncssh = pytest.importorskip("asyncssh")
    ssh = pytest.importorskip("door.line.server.ssh")
    server, passwords = serve(), ["wrong", "sesame"]
    owner = server.dial()
    owner.send(b"Ace\rsesame\rsesame\r")
    owner.see("[P]lay")

    class SlowTypist(asyncssh.SSHClient):
        def password_auth_requested(self):
            server.pass_time(50)
            return passwords.pop(0)

    async def visit(switchboard, services):
        listener = await ssh.listen_ssh(switchboard, services.authenticator, services.home, "127.0.0.1", 0)
        options = {"username": "Ace", "known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        async with asyncssh.connect(*listener.sockets[0].getsockname(), client_factory=SlowTypist, **options):
            listener.close()

    server.run(visit)
    assert not passwords


def test_silent_connections_give_way_before_an_older_one_that_is_typing(serve):
    server = serve("server: {max_signing_in: 3}")
    typist = server.dial()
    typist.send(b"gue")
    silent = [server.dial() for _ in range(5)]
    assert ["Too many people" in one.text for one in silent] == [True, True, True, False, False]
    typist.send(b"st\r")
    typist.see("[P]lay")


def test_one_old_key_does_not_keep_a_place(serve):
    server = serve("server: {max_signing_in: 2}")
    stale = server.dial()
    stale.send(b"x")
    server.wait(41)
    newer = server.dial()
    server.dial()
    assert "Too many people" in stale.text and "Too many people" not in newer.text


def test_a_pool_full_of_trickles_cannot_keep_a_newcomer_out(serve):
    server = serve("server: {max_signing_in: 10, connections_per_address: 99}")

    def trickle():
        server.dial().send(b"x")

    for _ in range(10):
        trickle()
    newcomer = server.dial()
    for _ in range(5):
        trickle()
    assert "Too many people" not in newcomer.text
