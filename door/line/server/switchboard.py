"""Decides which connections come in, and runs a call on each."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable

from door.call import Browser, Call, Caller
from door.home.log import log
from door.home.settings import ServerSettings
from door.line.server.connection import Connection
from door.line.server.signintimer import SignInTimer
from door.line.server.sweeper import Sweeper

_FULL = "The casino is full. Please call again soon."
_CROWDED = "Too many people are signing in. Please call again."
_TOO_SLOW = "You took too long to sign in. Goodbye."
_SHUTDOWN_SECONDS = 8
_NEWCOMERS_SHARE = 0.1  # of `max_signing_in`


class Switchboard:
    """Connections that have not signed in have a pool of their own, so they never take a caller's place."""

    def __init__(self, limits: ServerSettings, answer: Callable[[Call], Awaitable[object]]) -> None:
        self.limits = limits
        self._answer = answer
        self._awaiting_header: list[Connection] = []
        self._signing_in: dict[Connection, SignInTimer] = {}
        self._callers: set[Connection] = set()
        self._from_address: Counter[str] = Counter()
        self._calls: set[asyncio.Task[None]] = set()
        self._sweeper = Sweeper()

    def use_limits(self, limits: ServerSettings) -> None:
        """Nobody is put off the line for being over a new limit, and each call keeps the time that it was given."""
        self.limits = limits
        for connection in (*self._awaiting_header, *self._signing_in, *self._callers):
            connection.use_limits(limits)

    def hold(self, connection: Connection) -> None:
        """Keep a proxy's connection until it says whose call it carries. It counts against no address yet."""
        if len(self._awaiting_header) >= self.limits.max_signing_in:
            self._awaiting_header.pop(0).refuse(_CROWDED)
        self._awaiting_header.append(connection)

    def release(self, connection: Connection) -> None:
        if connection in self._awaiting_header:
            self._awaiting_header.remove(connection)

    def admit(self, connection: Connection, *, from_board: bool = False) -> bool:
        """Take in a new connection, or tell it why not."""
        if len(self._callers) >= self.limits.max_callers:
            connection.refuse(_FULL)
        elif self._from_address[connection.address] >= self.limits.connections_per_address and not from_board:
            connection.refuse("Too many connections from your address.")
        else:
            if len(self._signing_in) >= self.limits.max_signing_in:
                self._make_room()
            self._from_address[connection.address] += 1
            timer = SignInTimer(self.limits.sign_in_seconds, lambda: connection.refuse(_TOO_SLOW))
            self._signing_in[connection] = timer
            connection.closed.add_done_callback(lambda _: self._forget(connection))
        return connection.is_open

    def note_typing(self, connection: Connection) -> None:
        """For a protocol that asks for the password itself, before there is a call."""
        if timer := self._signing_in.get(connection):
            timer.note_key(asyncio.get_running_loop().time())

    def start_call(
        self, connection: Connection, via: str, caller: Caller | None = None, browser: Browser | None = None
    ) -> None:
        call = Call(
            connection,
            caller,
            seconds_left=self.limits.call_minutes * 60 or None,
            ansi=False if connection.terminal == "dumb" else None,
            address=connection.address,
            on_sign_in=lambda: self._sign_in(connection),
            speed=connection.speed,
            rgb=connection.rgb,
            browser=browser,
            via=via,
            sign_in_limit=self._signing_in.get(connection),
            hide_typing=connection.hide_typing,
        )
        task = asyncio.create_task(self._run(connection, call))
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)

    async def close(self, last_words: str) -> None:
        connections = [*self._awaiting_header, *self._signing_in, *self._callers]
        for connection in connections:
            connection.end(last_words)
        if unfinished := [*self._calls, *(connection.closed for connection in connections)]:
            await asyncio.wait(unfinished, timeout=_SHUTDOWN_SECONDS)

    async def _run(self, connection: Connection, call: Call) -> None:
        try:
            await self._answer(call)
        except Exception:
            log.exception("a call from %s failed", connection.address)
        finally:
            connection.close()

    def _sign_in(self, connection: Connection) -> str:
        if len(self._callers) >= self.limits.max_callers:
            return _FULL
        if timer := self._signing_in.pop(connection, None):
            timer.cancel()
            self._callers.add(connection)
            self._sweeper.allow_for(len(self._callers))
        return ""

    def _make_room(self) -> None:
        """Silent connections give way first, unless they are few: every caller is silent for a moment, and
        connections that trickle keys must not be able to keep all newcomers out.
        """
        candidates = [connection for connection, timer in self._signing_in.items() if not timer.is_typing]
        if len(candidates) <= self.limits.max_signing_in * _NEWCOMERS_SHARE:
            candidates = list(self._signing_in)
        waiting = Counter(connection.address for connection in self._signing_in)
        oldest_of_busiest = max(candidates, key=lambda connection: waiting[connection.address])
        self._signing_in.pop(oldest_of_busiest).cancel()
        oldest_of_busiest.refuse(_CROWDED)

    def _forget(self, connection: Connection) -> None:
        if timer := self._signing_in.pop(connection, None):
            timer.cancel()
        self._callers.discard(connection)
        self._from_address[connection.address] -= 1
        if not self._from_address[connection.address]:
            del self._from_address[connection.address]
        self._sweeper.note_end(len(self._callers))
