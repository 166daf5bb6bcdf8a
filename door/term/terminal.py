"""One caller's terminal: frames or lines out, keys in."""

import asyncio
import textwrap
from collections import deque
from contextlib import suppress

from door.call import HangUp, Line
from door.term import painter, probe
from door.term.cells import HEIGHT, Frame
from door.term.charset import Encoding, to_ascii
from door.term.keys import HOLD_SECONDS, KeyDecoder, Reply

PLAIN_WIDTH = 39  # fits a 40-column screen that wraps at once
_MAX_TYPED_AHEAD = 512


class Terminal:
    """In plain mode `paint` does nothing, and otherwise `say` and `prompt` do nothing."""

    def __init__(self, line: Line) -> None:
        self.abilities = probe.Abilities()
        self.plain = True
        self.keys: deque[str] = deque()
        self._line = line
        self._loop = asyncio.get_running_loop()
        self.last_key_at = self._loop.time()
        self._decoder = KeyDecoder()
        self._painter = painter.Painter(Encoding())
        self._replies: list[Reply] | None = None  # a list only while probing
        self._last_words: str | None = None
        self._woken: asyncio.Future[None] | None = None
        self._prompt = ""
        line.listen(self._on_bytes, self._on_hang_up)

    @property
    def encoding(self) -> Encoding:
        return self._painter.encoding

    async def detect(self, ansi_claimed: bool | None) -> None:
        """Fill in `abilities`. A terminal known to lack ANSI is sent nothing."""
        if ansi_claimed is False:
            return
        self._replies = []
        self._line.send(probe.PROBE)
        deadline = self._loop.time() + probe.PROBE_SECONDS
        while not probe.is_complete(self._replies) and self._loop.time() < deadline:
            await self.wait_until(deadline)
        self.abilities = probe.abilities_from(self._replies, ansi_claimed, self._line.terminal_type())
        self._replies = None
        self._line.send(painter.CLEAR if self.abilities.ansi else b"\r\n")

    def configure(self, plain: bool, encoding: Encoding) -> None:
        self._decoder.use_charset(encoding.charset if self.abilities.ansi else "utf8")  # nothing says CP437
        if (plain, encoding) == (self.plain, self.encoding):
            return
        if plain and not self.plain:
            self._line.send(painter.CLEAR + painter.SHOW_CURSOR)
        self.plain, self._prompt = plain, ""
        self._painter = painter.Painter(encoding)

    def paint(self, frame: Frame) -> None:
        if not self.plain and (changes := self._painter.paint(frame)):
            self._line.send(changes)

    def forget_screen(self) -> None:
        self._painter.forget()

    def say(self, *paragraphs: str) -> None:
        """Scroll text past, below any prompt that was showing."""
        if self.plain and paragraphs:
            lines = [line for paragraph in paragraphs for line in wrapped(paragraph)]
            self._line.send("\r\n".join([""] * bool(self._prompt) + [*lines, ""]).encode())
            self._prompt = ""

    def prompt(self, text: str) -> None:
        """Show the line that the cursor waits on. Typing and rubbing out cost only the difference."""
        text = to_ascii(text)
        if not self.plain or text == self._prompt:
            return
        if text.startswith(self._prompt):
            start, out = len(self._prompt), ""
        elif self._prompt[:-1] == text and (len(text) % PLAIN_WIDTH or not text):
            start, out = len(text), "\b \b"
        else:
            start, out = 0, "\r\n"
        out += "".join(("\r\n" if at and not at % PLAIN_WIDTH else "") + text[at] for at in range(start, len(text)))
        self._prompt = text
        self._line.send(out.encode())

    def play(self, tune: str) -> None:
        """Play a BASIC PLAY string in the background, if this terminal said that it can."""
        if self.abilities.music and not self.plain:
            self._line.send(b"\x1b[|MB" + tune.encode() + b"\x0e")

    def ring(self) -> None:
        self._line.send(b"\a")

    def leave(self, last_words: str = "") -> None:
        """Hand the screen back with plain colours and the cursor below what we drew."""
        if not self.plain:
            below = b"\x1b[K\r\n" if last_words else b"\x1b[K"
            self._line.send(painter.RESET + painter.move_to(0, HEIGHT - 1) + below + painter.SHOW_CURSOR)
            self.plain = True
        if last_words or self._prompt:
            self.say(last_words)

    async def wait_until(self, deadline: float | None) -> None:
        """Sleep until input, `wake` or the deadline. Raises HangUp once the caller is gone."""
        self.check_line()
        self._woken = self._loop.create_future()
        timer = None if deadline is None else self._loop.call_at(deadline, self.wake)
        try:
            await self._woken
        finally:
            if timer:
                timer.cancel()
        self.check_line()

    def wake(self) -> None:
        if self._woken:
            with suppress(asyncio.InvalidStateError):
                self._woken.set_result(None)

    def check_line(self) -> None:
        if self._last_words is not None:
            raise HangUp(self._last_words)

    def _on_bytes(self, data: bytes) -> None:
        self._take(self._decoder.feed(data, self._loop.time()))
        if self._decoder.holding:
            self._loop.call_later(HOLD_SECONDS, lambda: self._take(self._decoder.release(self._loop.time())))

    def _take(self, inputs: list[str | Reply]) -> None:
        for item in inputs:
            if isinstance(item, str):
                self.last_key_at = self._loop.time()
                if len(self.keys) < _MAX_TYPED_AHEAD:
                    self.keys.append(item)
            elif self._replies is not None and len(self._replies) < 8:
                self._replies.append(item)
        if inputs:
            self.wake()

    def _on_hang_up(self, last_words: str) -> None:
        if self._last_words is None:
            self._last_words = last_words
        self.wake()


def wrapped(paragraph: str, width: int = PLAIN_WIDTH) -> list[str]:
    return textwrap.wrap(to_ascii(paragraph), width, break_on_hyphens=False) or [""]
