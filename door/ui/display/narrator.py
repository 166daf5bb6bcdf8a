"""The game as plain text, which is often read aloud: what is said, and what need not be said again."""

from collections.abc import Callable

from door.term.keys.sequences import BURST_SECONDS
from door.term.terminal import Terminal
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Words
from door.ui.display.audience import Audience
from door.ui.widgets.promptrow import plain_lines
from door.ui.widgets.screen import Screen

_WRONG_KEYS_ANSWERED = 3  # in a row; more than that is noise on the line


class Narrator:
    """Says nothing to a terminal with ANSI."""

    def __init__(self, terminal: Terminal, now: Callable[[], float], audience: Callable[[], Audience]) -> None:
        self._audience = audience
        self._terminal, self._now = terminal, now
        self._screen: Screen | None = None
        self._told = False
        self._preface: tuple[str, ...] = ()
        self._asked: list[str] | None = None
        self._asked_at = 0.0
        self._cursor_line = ""
        self._heard: set[str] = set()  # choices that a terse prompt can now give by key alone
        self._wrong_keys, self._wrong_key_at = 0, 0.0

    @property
    def terse(self) -> bool:
        return self._audience().is_terse

    def turn_to(self, screen: Screen | None) -> None:
        self._screen, self._told = screen, False

    def retell(self) -> None:
        self._told = False

    def preface(self, *paragraphs: str) -> None:
        """Tell the screen again, after these words."""
        self._preface, self._told = paragraphs, False

    def say(self, *paragraphs: Words) -> None:
        if not self._terminal.hears_words:
            return
        if self._screen and not self._told:
            self._told, self._asked = True, None
            self._terminal.say(*self._preface, "", *self._audience().sentences(self._screen.tell()))
            self._preface = ()
        self._terminal.say(*self._audience().sentences(paragraphs))

    def ask(self, prompt: Prompt) -> None:
        self.say()
        if (lines := _spelled_out(prompt)) != self._asked:
            self._asked, self._asked_at = lines, self._now()
            self._cursor_line = "> "
            if self.terse:
                lines = self._briefly(prompt)
            self._terminal.say(*lines)
        self._terminal.prompt(self._cursor_line if prompt.typed is None else f"{prompt.lead} {prompt.typed}")

    def carry_on(self, prompt: Prompt) -> None:
        """The screen is being shown with no question asked."""
        self.say()

    def echo(self, key: str, prompt: Prompt) -> None:
        self._wrong_keys = 0
        if self._terminal.plain and prompt.typed is None:
            self._terminal.prompt(self._cursor_line + (key.upper() if len(key) == 1 else ""))
            self._asked = None

    def answer_wrong_key(self, prompt: Prompt) -> None:
        """Once for a burst of them, and not for one that was typed before the prompt was given."""
        pressed_at = self._terminal.last_key_at
        is_alone, self._wrong_key_at = pressed_at - self._wrong_key_at > BURST_SECONDS, pressed_at
        if is_alone and pressed_at >= self._asked_at and self._wrong_keys < _WRONG_KEYS_ANSWERED:
            self._wrong_keys += 1
            self._say_wrong_key(prompt)

    def unpack(self, queued: str, prompt: Prompt) -> list[str]:
        """The keys for a tap or for a line from an input field, which only a browser has."""
        return []

    def _say_wrong_key(self, prompt: Prompt) -> None:
        words = "Wrong key." if self.terse else "That key does nothing here. These do:"
        self.say(words, *_spelled_out(prompt._replace(lead="")))

    def _briefly(self, prompt: Prompt) -> list[str]:
        """A choice is spelled out the first time. After that its key is enough, on the cursor's line."""
        choices = prompt.drawn + prompt.listed
        if not self._heard.issuperset(map(str, choices)):
            self._heard.update(map(str, choices))
            return _spelled_out(prompt._replace(corner=()))
        self._cursor_line = " ".join(choice.key_name for choice in choices) + "> "
        return [str(prompt.lead)] if prompt.lead and prompt.typed is None else []


def _spelled_out(prompt: Prompt) -> list[str]:
    """What is said once, before the line that the cursor waits on."""
    lead = str(prompt.lead) if prompt.typed is None else ""
    return plain_lines(lead, prompt.drawn + prompt.listed + prompt.corner)
