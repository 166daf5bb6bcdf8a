"""The time that a connection has to sign in.

Each key gives it `sign_in_seconds` again, up to a hard limit. Only keys count, so negotiation and noise gain nothing.
"""

import asyncio
from collections.abc import Callable

HARD_LIMIT_FACTOR = 5  # times `sign_in_seconds`, however steadily keys come
_WARNED_SHARE = 1 / 3  # of `sign_in_seconds`, before a silent connection is closed
_SILENCE_WARNING = "Still there? Carry on typing to stay on."
_HARD_LIMIT_WARNING = "Your time to sign in is nearly up."


class SignInTimer:
    """A call's `SignInLimit`. Times are the event loop's."""

    def __init__(self, seconds: float, on_expiry: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._seconds = seconds
        self._on_expiry = on_expiry
        self._began_at = self._last_key_at = self._loop.time()
        self._hard_limit = self._began_at + seconds * HARD_LIMIT_FACTOR
        self._timer: asyncio.TimerHandle | None = None
        self._wait_for(self._deadline)

    @property
    def is_typing(self) -> bool:
        """Whether a key has come, and too recently for a warning."""
        return self._last_key_at > self._began_at and self._loop.time() < self._silence_warning_at

    def note_key(self, pressed_at: float) -> None:
        self._last_key_at = max(self._last_key_at, pressed_at)

    def warning(self, now: float) -> str:
        if self._timer is None:
            return ""
        if now >= self._silence_warning_at and self._deadline < self._hard_limit:
            return _SILENCE_WARNING
        if now >= self._hard_limit_warning_at:
            return _HARD_LIMIT_WARNING
        return ""

    def next_change(self, now: float) -> float | None:
        if self._timer is None:
            return None
        moments = (self._silence_warning_at, self._hard_limit_warning_at)
        return min((moment for moment in moments if moment > now), default=None)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    @property
    def _deadline(self) -> float:
        return min(self._last_key_at + self._seconds, self._hard_limit)

    @property
    def _silence_warning_at(self) -> float:
        return self._last_key_at + self._seconds * (1 - _WARNED_SHARE)

    @property
    def _hard_limit_warning_at(self) -> float:
        return self._hard_limit - self._seconds

    def _wait_for(self, deadline: float) -> None:
        self._timer = self._loop.call_at(deadline, self._reach, deadline)

    def _reach(self, deadline: float) -> None:
        if self._deadline > deadline:
            self._wait_for(self._deadline)
        else:
            self._on_expiry()
