"""A telnet server in this process, whose clock moves only when a test moves it."""

import asyncio
import socket
import time
from contextlib import suppress
from functools import partial

from door.line.server.switchboard import Switchboard
from door.line.server.telnet import TelnetProtocol
from door.ui.answer import answer
from tests.harness.touch import House


class StillServer:
    def __init__(self, home):
        self._house, self._lines, self._now = House(home), [], 1000.0
        self._loop = self._house.loop
        self._loop.time = self._read_clock
        services = self._house.services
        self._switchboard = Switchboard(services.settings.server, partial(answer, services))
        listening = self._loop.create_server(partial(TelnetProtocol, self._switchboard), "127.0.0.1", 0)
        self._listener = self._loop.run_until_complete(listening)

    def _read_clock(self):
        """Each reading is a hair later than the last, so that the game can tell what came first."""
        self._now += 1e-9
        return self._now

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
