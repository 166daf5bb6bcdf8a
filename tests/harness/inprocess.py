"""Terminal callers whose calls run in this process, with no ptys or sockets. They run only while a test reads."""

import asyncio
import json
import sqlite3
from contextlib import closing, suppress

from door.call import BBS_REALM, Call
from door.call import Caller as Identity
from door.ui import answer
from tests.harness.caller import Caller
from tests.harness.touch import House

_MOST_FRAMES_WAITING = 50


class LocalBoard:
    """A `Board` for tests that need no real process. Its settings are read at the first call."""

    def __init__(self, home):
        self.home = home.path
        self._folder = home
        self._house = None
        self._callers = []

    def configure(self, **settings):
        assert self._house is None
        (self.home / "bjack.yaml").write_text(json.dumps(settings))

    def door(self, alias="Night Owl", kind="syncterm", realm=BBS_REALM):
        self._house = self._house or House(self._folder)
        caller = LocalCaller(self._house.loop, kind)
        call = Call(caller.line, Identity(alias, realm), ansi=kind != "dumb")
        caller.call = self._house.loop.create_task(answer.answer(self._house.services, call))
        self._callers.append(caller)
        return caller

    def sql(self, statement):
        with closing(sqlite3.connect(self.home / "bjack.db")) as connection, connection:
            return connection.execute(statement).fetchall()

    def close(self):
        """Ends every call, and returns the faults that its terminals saw."""
        for caller in self._callers:
            caller.hang_up()
        if self._house:
            self._house.close()
        return {fault for caller in self._callers for fault in caller.terminal.faults}


class LocalCaller(Caller):
    def __init__(self, loop, kind):
        super().__init__(None, kind=kind)
        self.line = _Line(kind)
        self._loop = loop

    def read(self, seconds):
        self._loop.run_until_complete(self.line.wait_for_output(seconds))
        data = self.line.take_output()
        self.ended = self.call.done()
        self.received += data
        if replies := self.terminal.feed(data):
            self.send(replies)
        return bool(data)

    def settle(self, quiet=0):
        """A frame comes in one piece here, so there is no silence to wait for. A table that plays on has none."""
        for _ in range(_MOST_FRAMES_WAITING):
            if not self.read(0):
                return

    def send(self, data):
        self._loop.call_soon(self.line.on_bytes, data.encode() if isinstance(data, str) else data)

    def hang_up(self):
        if not self.call.done():
            self._loop.call_soon(lambda: self.line.on_hang_up(""))
        ending = self._loop.run_until_complete(self.call)
        self.ended = True
        assert not ending.code, ending


class _Line:
    def __init__(self, kind):
        self._kind = kind
        self._output = b""
        self._has_output = asyncio.Event()

    async def wait_for_output(self, seconds):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._has_output.wait()

    def take_output(self):
        output, self._output = self._output, b""
        self._has_output.clear()
        return output

    def listen(self, on_bytes, on_hang_up, say_last):
        self.on_bytes = on_bytes
        self.on_hang_up = on_hang_up

    def send(self, data):
        self._output += data
        self._has_output.set()

    def watch_window(self, on_size):
        on_size(80, 24)

    def terminal_type(self):
        return "dumb" if self._kind == "dumb" else "ansi"

    def in_line_mode(self):
        return False
