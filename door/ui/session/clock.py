"""The limits on a call: the time that the BBS allows, idling, and the time to sign in."""

import math

from door.call import HangUp, SignInLimit
from door.engine.words import counted
from door.home.settings import Settings
from door.ui.describe.words import Wording, Words

SAVED = "Everything is saved for your next call."
NOT_KEPT = "A guest's chips are not kept."
_STILL_THERE = Wording("Still there? Press a key to stay on.", with_buttons="Still there? Press a button to stay on.")


class LimitReached(HangUp):
    """The call is over, though the caller can still hear."""

    def __init__(self, happened: str, reason: str = "") -> None:
        self._happened, self._reason = happened, reason
        super().__init__(self.last_words(SAVED))

    def last_words(self, what_is_kept: str) -> str:
        words = f"{self._happened} {what_is_kept}"
        return f"{words} The reason: {self._reason}" if self._reason else words


class TimeIsUp(LimitReached):
    outcome = "timed out (the call's time was up)"


class IdleTooLong(LimitReached):
    outcome = "timed out (idle)"


class Kicked(LimitReached):
    outcome = "was kicked by the sysop"


class CallClock:
    """Times are the event loop's, which a change to the wall clock does not move."""

    def __init__(
        self,
        settings: Settings,
        ends_at: float | None,
        may_idle: bool,
        began_at: float = 0.0,
        sign_in_limit: SignInLimit | None = None,
    ) -> None:
        self._sign_in_limit = sign_in_limit
        self._ends_at, self._began_at = ends_at, began_at
        self._carried_at, self._idle_since = -math.inf, 0.0
        self._may_idle = may_idle
        self._take_limits(settings)

    def follow(self, settings: Settings, now: float, last_key_at: float) -> None:
        """A caller who has already idled past a new limit still gets the whole of its warning."""
        before = self._idle_limit
        self._take_limits(settings)
        if self._idle_limit not in (0, before) and now - self._last_stirred(last_key_at) > self._idle_warning:
            self._carried_at, self._idle_since = now, now - self._idle_warning

    def _take_limits(self, settings: Settings) -> None:
        self._warning_minutes = settings.time_warning_minutes
        self._idle_limit = 0 if self._may_idle else settings.idle_minutes * 60
        self._idle_warning = max(self._idle_limit - 60, self._idle_limit / 2)

    def carry_on(self, now: float, seconds_on: float, seconds_idle: float) -> None:
        """Start where a call that was cut off stopped, so that reconnecting gains no time."""
        self._began_at -= seconds_on
        if self._ends_at is not None:
            self._ends_at -= seconds_on
        self._carried_at, self._idle_since = now, now - seconds_idle

    def spent(self, now: float, last_key_at: float) -> tuple[float, float]:
        """The seconds on, and the seconds idle."""
        return now - self._began_at, now - self._last_stirred(last_key_at)

    def minutes_left(self, now: float) -> int | None:
        if self._ends_at is None:
            return None
        return max(math.ceil((self._ends_at - now) / 60), 0)

    def warning(self, now: float, last_key_at: float) -> Words:
        """What the caller should be told now. Raises HangUp once a limit is reached."""
        minutes, idle = self.minutes_left(now), now - self._last_stirred(last_key_at)
        if minutes == 0:
            raise TimeIsUp("Your time is up.")
        if self._idle_limit and idle >= self._idle_limit:
            raise IdleTooLong("You were idle too long.")
        if warning := self._sign_in_warning(now, last_key_at):
            return warning
        if self._idle_limit and idle >= self._idle_warning:
            return _STILL_THERE
        if minutes is not None and minutes <= self._warning_minutes:
            return f"Time is short: {counted(minutes, 'minute')} left."
        return ""

    def next_change(self, now: float, last_key_at: float) -> float | None:
        moments, last_key_at = [], self._last_stirred(last_key_at)
        if self._ends_at is not None:
            moments.append(now + (self._ends_at - now) % 60 + 0.01)
        if self._idle_limit:
            warned = now - last_key_at >= self._idle_warning
            moments.append(last_key_at + (self._idle_limit if warned else self._idle_warning))
        if self._sign_in_limit and (moment := self._sign_in_limit.next_change(now)) is not None:
            moments.append(moment)
        return min(moments, default=None)

    def _sign_in_warning(self, now: float, last_key_at: float) -> str:
        """This is also how the server learns of keys, since only the call can tell them from noise."""
        if not self._sign_in_limit:
            return ""
        if last_key_at > self._began_at:
            self._sign_in_limit.note_key(last_key_at)
        return self._sign_in_limit.warning(now)

    def _last_stirred(self, last_key_at: float) -> float:
        return last_key_at if last_key_at > self._carried_at else self._idle_since
