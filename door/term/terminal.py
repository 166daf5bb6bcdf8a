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
from door.term.keys.sequences import BURST_SECONDS
from door.term.metronome import Metronome
from door.term.probe import OnLateAnswer, Question
from door.term.window import Window

PLAIN_WIDTH = 39  # fits a 40-column screen that wraps at once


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
        self._question: Question | None = None  # the last that was asked
        self._probe_replies: list[Reply] = []
        self._claims = probe.Claims()
        self._has_probed = self._wants_rgb = self._has_left = False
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
        """Fill in `abilities`, once. A terminal known to lack ANSI is sent nothing.

        An answer that comes after the wait changes them then, and is reported as a resize is.
        """
        if ansi_claimed is False or self._has_probed:
            return
        self._has_probed, self._wants_rgb = True, wants_rgb
        self._claims = probe.Claims(ansi_claimed, rgb_claimed)
        words = first_words.encode() + b"\r\n"
        if self._prompt:
            words = b"\r\n" + words
        self._prompt = "probe"  # last words, if they come now, need a line of their own
        replies = await self._ask(words + probe.PROBE, probe.POSITIONS_IN_PROBE, self._on_late_probe_answer)
        self.window.follow(probe.size_from(probe.after_glyphs(replies), self.window.reported))
        self._learn_abilities(replies)
        if self._should_ask_about_rgb():
            self._learn_abilities(replies + await self._ask(probe.RGB_PROBE, 1, self._take_late_rgb_answer))
        self._line.send(painter.CLEAR if self.abilities.ansi else b"\r\n")
        self._prompt = ""

    def configure(self, plain: bool, encoding: Encoding, *, thrifty: bool = False, unsure: bool = False) -> None:
        """The first call comes just before the first screen, and no key is read until then."""
        typed_in = encoding.charset if self.abilities.ansi else "utf8"  # nothing says CP437
        self._keyboard.decoder.use_charset(typed_in, home_computers=plain)
        self._keyboard.open(name_is_next=self._name_is_first)
        if plain != self.plain:
            if plain:
                self._line.send(painter.CLEAR + painter.SHOW_CURSOR)
            self._prompt = ""
        if (plain, encoding, unsure) != (self.plain, self.encoding, self._painter.is_unsure):
            self._painter = painter.Painter(encoding, self.window.size.origin)
        self.plain, self._painter.is_thrifty, self._painter.is_unsure = plain, thrifty, unsure

    async def measure_window(self) -> None:
        """Ask for its size again, since many a BBS passes no resize on."""
        if self.abilities.has_answered:
            line_end = b"\r\n" if self.plain else b""
            self._take_size(await self._ask(probe.SIZE_PROBE + line_end, 1, self._take_size))

    async def wait_until_drawn(self, patience: float) -> bool:
        """Until the terminal says that it has shown all that was sent. False if it cannot say, or does not."""
        if self.plain or not self.abilities.has_answered:
            return False
        return bool(probe.positions(await self._ask(probe.POSITION_PROBE, 1, patience=patience)))

    def paint(self, frame: Frame) -> None:
        if not self.plain and (changes := self._painter.paint(frame)):
            self._line.send(changes)

    def forget_screen(self) -> None:
        self._painter.forget()

    def say(self, *paragraphs: str) -> None:
        """Scroll text past, below any prompt that was showing."""
        if self.plain and paragraphs:
            lines = [line for paragraph in paragraphs for line in wrapped(paragraph)]
            if self._prompt:
                lines.insert(0, "")
            self._line.send("\r\n".join([*lines, ""]).encode())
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
        self._has_left = True
        self.window.stop_following()
        if not self.plain:
            last_row = painter.move_to(0, self._painter.origin[1] + HEIGHT - 1)
            erase = b"\x1b[J" if self.encoding.rgb else b"\x1b[K"  # the rows below have our black, not the theme's
            if last_words:
                erase += b"\r\n"
            self._line.send(painter.RESET + last_row + erase + painter.SHOW_CURSOR)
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

    async def _ask(
        self, text: bytes, positions: int, on_late_answer: OnLateAnswer | None = None, patience: float | None = None
    ) -> list[Reply]:
        """The replies that come in time, up to so many cursor positions."""
        question = self._send_question(text, positions)
        deadline = self._loop.time() + (patience or probe.PROBE_SECONDS)
        while not question.is_answered and self._loop.time() < deadline:
            await self.wait_until(deadline)
        question.on_late_answer = on_late_answer
        return list(question.replies)

    def _send_question(self, text: bytes, positions: int) -> Question:
        self._question = Question(positions)
        self._line.send(text)
        return self._question

    def _on_reply(self, reply: Reply) -> None:
        if self._question and not self._has_left:
            self._question.take(reply)
            self.wake()

    def _learn_abilities(self, replies: list[Reply]) -> None:
        self._probe_replies = replies
        self.abilities = probe.abilities_from(replies, self._claims.ansi, self._line.terminal_type(), self._claims.rgb)

    def _should_ask_about_rgb(self) -> bool:
        # A terminal that still owes part of the probe's answer is asked when that comes.
        is_probe_answered = len(probe.positions(self._probe_replies)) >= probe.POSITIONS_IN_PROBE
        is_wanted = self._wants_rgb and not self.abilities.rgb
        return is_probe_answered and is_wanted and probe.may_be_asked_about_rgb(self._probe_replies)

    def _on_late_probe_answer(self, replies: list[Reply]) -> None:
        """Behind `nc`, the answer waits for the caller's first Enter. Pictures are of no use to such a caller."""
        if self.abilities.ansi or self._line.in_line_mode() is False:
            self._take_late_probe_answer(replies)
        else:
            self._loop.call_later(BURST_SECONDS, self._take_unless_in_a_line, replies, self._loop.time())

    def _take_unless_in_a_line(self, replies: list[Reply], answered_at: float) -> None:
        came_in_a_line = self._keyboard.last_line_feed_at > answered_at - BURST_SECONDS
        if not (came_in_a_line or self._has_left):
            self._take_late_probe_answer(replies)

    def _take_late_probe_answer(self, replies: list[Reply]) -> None:
        self._learn_abilities(replies)
        self._take_size(probe.after_glyphs(replies))
        if not self.plain and self._should_ask_about_rgb():
            self._send_question(probe.RGB_PROBE, 1).on_late_answer = self._take_late_rgb_answer

    def _take_late_rgb_answer(self, replies: list[Reply]) -> None:
        self._learn_abilities(self._probe_replies + replies)
        if self.abilities.rgb:
            self._follow_resize()

    def _take_size(self, replies: list[Reply]) -> None:
        self.window.follow(probe.size_from(replies, self.window.reported) or self.window.size)
        self._follow_resize()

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
