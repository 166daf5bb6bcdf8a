"""The parent's end of a worker process."""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from door.worker.frames import HEADER, frame
from door.worker.messages import Answer, Calculator, Handler, WorkerDied

COMMAND = (sys.executable, "-m", "door.worker")


class WorkerProcess(asyncio.SubprocessProtocol):
    """Requests are numbered, so answers may come in any order, and one that nobody awaits any more is dropped."""

    _transport: asyncio.SubprocessTransport
    _requests: Any

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.gone: asyncio.Future[None] = self._loop.create_future()
        self._numbers = count(1)
        self._waiting: dict[int, asyncio.Future[Answer]] = {}
        self._received = bytearray()

    @classmethod
    async def start(cls, make_handler: Callable[[], Handler] = Calculator) -> "WorkerProcess":
        """`make_handler` runs in the new process. Like every request and result, it must pickle."""
        transport, worker = await asyncio.get_running_loop().subprocess_exec(
            cls,
            *COMMAND,
            stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parents[2],  # never the BBS's folder, where `door` may be something else
        )
        worker._transport, worker._requests = transport, transport.get_pipe_transport(0)
        worker._requests.write(frame(0, make_handler))
        return worker

    async def ask(self, request: object) -> Any:
        """The handler's result. Raises what the handler raised, or WorkerDied."""
        if self.gone.done():
            raise WorkerDied
        number = next(self._numbers)
        self._requests.write(frame(number, request))
        self._waiting[number] = answered = self._loop.create_future()
        try:
            return (await answered).unwrap()
        finally:
            del self._waiting[number]

    async def close(self) -> None:
        """Let the worker finish what it has been sent, and wait for it to end."""
        self._requests.close()
        await asyncio.shield(self.gone)

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._transport.kill()

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert not isinstance(data, str)  # Windows gives a bytearray
        received = self._received
        received += data
        while len(received) >= HEADER.size:
            number, length = HEADER.unpack_from(received)
            if len(received) < (end := HEADER.size + length):
                return
            try:
                answer = pickle.loads(received[HEADER.size : end])
            except Exception as error:
                answer = Answer(error=error)
            del received[:end]
            self._deliver(number, answer)

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport.close()
        self.gone.set_result(None)
        for number in self._waiting:
            self._deliver(number, Answer(error=WorkerDied()))

    def _deliver(self, number: int, answer: Answer) -> None:
        if (answered := self._waiting.get(number)) and not answered.done():
            answered.set_result(answer)
