"""Finds the Enter that a line-mode client adds to whatever is typed.

Telnet may say that a client is in line mode, but some agree to character mode and still send lines, and other
transports say nothing. So there are two more signs:

- A read that is one whole line, such as `p` and CR. A macro has several lines in a read.
- A line feed that comes with the keys before it, as from `nc`, unless the client has agreed to character mode.

Neither counts once the caller has been seen to send a key by itself.
"""

import re
from collections import deque
from itertools import takewhile

from door.term.keys.decoder import ENTER, FIRST_ATARI_ENTER, LINE_END, Pasted
from door.term.keys.sequences import BURST_SECONDS

_ONE_LINE = re.compile(rb"[^\r\n]+(\r\n?|\n)")


class LineEnds:
    def __init__(self) -> None:
        self._lag_seconds = BURST_SECONDS  # `nc -C` sends a line's CR LF in a packet of its own
        self._sends_single_keys = self._has_sent_a_line = False
        self._unended_at: float | None = None  # when the last key came, unless that was Enter

    def expect_no_lag(self) -> None:
        """The terminal has answered a question without waiting for Enter, so it is not behind `nc -C`."""
        self._lag_seconds = 0

    def expect_single_keys(self) -> None:
        self._sends_single_keys = True

    def note_read(self, text: bytes) -> None:
        """Call it for every read, even those that are gathered before the first screen."""
        if _ONE_LINE.fullmatch(text):
            self._has_sent_a_line = True

    def mark(self, keys: list[str], now: float, *, line_mode: bool | None, has_line_feed: bool) -> list[str]:
        """One read's keys, with LINE_END for each Enter that only sent its line."""
        if keys and self._unended_at is not None and (keys[0] != ENTER or now - self._unended_at > self._lag_seconds):
            self._sends_single_keys = True
        if line_mode is None:
            line_mode = has_line_feed and not self._sends_single_keys
        sends_whole_lines = self._has_sent_a_line and not self._sends_single_keys
        marked: list[str] = []
        for key in keys:
            follows_text = key == ENTER and self._unended_at is not None
            came_with_it = bool(marked)
            only_sent_line = follows_text and (line_mode or (sends_whole_lines and came_with_it))
            marked.append(LINE_END if only_sent_line else key)
            self._unended_at = None if key in (ENTER, FIRST_ATARI_ENTER) else now
        return marked


def take_word(keys: deque[str]) -> str:
    """If the next line is a word such as `split`, remove it and return it: its letters are not keys. Otherwise ""."""
    if LINE_END not in keys:
        return ""
    line = list(takewhile(lambda key: len(key) == 1 and not isinstance(key, Pasted), keys))
    is_line = len(line) < len(keys) and keys[len(line)] == LINE_END
    word = "".join(line).strip().lower()
    if not (is_line and word[:1].isalpha() and len(set(filter(str.isalpha, word))) > 1):
        return ""
    for _ in range(len(line) + 1):
        keys.popleft()
    return word
