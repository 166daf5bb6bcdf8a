"""Frees what ended calls leave behind.

A call is a web of reference cycles, some of them inside asyncio and telnetlib3, so only the garbage collector can free
it. A call that lasts a while reaches the oldest generation, which a server would otherwise collect only after tens of
thousands of calls.
"""

import gc
import time

FEWEST_CALLS = 50
_REST_TIMES = 200  # as long as the last collection took, so that even a flood of connections delays few keys


class Sweeper:
    def __init__(self) -> None:
        self._ended = 0
        self._rests_until = 0.0

    def note_end(self, still_on: int) -> None:
        """A collection takes longer the more callers are on, so a busy server lets more calls end first."""
        self._ended += 1
        if self._ended >= max(FEWEST_CALLS, still_on // 2) and time.monotonic() >= self._rests_until:
            began = time.thread_time()
            gc.collect()
            self._ended, self._rests_until = 0, time.monotonic() + (time.thread_time() - began) * _REST_TIMES
