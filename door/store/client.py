"""The database as screens see it: they send it a function, and await the plain data that it returns."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from door.home.settings import Settings
from door.store.database import usual_deadline
from door.store.faults import DatabaseFault
from door.store.runner import Request, TransactionRunner
from door.store.transaction import Transaction
from door.worker.messages import Answer, WorkerDied

if TYPE_CHECKING:  # a door has no use for it, and launches without it
    from door.worker.process import WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")


class DatabaseClient(ABC):
    async def write(self, action: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `action` as one transaction, which is committed before this returns."""
        result: T = await self._ask(Request(action, args, kwargs, True, usual_deadline()))
        return result

    async def read(self, query: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = await self._ask(Request(query, args, kwargs, False, usual_deadline()))
        return result

    async def use_settings(self, settings: Settings, action: Callable[[Transaction], None]) -> None:
        """Run `action` under these settings. Only if it commits do later transactions have them too."""
        await self._ask(Request(action, (), {}, True, usual_deadline(), settings))

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _ask(self, request: Request) -> Any: ...


class LocalClient(DatabaseClient):
    """For a door, which has one caller and must start quickly."""

    def __init__(self, runner: TransactionRunner) -> None:
        self._runner = runner

    async def close(self) -> None:
        self._runner.close()

    async def _ask(self, request: Request) -> Any:
        return (self._runner.run_at_once(request) or await self._wait_for(request)).unwrap()

    async def _wait_for(self, request: Request) -> Answer:
        loop = asyncio.get_running_loop()
        answered: asyncio.Future[Answer] = loop.create_future()

        def deliver(answer: Answer) -> None:
            if not answered.cancelled():
                answered.set_result(answer)

        def reply(answer: Answer) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(deliver, answer)

        self._runner.enqueue(request, reply)
        return await answered


class WorkerClient(DatabaseClient):
    """For the server, whose runner has a process of its own.

    SQLite gives up the interpreter lock at every call. In a thread beside a busy event loop, winning it
    back each time costs more than the work, and halves the callers that a server can hold.
    """

    def __init__(self, worker: "WorkerProcess", path: Path) -> None:
        self._worker, self._path = worker, path

    async def close(self) -> None:
        await self._worker.close()

    async def _ask(self, request: Request) -> Any:
        try:
            return await self._worker.ask(request)
        except WorkerDied:
            raise DatabaseFault(self._path, "is out of reach", "its process died; restart the server") from None
