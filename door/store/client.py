"""The database as screens see it: they send it a function, and await the plain data that it returns."""

import asyncio
import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from door.home.settings import Settings
from door.store.batch import Request, not_answering
from door.store.database import usual_deadline
from door.store.faults import DatabaseFault
from door.store.runner import TransactionRunner
from door.store.transaction import Transaction
from door.worker.messages import Answer, Job, WorkerDied, WorkerLate
from door.worker.process import WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")


class DatabaseClient(ABC):
    async def write(self, action: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `action` whole or not at all. It is on the disk before this returns."""
        result: T = await self._ask(Request(action, args, kwargs, True, usual_deadline()))
        return result

    async def read(self, query: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = await self._ask(Request(query, args, kwargs, False, usual_deadline()))
        return result

    async def use_settings(self, settings: Settings, action: Callable[[Transaction], None]) -> None:
        """Run `action` under these settings. Only if it commits do later transactions have them too."""
        await self._ask_patiently(Request(action, (), {}, True, usual_deadline(), settings))

    async def write_patiently(self, action: Callable[[Transaction], None]) -> None:
        """The wait for the lock has its usual deadline, but an upgrade may take as long as it needs."""
        await self._ask_patiently(Request(action, (), {}, True, usual_deadline()))

    @abstractmethod
    async def close(self) -> None: ...

    async def _ask(self, request: Request) -> Any:
        return await self._ask_patiently(request)

    @abstractmethod
    async def _ask_patiently(self, request: Request) -> Any:
        """Waits for the outcome for as long as the runner is at work."""


class LocalClient(DatabaseClient):
    """For a door, which has one caller and must start quickly."""

    def __init__(self, runner: TransactionRunner) -> None:
        self._runner = runner

    async def close(self) -> None:
        self._runner.close()

    async def _ask_patiently(self, request: Request) -> Any:
        answered: Future[Answer] = Future()
        answered.set_running_or_notify_cancel()  # the runner answers even a caller who has gone
        self._runner.submit([Job(request, answered.set_result)])
        if not answered.done():
            await asyncio.wrap_future(answered)
        return answered.result().unwrap()


class WorkerClient(DatabaseClient):
    """For the server, whose runner has a process of its own.

    SQLite gives up the interpreter lock at every call. In a thread beside a busy event loop, winning it
    back each time costs more than the work, and halves the callers that a server can hold.
    """

    def __init__(self, worker: WorkerProcess, path: Path) -> None:
        self._worker, self._path = worker, path

    async def close(self) -> None:
        await self._worker.close()

    async def _ask(self, request: Request) -> Any:
        return await self._send(request._replace(expires=True), request.deadline)

    async def _ask_patiently(self, request: Request) -> Any:
        return await self._send(request, math.inf)

    async def _send(self, request: Request, deadline: float) -> Any:
        try:
            return await self._worker.ask(request, deadline)
        except WorkerLate:
            raise not_answering(self._path) from None
        except WorkerDied:
            raise DatabaseFault(self._path, "is out of reach", "its process died; restart the server") from None
