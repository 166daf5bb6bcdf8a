"""The parent's end of a worker process.

A worker that is busy still sends its heartbeat, so one that falls silent is stuck, and is killed. Silence is counted
in the parent's own ticks, which stand still while the machine is suspended.
"""

import asyncio
import math
import pickle
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from door.worker.frames import HEARTBEAT, HEARTBEAT_SECONDS, frame, take_frames
from door.worker.messages import Answer, Calculator, Handler, WorkerDied, WorkerLate

COMMAND = (sys.executable, "-m", "door.worker")
_TICK_SECONDS = HEARTBEAT_SECONDS
_SILENT_TICKS = 16
_SILENT_TICKS_AT_START = 60  # Python itself may be slow to load
_SILENT_TICKS_AT_END = 6
_GRACE_TICKS = 2  # past a deadline, for an answer that is on its way
_DYING_SECONDS = 1  # a process that waits for a dead disk outlasts even SIGKILL


class _DirectPipe(asyncio.Protocol):
    """Takes over a subprocess's pipe, whose own protocol would hold each read back for a turn of the event loop."""

    def __init__(self, pipe: asyncio.BaseTransport, receive: Callable[[bytes], None]) -> None:
        self._usual = pipe.get_protocol()
        self._receive = receive

    def data_received(self, data: bytes) -> None:
        self._receive(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._usual.connection_lost(exc)


class WorkerProcess(asyncio.SubprocessProtocol):
    """Requests are numbered, so answers may come in any order, and one that nobody awaits any more is dropped."""

    _transport: asyncio.SubprocessTransport
    _requests: Any

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.gone: asyncio.Future[None] = self._loop.create_future()
        self.was_stuck = False
        self._is_killed = False
        self._numbers = count(1)
        self._waiting: dict[int, asyncio.Future[Answer]] = {}
        self._deadlines: dict[int, float] = {}
        self._received = bytearray()
        self._ticks_left = _SILENT_TICKS_AT_START
        self._ticks_allowed = _SILENT_TICKS
        self._tick_times = deque([-math.inf] * _GRACE_TICKS, maxlen=_GRACE_TICKS)

    @classmethod
    async def start(cls, make_handler: Callable[[], Handler] = Calculator) -> "WorkerProcess":
        """`make_handler` runs in the new process. Like every request and result, it must pickle."""
        transport, worker = await asyncio.get_running_loop().subprocess_exec(
            cls,
            *COMMAND,
            stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parents[2],  # never the BBS's folder, where `door` may be something else
        )
        worker._transport = transport
        answers = transport.get_pipe_transport(1)
        assert answers is not None
        answers.set_protocol(_DirectPipe(answers, partial(worker.pipe_data_received, 1)))
        worker._requests = transport.get_pipe_transport(0)
        worker._requests.write(frame(0, make_handler))
        worker._loop.call_later(_TICK_SECONDS, worker._tick)
        return worker

    @property
    def is_alive(self) -> bool:
        return not self._is_killed and not self.gone.done()

    async def ask(self, request: object, deadline: float = math.inf) -> Any:
        """The handler's result. Raises what it raised, WorkerDied, or WorkerLate soon after the monotonic deadline."""
        if self.gone.done():
            raise self._death()
        number = next(self._numbers)
        self._requests.write(frame(number, request))
        self._waiting[number] = answered = self._loop.create_future()
        self._deadlines[number] = deadline
        try:
            return (await answered).unwrap()
        finally:
            del self._waiting[number], self._deadlines[number]

    async def close(self) -> None:
        """Let the worker finish what it has been sent, and wait for it to end."""
        self._requests.close()
        self.end_within(_SILENT_TICKS * _TICK_SECONDS)
        await asyncio.shield(self.gone)

    def end_within(self, seconds: float) -> None:
        """Kill it then, however busy it is, and sooner than usual if it is silent."""
        self._ticks_allowed = _SILENT_TICKS_AT_END
        self._ticks_left = min(self._ticks_left, _SILENT_TICKS_AT_END)
        self._loop.call_later(seconds, self.kill)

    def kill(self) -> None:
        if self.is_alive:
            self._is_killed = True
            with suppress(ProcessLookupError):
                self._transport.kill()
            self._loop.call_later(_DYING_SECONDS, self.connection_lost, None)

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert not isinstance(data, str)  # Windows gives a bytearray
        self._ticks_left = self._ticks_allowed
        self._received += data
        for number, pickled in take_frames(self._received):
            if number == HEARTBEAT:
                continue
            try:
                answer = pickle.loads(pickled)
            except Exception as error:
                answer = Answer(error=error)
            self._deliver(number, answer)

    def connection_lost(self, exc: Exception | None) -> None:
        if self.gone.done():
            return
        self._transport.close()
        self.gone.set_result(None)
        for number in self._waiting:
            self._deliver(number, Answer(error=self._death()))

    def _tick(self) -> None:
        if not self.is_alive:
            return
        for number, deadline in self._deadlines.items():
            if deadline < self._tick_times[0]:
                self._deliver(number, Answer(error=WorkerLate()))
        self._tick_times.append(time.monotonic())
        self._ticks_left -= 1
        if self._ticks_left <= 0:
            self.was_stuck = True
            self.kill()
        self._loop.call_later(_TICK_SECONDS, self._tick)

    def _death(self) -> WorkerDied:
        if self.was_stuck:
            return WorkerDied("it stopped answering, and was killed")
        return WorkerDied("it died")

    def _deliver(self, number: int, answer: Answer) -> None:
        if (answered := self._waiting.get(number)) and not answered.done():
            answered.set_result(answer)
