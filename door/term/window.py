"""The size of a caller's window, and where in it our frames go."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from door.term.cells import HEIGHT, WIDTH

_LARGEST = 2000  # cells either way; a client that says more is not measuring anything
_QUIET_SECONDS = 0.1  # a window that is being dragged reports far more often than this
_BETWEEN_REDRAWS = 0.5


class Size(NamedTuple):
    columns: int = WIDTH + 1
    rows: int = HEIGHT

    @property
    def is_cramped(self) -> bool:
        return self.columns <= WIDTH or self.rows < HEIGHT

    @property
    def origin(self) -> tuple[int, int]:
        """The column and row at which a centred frame starts."""
        return max(self.columns - WIDTH, 0) // 2, max(self.rows - HEIGHT, 0) // 2


class Window:
    """`size` follows a run of resizes only when it has ended, so the whole run costs one redraw."""

    def __init__(self, on_resized: Callable[[], None]) -> None:
        self.size = Size()
        self.reported: Size | None = None  # the last that the line said
        self.has_had_room = False  # for a frame, at some time in this call
        self._on_resized = on_resized
        self._loop = asyncio.get_running_loop()
        self._is_followed = False
        self._coming = self.size
        self._due = self._resized_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def follow(self, measured: Size | None) -> None:
        """Start from what the terminal itself answered, since a line's first report may be only a default."""
        self._is_followed = True
        self.size = self._coming = measured or self.reported or Size()
        self.has_had_room |= not self.size.is_cramped

    def stop_following(self) -> None:
        self._is_followed = False
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def report(self, columns: int, rows: int) -> None:
        """From the line, where 0 means that the client does not know."""
        size = Size(columns, rows)
        if min(size) > 0 and max(size) <= _LARGEST and size != self.reported:
            self.reported = size
            self._resize(size)

    def _resize(self, size: Size) -> None:
        if not self._is_followed or size == self._coming:
            return
        self._coming = size
        self._due = max(self._loop.time() + _QUIET_SECONDS, self._resized_at + _BETWEEN_REDRAWS)
        if self._timer is None:
            self._timer = self._loop.call_at(self._due, self._settle, self._due)

    def _settle(self, due: float) -> None:
        if self._due > due:
            self._timer = self._loop.call_at(self._due, self._settle, self._due)
            return
        self._timer = None
        self._resized_at = self._loop.time()
        self.follow(self._coming)
        self._on_resized()  # even at the size that it started from, since shrinking will have spoilt the picture
