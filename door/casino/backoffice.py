"""The server's clerk, in a process of its own.

SQLite gives up the interpreter lock at every call. In a thread beside a busy event loop, winning it
back each time costs more than the work, and halves the callers that a server can hold.
"""

import asyncio
import multiprocessing
import pickle
import signal
import socket
import sys
import traceback
from collections import deque
from contextlib import suppress
from typing import cast

from door.casino.bank import BankError
from door.casino.cashier import deliver
from door.casino.clerk import Answer, Clerk, Request
from door.errors import Refusal
from door.home.log import start_log

_HEADER = 4  # bytes, giving the length of what follows
if sys.platform == "linux":  # elsewhere forking is unsafe, or impossible
    _CONTEXT = multiprocessing.get_context("fork")
else:
    _CONTEXT = multiprocessing.get_context("spawn")


class BackOffice(asyncio.Protocol):
    """Start it before opening any socket or thread, so that its process inherits none."""

    def __init__(self, clerk: Clerk) -> None:
        self._clerk = clerk
        self._waiting: deque[asyncio.Future[Answer]] = deque()
        self._received = bytearray()
        self.gone: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def start(self) -> None:
        ours, theirs = socket.socketpair()
        _CONTEXT.Process(target=_work, args=(self._clerk, theirs, ours), name="clerk").start()
        theirs.close()
        await asyncio.get_running_loop().create_connection(lambda: self, sock=ours)

    def send(self, request: Request | None, answered: "asyncio.Future[Answer]") -> None:
        if self.gone.done():
            deliver(answered, self._absent() if request else Answer())
        else:
            self._transport.write(_framed(request))
            self._waiting.append(answered)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        received = self._received
        received += data
        while len(received) >= (end := _HEADER + int.from_bytes(received[:_HEADER])):
            deliver(self._waiting.popleft(), pickle.loads(received[_HEADER:end]))
            del received[:end]

    def connection_lost(self, exc: Exception | None) -> None:
        self.gone.set_result(None)
        while self._waiting:
            deliver(self._waiting.popleft(), self._absent())

    def _absent(self) -> Answer:
        return Answer(
            error=BankError(self._clerk.home.database, "is out of reach", "its process died; restart the server")
        )


def _framed(message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(_HEADER) + data


def _work(clerk: Clerk, connection: socket.socket, servers_end: socket.socket) -> None:
    """Until the server closes the bank, or dies."""
    servers_end.close()
    for number in (signal.SIGINT, signal.SIGTERM):  # the server still needs us to say its goodbyes
        signal.signal(number, signal.SIG_IGN)
    start_log(clerk.home, clerk.settings.log_kilobytes)
    with connection.makefile("rb") as requests, suppress(OSError, EOFError, pickle.UnpicklingError):
        while request := pickle.loads(requests.read(int.from_bytes(requests.read(_HEADER)))):
            answer = clerk.handle(request)
            if answer.error and not isinstance(answer.error, Refusal):  # a traceback does not survive pickling
                answer = Answer(error=RuntimeError("".join(traceback.format_exception(answer.error))))
            connection.sendall(_framed(answer))
    closed = clerk.handle(None)
    with suppress(OSError):
        connection.sendall(_framed(closed))
