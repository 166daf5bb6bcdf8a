"""Choosing a number of chips: stepping it, or typing it."""

from functools import lru_cache

from door.engine import Rules
from door.term import keys
from door.ui.describe.forms import Field, Kind
from door.ui.widgets.field import edited
from door.ui.widgets.prompt import HELP_AND_QUIT, Prompt

_MORE, _LESS = ("+", "=", keys.UP, keys.RIGHT), ("-", "_", keys.DOWN, keys.LEFT)
_EDITING = (*"0123456789", keys.BACKSPACE, keys.CLEAR)
_UNLISTED = (*_MORE, *_LESS, *_EDITING)
_STEPS = ("[-] Less", "[+] More")
_DIGITS = 8


class Amount:
    def __init__(self, value: int) -> None:
        self.stepped = value
        self._typed = ""

    @property
    def value(self) -> int:
        return int(self._typed) if self._typed else self.stepped

    @property
    def is_being_typed(self) -> bool:
        return bool(self._typed)

    def limit(self, least: int, most: int, rules: Rules) -> None:
        """Keep the stepped value legal. A typed one is left for the table to refuse, with its reason."""
        self._least, self._most, self._step = least, most, rules.bet_step
        self.stepped = max(min(self.stepped - self.stepped % self._step, most), least)

    def prompt(
        self, verb: str, noun: str, extra: tuple[str, ...] = (), corner: tuple[str, ...] = HELP_AND_QUIT
    ) -> Prompt:
        return _prompt(self.stepped, self._typed, verb, noun, extra, corner)

    def press(self, key: str) -> bool:
        """Says whether the key stepped the amount."""
        if key in _EDITING:
            self._typed = edited(self._typed, key, _DIGITS)
        elif key in _MORE + _LESS:
            moved = self.value - self.value % self._step + (self._step if key in _MORE else -self._step)
            self.stepped, self._typed = max(min(moved, self._most), self._least), ""
            return True
        return False

    def go_to_limit(self, is_most: bool) -> None:
        self.stepped, self._typed = self._most if is_most else self._least, ""

    def settle(self, accepted: bool) -> None:
        self.stepped, self._typed = self.value if accepted else self.stepped, ""


@lru_cache(maxsize=64)
def _prompt(stepped: int, typed: str, verb: str, noun: str, extra: tuple[str, ...], corner: tuple[str, ...]) -> Prompt:
    enter, field = f"[Enter] {verb}", Field(Kind.NUMBER, f"{noun}:", _DIGITS, f"{stepped:,}")
    buttons = (enter, *_STEPS, *extra)
    if typed:
        return Prompt((enter,), field.label, corner, _UNLISTED, typed, buttons=buttons, field=field)
    return Prompt((enter, f"[+/-/0-9] {noun}", *extra), "", corner, _UNLISTED, buttons=buttons, field=field)
