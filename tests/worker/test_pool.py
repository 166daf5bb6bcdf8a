import asyncio
import os
import time
from functools import partial

import pytest

from door.engine import Rules
from door.odds.adviser import Adviser
from door.worker.messages import WorkerDied
from door.worker.pool import WorkerPool


def test_short_work_is_answered_while_long_work_is_stuck_even_if_nobody_waits_for_it():
    async def run():
        pool = WorkerPool()
        first = await pool.ask(os.getpid, is_long=False)
        assert await pool.ask(os.getpid, is_long=True) == first
        stuck = [asyncio.create_task(pool.ask(partial(time.sleep, 600), is_long=True)) for _ in range(2)]
        await asyncio.sleep(0.01)
        stuck[0].cancel()
        assert await asyncio.wait_for(pool.ask(os.getpid, is_long=False), 20) != first
        stuck[1].cancel()
        await pool.close()

    asyncio.run(run())


def test_work_that_never_ends_is_killed_and_frees_its_place(monkeypatch):
    async def run():
        pool = WorkerPool()
        first = await pool.ask(os.getpid, is_long=True)
        with monkeypatch.context() as patch, pytest.raises(WorkerDied, match="was killed"):
            patch.setattr("door.worker.pool._WORK_SECONDS", 0)
            await pool.ask(partial(time.sleep, 600), is_long=True)
        assert await pool.ask(os.getpid, is_long=True) != first
        await pool.close()

    asyncio.run(run())


def test_whoever_waits_for_busy_workers_is_told(monkeypatch, home):
    async def never(*_, **__):
        await asyncio.Future()

    async def run():
        adviser = Adviser(home)
        return await asyncio.gather(*(adviser.edge(Rules(), [10]) for _ in range(2)), return_exceptions=True)

    monkeypatch.setattr("door.odds.adviser._PATIENCE_SECONDS", 0)
    monkeypatch.setattr(WorkerPool, "ask", never)
    assert [str(answer) for answer in asyncio.run(run())] == ["The coach is busy. Try again."] * 2
