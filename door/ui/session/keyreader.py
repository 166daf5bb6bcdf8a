"""Which of the keys that are waiting answers a prompt."""

from typing import NamedTuple

from door.term.browser import Tap
from door.term.keys import ATARI_RUB_OUT, BACKSPACE, ENTER, FIRST_ATARI_ENTER, LINE_END, REDRAW, TAB, Pasted, WholeLine
from door.term.keys.linemode import take_word
from door.term.terminal import Terminal
from door.ui.describe.choices import HELP, SOUND, STATUS
from door.ui.describe.prompt import Prompt
from door.ui.display.narrator import Narrator

EVERYWHERE = (HELP.key, SOUND.key, STATUS.key)  # outside a text field
_HARMLESS = (SOUND.key, SOUND.key.upper(), STATUS.key, REDRAW)


class Reading(NamedTuple):
    key: str  # "" if none of them does anything here
    passed_over: list[str]  # the keys before it, which did nothing here
    was_wrong: bool  # whether the caller should hear of that


class KeyReader:
    def __init__(self, terminal: Terminal, narrator: Narrator) -> None:
        self._terminal = terminal
        self._narrator = narrator
        self._last_key_was_text = False
        self._keys_of_line = 0

    @property
    def is_in_a_line(self) -> bool:
        """The next keys came together from a browser's field, and so need not be shown one by one."""
        return bool(self._keys_of_line and self._terminal.keys)

    def take(self, prompt: Prompt) -> Reading:
        passed_over: list[str] = []
        was_wrong = False
        keys = self._terminal.keys
        while keys:
            self._keys_of_line = max(self._keys_of_line - 1, 0)
            if isinstance(keys[0], (WholeLine, Tap)):
                typed = self._narrator.unpack(keys.popleft(), prompt)
                keys.extendleft(reversed(typed))
                self._keys_of_line = len(typed)
                continue
            if not prompt.takes_text and (word := take_word(keys)):
                key = prompt.key_for(word)
                was_wrong = was_wrong or not key
            else:
                key = self._meaning(keys.popleft(), prompt)
            if not key:
                continue
            if key != REDRAW and (key in EVERYWHERE or prompt.choice_for(key)):
                return Reading(key, passed_over, was_wrong=False)
            passed_over.append(key)
            was_wrong = was_wrong or key.isascii()
        return Reading("", passed_over, was_wrong)

    def drop_typed_ahead(self, stop_at: str) -> None:
        """Sound, status, redraw and a run of taps stay, and so does everything from `stop_at` on."""
        self._keys_of_line = 0
        if not self._terminal.keys:
            return
        keys = list(self._terminal.keys)
        cut = keys.index(stop_at) if stop_at in keys else len(keys)
        self._terminal.keys.clear()
        self._terminal.keys.extend([key for key in keys[:cut] if _is_harmless(key)] + keys[cut:])

    def _meaning(self, key: str, prompt: Prompt) -> str:
        """The key as this prompt takes it, or "" if it is no key here."""
        after_text = self._last_key_was_text
        self._last_key_was_text = prompt.takes_text and key not in (LINE_END, TAB)
        if key == LINE_END:  # it finishes what its own line typed, and not a field that the line only opened
            has_typed = after_text if prompt.takes_text else bool(prompt.typed)
            return ENTER if has_typed else ""
        if key == TAB and (isinstance(key, Pasted) or not prompt.offers_plain):
            return ""
        if prompt.takes_text:
            return key
        if isinstance(key, Pasted):
            return ""
        if key == ATARI_RUB_OUT and self._terminal.plain:
            return BACKSPACE
        if key == FIRST_ATARI_ENTER:
            return ENTER
        return key.lower()


def _is_harmless(key: str) -> bool:
    return key in _HARMLESS or (isinstance(key, Tap) and key.repeats)
