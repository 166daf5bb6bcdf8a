"""The bank as an event loop sees it: one thread per process does all the database work."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from door.casino import upkeep
from door.casino.bank import Bank, Books, explaining_faults
from door.casino.presence import Process
from door.home.folder import Home
from door.home.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


class Cashier:
    """Opens the bank on first use, and again after a failure to open it."""

    def __init__(self, home: Home, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self.home, self.settings, self.clock = home, settings, clock
        self.process = Process(home)
        self._bank: Bank | None = None
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None] = queue.SimpleQueue()
        # A daemon, so that a door whose caller has gone need not wait for a locked database.
        threading.Thread(target=self._work, name="cashier", daemon=True).start()

    async def write(self, action: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `action` as one transaction, on today's books."""

        def job() -> T:
            with self._open().writing() as books:
                upkeep.turn_day(books)
                return action(books, *args, **kwargs)

        return await self._submit(job)

    async def read(self, query: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def job() -> T:
            with self._open().reading() as books:
                return query(books, *args, **kwargs)

        return await self._submit(job)

    async def close(self) -> None:
        await self._submit(self._close)
        self._jobs.put(None)

    def _submit(self, job: Callable[[], T]) -> "asyncio.Future[T]":
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put((job, future))
        return future

    def _work(self) -> None:
        while entry := self._jobs.get():
            job, future = entry
            try:
                result, error = job(), None
            except Exception as raised:
                result, error = None, raised
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(_deliver, future, result, error)

    def _open(self) -> Bank:
        if self._bank is None:
            bank = Bank(self.home, self.settings, create=True, clock=self.clock)
            try:
                with explaining_faults(self.home.database):
                    self.process.start()
                with bank.writing() as books:
                    upkeep.open_for_play(books)
            except BaseException:
                self.process.stop()
                bank.close()
                raise
            self._bank = bank
        return self._bank

    def _close(self) -> None:
        self.process.stop()
        if self._bank:
            self._bank.close()


def _deliver(future: "asyncio.Future[Any]", result: object, error: Exception | None) -> None:
    if future.cancelled():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)
