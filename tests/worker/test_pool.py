import asyncio
import os
import time
from functools import partial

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
