"""The bank as an event loop sees it. The work is done elsewhere, so that the loop never waits."""

import asyncio
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from door.casino.bank import Books
from door.casino.clerk import Answer, Clerk, Request

P = ParamSpec("P")
T = TypeVar("T")


class Office(Protocol):
    """Where a clerk works."""

    def send(self, request: Request | None, answered: "asyncio.Future[Answer]") -> None: ...


class Cashier:
    def __init__(self, clerk: Clerk, office: Office) -> None:
        self.process_token = clerk.process.token
        self._office = office

    async def write(self, action: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `action` as one transaction, on today's books."""
        result: T = await self._ask(Request(action, args, kwargs, writes=True))
        return result

    async def read(self, query: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = await self._ask(Request(query, args, kwargs, writes=False))
        return result

    async def close(self) -> None:
        await self._ask(None)

    async def _ask(self, request: Request | None) -> Any:
        answered: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._office.send(request, answered)
        result, error = await answered
        if error:
            raise error
        return result


class ThreadOffice:
    """For a door, which has one caller and must start quickly."""

    def __init__(self, clerk: Clerk) -> None:
        self._clerk = clerk
        self._requests: queue.SimpleQueue[tuple[Request | None, asyncio.Future[Answer]]] = queue.SimpleQueue()
        # A daemon, so that a door whose caller has gone need not wait for a locked database.
        threading.Thread(target=self._work, name="clerk", daemon=True).start()

    def send(self, request: Request | None, answered: "asyncio.Future[Answer]") -> None:
        self._requests.put((request, answered))

    def _work(self) -> None:
        while True:
            request, answered = self._requests.get()
            answer = self._clerk.handle(request)
            with suppress(RuntimeError):  # the loop has closed
                answered.get_loop().call_soon_threadsafe(deliver, answered, answer)


def deliver(answered: "asyncio.Future[Answer]", answer: Answer) -> None:
    if not answered.cancelled():
        answered.set_result(answer)
