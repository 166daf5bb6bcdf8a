"""Times every caller's animation by one beat, so that a server draws its frames in batches.

A frame that follows another finds the code still in the processor's cache, and so costs much less.
"""

import asyncio
from collections import deque

_TICK_SECONDS = 0.02  # so a step ends within 10 ms of its time, which is less than one refresh of a screen
_SHORTEST_ROUNDED = 5 * _TICK_SECONDS
FRAMES_AT_ONCE = 8  # in one turn of the event loop, since a key takes four turns and must wait out each


def nearest_tick(now: float, seconds: float) -> float:
    """When a step of so many seconds should end. A short one is kept exact."""
    if seconds < _SHORTEST_ROUNDED:
        return now + seconds
    return round((now + seconds) / _TICK_SECONDS) * _TICK_SECONDS


class Metronome:
    """Has one timer for all who wait for the same tick."""

    def __init__(self) -> None:
        self._waiting: dict[float, list[asyncio.Future[None]]] = {}
        self._due: deque[asyncio.Future[None]] = deque()

    def finish_at(self, tick: float, wait: asyncio.Future[None]) -> None:
        if tick not in self._waiting:
            self._waiting[tick] = []
            wait.get_loop().call_at(tick, self._on_tick, tick)
        self._waiting[tick].append(wait)

    def _on_tick(self, tick: float) -> None:
        is_releasing = bool(self._due)
        self._due.extend(self._waiting.pop(tick))
        if not is_releasing:
            self._release()

    def _release(self) -> None:
        for _ in range(min(len(self._due), FRAMES_AT_ONCE)):
            if not (wait := self._due.popleft()).done():
                wait.set_result(None)
        if self._due:
            asyncio.get_running_loop().call_soon(self._release)
