"""One caller's terminal: frames or lines out, keys in."""

import asyncio
import textwrap
from contextlib import suppress

from door.call import HangUp, Line
from door.term import painter, probe
from door.term.cells import HEIGHT, Frame
from door.term.charset import Encoding, to_ascii
from door.term.keys import LINE_END
from door.term.keys.keyboard import Keyboard

PLAIN_WIDTH = 39  # fits a 40-column screen that wraps at once


class Terminal:
    """In plain mode `paint` does nothing, and otherwise `say` and `prompt` do nothing."""

    def __init__(self, line: Line, *, name_is_first: bool = False) -> None:
        self.abilities = probe.Abilities()
        self.plain = True
        self._keyboard = Keyboard(line, self.wake)
        self.keys = self._keyboard.keys
        self._line, self._name_is_first = line, name_is_first
        self._loop = asyncio.get_running_loop()
        self._painter = painter.Painter(Encoding())
        self._last_words: str | None = None
        self._woken: asyncio.Future[None] | None = None
        self._prompt = ""
        line.listen(self._keyboard.receive, self._on_hang_up, self.leave)

    @property
    def last_key_at(self) -> float:
        return self._keyboard.last_key_at

    @property
    def has_keys(self) -> bool:
        """Whether the caller has typed ahead, as the end of a line is not."""
        return any(key != LINE_END for key in self.keys)

    @property
    def encoding(self) -> Encoding:
        return self._painter.encoding

    async def detect(self, ansi_claimed: bool | None) -> None:
        """Fill in `abilities`. A terminal known to lack ANSI is sent nothing."""
        if ansi_claimed is False:
            return
        self._line.send(probe.PROBE)
        self._prompt = "probe"  # last words, if they come now, need a line of their own
        deadline = self._loop.time() + probe.PROBE_SECONDS
        while not probe.is_complete(self._keyboard.replies) and self._loop.time() < deadline:
            await self.wait_until(deadline)
        self.abilities = probe.abilities_from(self._keyboard.replies, ansi_claimed, self._line.terminal_type())
        self._line.send(painter.CLEAR if self.abilities.ansi else b"\r\n")
        self._prompt = ""

    def configure(self, plain: bool, encoding: Encoding) -> None:
        """The first call comes just before the first screen, and no key is read until then."""
        typed_in = encoding.charset if self.abilities.ansi else "utf8"  # nothing says CP437
        self._keyboard.decoder.use_charset(typed_in, home_computers=plain)
        self._keyboard.open(name_is_next=self._name_is_first)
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

    def _on_hang_up(self, last_words: str) -> None:
        if self._last_words is None:
            self._last_words = last_words
        self.wake()


def wrapped(paragraph: str, width: int = PLAIN_WIDTH) -> list[str]:
    return textwrap.wrap(to_ascii(paragraph), width, break_on_hyphens=False) or [""]
