import asyncio
from itertools import pairwise

import pytest

from door.term.metronome import FRAMES_AT_ONCE, Metronome, nearest_tick


@pytest.mark.parametrize("seconds", [0.1, 0.11, 0.2, 0.25, 0.4])
def test_a_step_ends_within_ten_milliseconds_of_its_time_on_a_tick_that_others_share(seconds):
    starts = [1234.5 + millisecond / 1000 for millisecond in range(100)]
    ticks = [nearest_tick(start, seconds) for start in starts]
    assert all(abs(tick - start - seconds) < 0.0101 for tick, start in zip(ticks, starts, strict=True))
    assert len(set(ticks)) <= 6


def test_a_short_step_is_exact():
    assert nearest_tick(10.003, 0.05) == 10.003 + 0.05


def test_a_tick_ends_every_wait_though_some_were_skipped_or_cancelled():
    async def wait():
        loop, metronome = asyncio.get_running_loop(), Metronome()
        skipped, cancelled, patient = waits = [loop.create_future() for _ in range(3)]
        tick = loop.time()
        for one in waits:
            metronome.finish_at(tick, one)
        skipped.set_result(None)
        cancelled.cancel()
        return await asyncio.wait([patient], timeout=5)

    done, pending = asyncio.run(wait())
    assert done and not pending


def test_other_work_gets_turns_among_a_crowd_of_frames_which_keep_their_order():
    crowd = 5 * FRAMES_AT_ONCE + 1

    async def watch():
        loop, metronome, drawn, counts = asyncio.get_running_loop(), Metronome(), [], [0]
        now = loop.time()
        for caller in range(crowd):
            wait = loop.create_future()
            wait.add_done_callback(lambda _, caller=caller: drawn.append(caller))
            metronome.finish_at(now - 1 if caller < crowd // 2 else now, wait)
        for _ in range(crowd):
            await asyncio.sleep(0)
            counts.append(len(drawn))
        return drawn, counts

    drawn, counts = asyncio.run(watch())
    assert drawn == list(range(crowd))
    assert max(after - before for before, after in pairwise(counts)) == FRAMES_AT_ONCE
