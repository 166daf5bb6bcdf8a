"""A pretend network and clock, so that a protocol can be fuzzed with no socket and no waiting."""

import asyncio
import random
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from door.home.settings import ServerSettings, stock_settings

LIMITS = stock_settings().server


def pieces(data: bytes) -> Iterator[bytes]:
    """Cut at random, but always in the same way, so that a finding can be run again."""
    chance, at = random.Random(zlib.crc32(data)), 0
    while at < len(data):
        size = chance.choice((1, 1, 2, 3, 7, 30))
        yield data[at : at + size]
        at += size


class Clock(asyncio.AbstractEventLoop):
    """An event loop whose time moves only in `wait`."""

    def __init__(self) -> None:
        self._now = 1000.0
        self._timers: list[tuple[float, asyncio.Handle, Callable[[], object]]] = []

    def wait(self, seconds: float) -> None:
        until = self._now + seconds
        while self._timers and (timer := min(self._timers, key=lambda timer: timer[0]))[0] <= until:
            self._timers.remove(timer)
            due, handle, call = timer
            self._now = max(self._now, due)
            if not handle.cancelled():
                call()
        self._now = until

    def time(self) -> float:
        return self._now

    def call_at(self, when: float, callback: Callable[..., object], *arguments: Any, context: Any = None) -> Any:
        handle = asyncio.Handle(callback, arguments, self)
        self._timers.append((when, handle, lambda: callback(*arguments)))
        return handle

    def call_later(self, delay: float, callback: Callable[..., object], *arguments: Any, context: Any = None) -> Any:
        return self.call_at(self._now + delay, callback, *arguments)

    def call_soon(self, callback: Callable[..., object], *arguments: Any, context: Any = None) -> Any:
        return self.call_at(self._now, callback, *arguments)

    def create_future(self) -> asyncio.Future[Any]:
        return asyncio.Future(loop=self)

    def get_debug(self) -> bool:
        return False


@contextmanager
def running_clock() -> Iterator[Clock]:
    asyncio._set_running_loop(clock := Clock())
    try:
        yield clock
    finally:
        asyncio._set_running_loop(None)


class _NoSocket:
    def setsockopt(self, *_: int) -> None:
        raise OSError

    dup = setsockopt


class Wire(asyncio.Transport):
    def __init__(self, peer: str = "127.0.0.1") -> None:
        super().__init__({"peername": (peer, 4711), "socket": _NoSocket()})
        self.sent, self._is_closed = b"", False
        self.protocol: Any = None

    def write(self, data: Any) -> None:
        self.sent += data

    def set_protocol(self, protocol: asyncio.BaseProtocol) -> None:
        self.protocol = protocol

    def get_write_buffer_size(self) -> int:
        return 0

    def can_write_eof(self) -> bool:
        return False

    def is_closing(self) -> bool:
        return self._is_closed

    def close(self) -> None:
        self._is_closed = True

    abort = pause_reading = close


def switchboard(limits: ServerSettings, start_call: Callable[..., None] | None = None) -> Any:
    """One that admits everybody."""

    def agree(*_: object, **__: object) -> bool:
        return True

    return SimpleNamespace(limits=limits, admit=agree, hold=agree, release=agree, start_call=start_call)
