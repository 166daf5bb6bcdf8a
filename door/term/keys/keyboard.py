"""What one caller has typed and the game has not yet read."""

import asyncio
import math
from collections import deque
from collections.abc import Callable

from door.call import Line
from door.term.keys.decoder import REPLY_FINALS, KeyDecoder, Reply
from door.term.keys.linemode import LineEnds
from door.term.keys.noise import without_noise
from door.term.keys.sequences import Token

_MAX_TYPED_AHEAD = 512
_MAX_EARLY_BYTES = 4096


class Keyboard:
    """Until `open`, text is only kept: its character set is not known yet, and it may be noise."""

    def __init__(self, line: Line, on_input: Callable[[], None], on_reply: Callable[[Reply], None]) -> None:
        self.keys: deque[str] = deque()
        self.decoder = KeyDecoder()
        self._line, self._on_input, self._on_reply = line, on_input, on_reply
        self._has_replied = False
        self._loop = asyncio.get_running_loop()
        self.last_key_at = self._loop.time()
        self.last_line_feed_at = -math.inf
        self.line_ends = LineEnds()
        self._early: bytes | None = b""
        self._typed_singly = True
        self._release: asyncio.TimerHandle | None = None

    def open(self, *, name_is_next: bool) -> None:
        """The first screen is about to be shown."""
        if self._early is None:
            return
        self._keep(self.decoder.held_tokens())
        early, self._early = self._early, None
        text = without_noise(early, name_is_next=name_is_next, typed_singly=self._typed_singly)
        if early and not text:  # noise may have stopped in the middle of what looks like a sequence
            self.decoder.forget_unfinished()
        if self._has_replied:
            self.line_ends.expect_no_lag()
        now = self._loop.time()
        self._take(self.decoder.keys((bytes([byte]) for byte in text), now), now, has_line_feed=b"\n" in text)

    def receive(self, data: bytes) -> None:
        now = self._loop.time()
        tokens = self.decoder.tokens(data, now)
        self.line_ends.note_read(_text_of(tokens))
        has_line_feed = b"\n" in data
        if has_line_feed:
            self.last_line_feed_at = now
        if self._early is None:
            self._take(self.decoder.keys(tokens, now), now, has_line_feed=has_line_feed)
        else:
            self._keep(tokens)

    def put(self, key: str) -> None:
        """Queue a key that did not come as bytes."""
        if len(self.keys) < _MAX_TYPED_AHEAD:
            self.keys.append(key)
        self.last_key_at = self._loop.time()
        self._on_input()

    def _keep(self, tokens: list[Token]) -> None:
        text = _text_of(tokens)
        self._early = ((self._early or b"") + text)[:_MAX_EARLY_BYTES]
        self._typed_singly &= len(text.decode(errors="replace")) <= 1
        for token in tokens:
            if not isinstance(token, bytes) and token.final in REPLY_FINALS:
                self._has_replied = True
                self._on_reply(Reply(*token))

    def _take(self, inputs: list[str | Reply], now: float, *, has_line_feed: bool = False) -> None:
        keys = []
        for item in inputs:
            if isinstance(item, str):
                keys.append(item)
            else:
                self._on_reply(item)
        if keys:
            keys = self.line_ends.mark(keys, now, line_mode=self._line.in_line_mode(), has_line_feed=has_line_feed)
            self.keys.extend(keys[: max(_MAX_TYPED_AHEAD - len(self.keys), 0)])
            self.last_key_at = now
            self._on_input()
        if self._release:
            self._release.cancel()
            self._release = None
        if (due := self.decoder.release_at) is not None:
            self._release = self._loop.call_at(due, self._release_held, due)

    def _release_held(self, due: float) -> None:
        self._take(self.decoder.release(due), due)


def _text_of(tokens: list[Token]) -> bytes:
    return b"".join(token for token in tokens if isinstance(token, bytes))
