"""A web page in the place of a terminal: messages out, keys and whole lines in."""

from collections.abc import Callable, Iterable

from door.call import Browser, Line, plain_text
from door.term.cells import WIDTH, Frame
from door.term.charset import Encoding
from door.term.differences import changed_runs
from door.term.probe import Abilities
from door.term.terminal import Terminal

_COLUMNS = 80  # of a whole screen, whose last column is never drawn on


class Tap(str):
    """A key that was tapped, waiting among the others."""

    prompt: int  # the number of the one that it was made on
    repeats: bool  # it is one of a run, of which none may be lost


class BrowserTerminal(Terminal):
    """Our own page draws every glyph, so it is asked nothing. It is told the words beside the pictures."""

    is_browser = True

    def __init__(
        self, line: Line, browser: Browser, on_resized: Callable[[], None], *, name_is_first: bool = False
    ) -> None:
        super().__init__(line, on_resized, name_is_first=name_is_first)
        browser.on_resize(self._follow_resize)
        self.abilities = Abilities(ansi=True, charset="utf8", suit_bytes=True, music=True)
        self._keyboard.line_ends.expect_single_keys()
        self.browser = browser
        self.shown: Frame | None = None
        self._is_configured = False

    @property
    def hears_words(self) -> bool:
        return True

    def put(self, key: str) -> None:
        """Queue a tap or a line as one key, so that it keeps its place among the others."""
        self._keyboard.put(key)

    async def detect(
        self, first_words: str, ansi_claimed: bool | None, rgb_claimed: bool | None, *, wants_rgb: bool
    ) -> None:
        pass

    def configure(self, plain: bool, encoding: Encoding, *, thrifty: bool = False, unsure: bool = False) -> None:
        self._keyboard.decoder.use_charset("utf8")
        self._keyboard.open(name_is_next=self._name_is_first)
        self._painter.encoding = encoding
        if plain != self.plain or not self._is_configured:
            self.browser.send({"type": "display", "plain": plain})
            self.forget_screen()
        self.plain, self._is_configured = plain, True

    async def measure_window(self) -> None:
        pass

    async def wait_until_drawn(self, patience: float) -> bool:
        return False

    def paint(self, frame: Frame) -> None:
        if self.plain:
            return
        before, self.shown = self.shown, frame
        if before and before.whole != frame.whole:
            before = None
        runs = changed_runs(before, frame)
        if runs or before is None or before.cursor != frame.cursor:
            cursor = frame.cursor and frame.cursor[::-1]
            message: dict[str, object] = {"type": "cells", "clear": before is None, "runs": runs, "cursor": cursor}
            if before is None:
                message["size"] = (_COLUMNS if frame.width == WIDTH else frame.width), frame.height
            self.browser.send(message)

    def forget_screen(self) -> None:
        self.shown = None

    def say(self, *paragraphs: str) -> None:
        if lines := spoken(paragraphs):
            self.browser.send({"type": "say", "lines": lines})

    def prompt(self, text: str) -> None:
        pass

    def play(self, tune: str) -> None:
        self.browser.send({"type": "tune", "play": tune})

    def ring(self) -> None:
        self.browser.send({"type": "bell"})

    def leave(self, last_words: str = "") -> None:
        self.browser.send({"type": "bye", "words": last_words, "retry": False})


def spoken(paragraphs: Iterable[str]) -> list[str]:
    """Without the blank lines and the padding that lay them out on a terminal."""
    return [words for paragraph in paragraphs if (words := plain_text(paragraph))]
