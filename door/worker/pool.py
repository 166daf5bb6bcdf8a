"""Two worker processes at most, started when they are needed. Long work takes only one, so short work never waits."""

import asyncio
import time
from contextlib import AsyncExitStack
from typing import Any

from door.worker.messages import WorkerDied, WorkerLate
from door.worker.process import WorkerProcess

_MOST = 2
_WORK_SECONDS = 60  # a worker that takes longer over one request will never finish it
_IDLE_SECONDS = 120  # then a worker goes, and its memory with it


class WorkerPool:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_MOST)
        self._long_turn = asyncio.Lock()
        self._working: set[asyncio.Task[Any]] = set()
        self._idle: dict[WorkerProcess, asyncio.TimerHandle] = {}

    async def ask(self, request: object, *, is_long: bool) -> Any:
        """Raises what the request raised, OSError or WorkerDied."""
        async with AsyncExitStack() as held:
            if is_long:
                await held.enter_async_context(self._long_turn)
            await held.enter_async_context(self._places)
            # A worker cannot be interrupted, so its place stays taken even if nobody wants the answer any more.
            work = asyncio.create_task(self._work(request, held.pop_all()))
        self._working.add(work)
        work.add_done_callback(self._forget)
        return await asyncio.shield(work)

    async def close(self) -> None:
        for work in self._working:
            work.cancel()
        await asyncio.gather(*self._working, return_exceptions=True)
        for worker in list(self._idle):
            self._dismiss(worker)
            await worker.gone

    async def _work(self, request: object, held: AsyncExitStack) -> Any:
        async with held:
            worker = await self._take()
            try:
                return await worker.ask(request, time.monotonic() + _WORK_SECONDS)
            except WorkerLate:
                worker.kill()
                raise WorkerDied(f"it took over {_WORK_SECONDS} seconds, and was killed") from None
            finally:
                self._idle[worker] = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._dismiss, worker)

    def _forget(self, work: asyncio.Task[Any]) -> None:
        self._working.discard(work)
        if not work.cancelled():
            work.exception()  # or asyncio would log one that nobody was waiting for

    async def _take(self) -> WorkerProcess:
        """The one that was used last, so that the other can go."""
        while self._idle:
            worker, timer = self._idle.popitem()
            timer.cancel()
            if worker.is_alive:
                return worker
        return await WorkerProcess.start()

    def _dismiss(self, worker: WorkerProcess) -> None:
        self._idle.pop(worker).cancel()
        worker.kill()
