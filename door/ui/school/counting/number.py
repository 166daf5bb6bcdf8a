"""Typing a whole number that may be negative."""

from door.term import keys
from door.ui.describe.forms import Field, Kind
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt

_DIGITS = tuple("0123456789")
_MINUS, _PLUS = ("-", "_", "\N{MINUS SIGN}", "\N{EN DASH}"), ("+", "=")
_STEPS = {keys.UP: 1, keys.RIGHT: 1, keys.DOWN: -1, keys.LEFT: -1}
_POINTS = (".", ",")


class NumberField:
    """The sign may come before or after the digits, and the arrows step by one."""

    def __init__(self, label: str, *, signed: bool = True, digits: int = 3) -> None:
        self._label, self._signed, self._most_digits = label, signed, digits
        self._sign = self._digits = self._complaint = ""

    @property
    def prompt(self) -> Prompt:
        choices = ("[0-9] Number", *["[-] Minus"] * self._signed, "[Enter] Answer")
        unlisted = (*_DIGITS, keys.BACKSPACE, keys.CLEAR, *(*_MINUS, *_PLUS, *_STEPS) * self._signed)
        # After a digit a full stop is not the status key, or 1.5 would be taken for 15.
        unlisted += _POINTS * bool(self._digits)
        return Prompt(
            choices,
            self._complaint or self._label,
            unlisted=unlisted,
            typed=self._sign + self._digits,
            buttons=("[Enter] Answer", "[Down] Less", "[Up] More"),
            field=Field(Kind.SIGNED if self._signed else Kind.NUMBER, self._label, self._most_digits + self._signed),
        )

    def press(self, key: str) -> int | None:
        """The number, once Enter has finished one."""
        is_whole = self._digits.isdigit()
        if key == keys.ENTER:
            if is_whole:
                return int(self._sign + self._digits)
            if self._digits:
                self._sign, self._digits, self._complaint = "", "", "A whole number:"
        elif key == keys.BACKSPACE:
            self._sign, self._digits = self._sign if self._digits else "", self._digits[:-1]
        elif key == keys.CLEAR:
            self._sign = self._digits = ""
        elif key in _MINUS + _PLUS:
            self._sign = "-" if key in _MINUS else "+"
        elif key in _STEPS:
            number = (int(self._sign + self._digits) if is_whole else 0) + _STEPS[key]
            self._sign, self._digits = "-" * (number < 0), str(min(abs(number), 10**self._most_digits - 1))
        elif len(self._digits) < self._most_digits and (self._signed or key != ","):  # chips may be typed as 1,000
            self._digits += key
        return None

    async def read(self, session: Session) -> int | None:
        """None if the caller quits."""
        while (key := await session.choose(self.prompt)) != "q":
            if (number := self.press(key)) is not None:
                return number
        return None


async def ask_signed(session: Session, label: str) -> int | None:
    """On the screen that is up, with a short label such as `Running count:`. None if the caller quits."""
    return await NumberField(label).read(session)
