"""Frees what ended calls leave behind, and otherwise keeps the garbage collector out of the callers' way.

A call is a web of reference cycles, some of them inside asyncio and telnetlib3, so only the garbage collector can free
it. A call that lasts a while reaches the oldest generation, which a server would otherwise collect only after tens of
thousands of calls.
"""

import gc
import time

FEWEST_CALLS = 50
_LEAST_OBJECTS = 10_000  # by which the youngest generation may grow before it is collected
_OBJECTS_FOR_A_CALLER = 200
_REST_TIMES = 200  # as long as the last collection took, so that even a flood of connections delays few keys


class Sweeper:
    def __init__(self) -> None:
        self._ended = 0
        self._rests_until = 0.0

    def allow_for(self, callers: int) -> None:
        """Even the youngest generation holds every caller's latest cards, so a crowd makes it slow to collect."""
        gc.set_threshold(max(_LEAST_OBJECTS, callers * _OBJECTS_FOR_A_CALLER))

    def note_end(self, still_on: int) -> None:
        """A collection takes longer the more callers are on, so a busy server lets more calls end first."""
        self._ended += 1
        self.allow_for(still_on)
        if self._ended >= max(FEWEST_CALLS, still_on // 2) and time.monotonic() >= self._rests_until:
            began = time.thread_time()
            gc.collect()
            self._ended = 0
            self._rests_until = time.monotonic() + (time.thread_time() - began) * _REST_TIMES
