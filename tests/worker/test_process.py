import asyncio
import os
import threading
import time
from functools import partial

import pytest

from door.engine import Refusal, parse_cards
from door.worker.messages import WorkerDied
from door.worker.process import WorkerProcess


def with_worker(test):
    async def run():
        worker = await WorkerProcess.start()
        try:
            await test(worker)
        finally:
            await worker.close()

    asyncio.run(run())


@pytest.mark.parametrize(
    ("function", "error", "words"),
    [
        (threading.Lock, RuntimeError, "cannot pickle"),
        (partial(int, "x"), RuntimeError, "(?s)Traceback.*ValueError"),
        (partial(parse_cards, "X"), Refusal, "not a card"),
    ],
)
def test_a_failure_or_a_result_that_is_not_plain_data_fails_only_its_own_request(function, error, words):
    async def test(worker):
        with pytest.raises(error, match=words):
            await worker.ask(function)
        assert await worker.ask(partial(bytes, 10**6)) == bytes(10**6)

    with_worker(test)


def test_an_abandoned_answer_is_not_given_to_the_next_request():
    async def test(worker):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(worker.ask(partial(time.sleep, 0.2)), 0.01)
        assert await worker.ask(partial(abs, -1)) == 1

    with_worker(test)


def test_a_death_fails_every_request_that_is_waiting_or_comes_later():
    async def test(worker):
        asked = await asyncio.gather(worker.ask(partial(os._exit, 1)), worker.ask(int), return_exceptions=True)
        assert [type(answer) for answer in asked] == [WorkerDied] * 2
        with pytest.raises(WorkerDied):
            await worker.ask(int)

    with_worker(test)
