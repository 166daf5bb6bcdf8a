"""The two limits on a call: the time that the BBS allows, and idling."""

import math

from door.call import HangUp
from door.engine.words import counted
from door.home.settings import Settings


class CallClock:
    """Times are the event loop's, which a change to the wall clock does not move."""

    def __init__(self, settings: Settings, ends_at: float | None, may_idle: bool) -> None:
        self._ends_at = ends_at
        self._warning_minutes = settings.time_warning_minutes
        self._idle_limit = 0 if may_idle else settings.idle_minutes * 60
        self._idle_warning = max(self._idle_limit - 60, self._idle_limit / 2)

    def minutes_left(self, now: float) -> int | None:
        return None if self._ends_at is None else max(math.ceil((self._ends_at - now) / 60), 0)

    def warning(self, now: float, last_key_at: float) -> str:
        """What the caller should be told now. Raises HangUp once a limit is reached."""
        minutes, idle = self.minutes_left(now), now - last_key_at
        if minutes == 0:
            raise HangUp("Your time is up. Everything is saved for your next call.")
        if self._idle_limit and idle >= self._idle_limit:
            raise HangUp("You were idle too long. Everything is saved for your next call.")
        if self._idle_limit and idle >= self._idle_warning:
            return "Still there? Press a key to stay on."
        if minutes is not None and minutes <= self._warning_minutes:
            return f"Time is short: {counted(minutes, 'minute')} left."
        return ""

    def next_change(self, now: float, last_key_at: float) -> float | None:
        moments = []
        if self._ends_at is not None:
            moments.append(now + (self._ends_at - now) % 60 + 0.01)
        if self._idle_limit:
            warned = now - last_key_at >= self._idle_warning
            moments.append(last_key_at + (self._idle_limit if warned else self._idle_warning))
        return min(moments, default=None)
