"""One caller's terminal: frames or lines out, keys in."""

import asyncio
import textwrap
from collections.abc import Callable

from door.call import HangUp, Line
from door.term import painter, probe
from door.term.cells import HEIGHT, Frame
from door.term.charset import Encoding, to_ascii
from door.term.keys import LINE_END, Reply
from door.term.keys.keyboard import Keyboard
from door.term.metronome import Metronome
from door.term.window import Window

PLAIN_WIDTH = 39  # fits a 40-column screen that wraps at once
_MAX_REPLIES = 8


class Terminal:
    """In plain mode `paint` does nothing, and otherwise `say` and `prompt` do nothing."""

    is_browser = False

    def __init__(self, line: Line, on_resized: Callable[[], None], *, name_is_first: bool = False) -> None:
        self.abilities = probe.Abilities()
        self.plain = True
        self._keyboard = Keyboard(line, self.wake, self._on_reply)
        self.keys = self._keyboard.keys
        self.window = Window(self._follow_resize)
        self._line, self._on_resized, self._name_is_first = line, on_resized, name_is_first
        self._loop = asyncio.get_running_loop()
        self._painter = painter.Painter(Encoding())
        self._ending: HangUp | None = None
        self._woken: asyncio.Future[None] | None = None
        self._prompt = ""
        self._replies: list[Reply] = []
        self._has_probed = False
        line.watch_window(self.window.report)
        line.listen(self._keyboard.receive, self.hang_up, self.leave)

    @property
    def last_key_at(self) -> float:
        return self._keyboard.last_key_at

    @property
    def has_keys(self) -> bool:
        """Whether the caller has typed ahead, as the end of a line is not."""
        return self.keys.count(LINE_END) < len(self.keys)

    @property
    def hears_words(self) -> bool:
        """Whether `say` does anything."""
        return self.plain

    @property
    def encoding(self) -> Encoding:
        return self._painter.encoding

    async def detect(
        self, first_words: str, ansi_claimed: bool | None, rgb_claimed: bool | None, *, wants_rgb: bool
    ) -> None:
        """Fill in `abilities`, once. A terminal known to lack ANSI is sent nothing."""
        if ansi_claimed is False or self._has_probed:
            return
        self._has_probed = True
        words = b"\r\n" * bool(self._prompt) + first_words.encode() + b"\r\n"
        self._prompt = "probe"  # last words, if they come now, need a line of their own
        replies = await self._ask(words + probe.PROBE, probe.POSITIONS_IN_PROBE)
        self.window.follow(probe.size_from(probe.after_glyphs(replies), self.window.reported))
        self.abilities = probe.abilities_from(replies, ansi_claimed, self._line.terminal_type(), rgb_claimed)
        if wants_rgb and not self.abilities.rgb and probe.may_be_asked_about_rgb(replies):
            replies += await self._ask(probe.RGB_PROBE, 1)
            self.abilities = probe.abilities_from(replies, ansi_claimed, self._line.terminal_type(), rgb_claimed)
        self._line.send(painter.CLEAR if self.abilities.ansi else b"\r\n")
        self._prompt = ""

    def configure(self, plain: bool, encoding: Encoding, *, thrifty: bool = False, unsure: bool = False) -> None:
        """The first call comes just before the first screen, and no key is read until then."""
        typed_in = encoding.charset if self.abilities.ansi else "utf8"  # nothing says CP437
        self._keyboard.decoder.use_charset(typed_in, home_computers=plain)
        self._keyboard.open(name_is_next=self._name_is_first)
        if plain != self.plain:
            self._line.send((painter.CLEAR + painter.SHOW_CURSOR) * plain)
            self._prompt = ""
        if (plain, encoding, unsure) != (self.plain, self.encoding, self._painter.is_unsure):
            self._painter = painter.Painter(encoding, self.window.size.origin)
        self.plain, self._painter.is_thrifty, self._painter.is_unsure = plain, thrifty, unsure

    async def measure_window(self) -> None:
        """Ask for its size again, since many a BBS passes no resize on."""
        if self.abilities.has_answered:
            self._replies = []  # any that nobody asked for
            replies = await self._ask(probe.SIZE_PROBE + b"\r\n" * self.plain, 1)
            self.window.follow(probe.size_from(replies, self.window.reported) or self.window.size)
            self._follow_resize()

    async def wait_until_drawn(self, patience: float) -> bool:
        """Until the terminal says that it has shown all that was sent. False if it cannot say, or does not."""
        if self.plain or not self.abilities.has_answered:
            return False
        self._replies = []  # any that nobody asked for
        return bool(probe.positions(await self._ask(probe.POSITION_PROBE, 1, patience)))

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
        self.window.stop_following()
        if not self.plain:
            last_row = painter.move_to(0, self._painter.origin[1] + HEIGHT - 1)
            erase = b"\x1b[J" if self.encoding.rgb else b"\x1b[K"  # the rows below have our black, not the theme's
            self._line.send(painter.RESET + last_row + erase + b"\r\n" * bool(last_words) + painter.SHOW_CURSOR)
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

    async def wait_for_tick(self, metronome: Metronome, tick: float) -> None:
        """The same, for a step of an animation."""
        self.check_line()
        self._woken = self._loop.create_future()
        metronome.finish_at(tick, self._woken)
        await self._woken
        self.check_line()

    def wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    def check_line(self) -> None:
        if self._ending:
            raise self._ending.with_traceback(None)

    async def _ask(self, question: bytes, positions: int, patience: float | None = None) -> list[Reply]:
        """The replies that come, up to so many cursor positions."""
        self._line.send(question)
        deadline = self._loop.time() + (patience or probe.PROBE_SECONDS)
        while len(probe.positions(self._replies)) < positions and self._loop.time() < deadline:
            await self.wait_until(deadline)
        replies, self._replies = self._replies, []
        return replies

    def _on_reply(self, reply: Reply) -> None:
        if len(self._replies) < _MAX_REPLIES:
            self._replies.append(reply)
            self.wake()

    def _follow_resize(self) -> None:
        self._painter.origin = self.window.size.origin
        self.forget_screen()
        self._on_resized()
        self.wake()

    def hang_up(self, last_words: str) -> None:
        self.end(HangUp(last_words))

    def end(self, ending: HangUp) -> None:
        """The call's present wait, or its next, raises this."""
        self._ending = self._ending or ending
        self.wake()


def wrapped(paragraph: str, width: int = PLAIN_WIDTH) -> list[str]:
    return textwrap.wrap(to_ascii(paragraph), width, break_on_hyphens=False) or [""]
