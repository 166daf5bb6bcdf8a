"""Typing a whole number that may be negative."""

from door.term import keys
from door.ui.describe.choices import QUIT, TYPED, Choice, Group
from door.ui.describe.forms import Field, Kind
from door.ui.describe.prompt import Prompt
from door.ui.session.session import Session

ANSWER = Choice("answer", keys.ENTER, "Answer", spends=True)
_LESS = Choice("less", keys.DOWN, "Less", other_keys=(keys.LEFT,), repeats=True)
_MORE = Choice("more", keys.UP, "More", other_keys=(keys.RIGHT,), repeats=True)
_MINUS = Choice("minus", "-", "Minus", other_keys=("_", "\N{MINUS SIGN}", "\N{EN DASH}"))
_PLUS = Choice("plus", "+", "Plus", other_keys=("=",))
_RUB_OUT = Choice("rub out", keys.BACKSPACE, "Rub out", repeats=True)
_CLEAR = Choice("clear", keys.CLEAR, "Clear")
_DIGITS = tuple(Choice(TYPED, digit, digit) for digit in "0123456789")
_POINT = Choice(TYPED, ".", ".")
_COMMA = Choice(TYPED, ",", ",")


class NumberField:
    """The sign may come before or after the digits, and the arrows step by one."""

    def __init__(self, label: str, *, signed: bool = True, digits: int = 3) -> None:
        self._label = label
        self._is_signed = signed
        self._most_digits = digits
        self._sign = ""
        self._digits = ""
        self._complaint = ""

    @property
    def prompt(self) -> Prompt:
        number = Group("0-9", "Number", ())
        typing = (*_DIGITS, _RUB_OUT, _CLEAR)
        if self._digits:  # now a full stop is not the status key, or 1.5 would be taken for 15
            typing += (_POINT, _COMMA)
        prompt = Prompt(lead=self._complaint or self._label, typed=self._sign + self._digits)
        if not self._is_signed:
            field = Field(Kind.NUMBER, self._label, self._most_digits)
            return prompt._replace(listed=(number, ANSWER), shortcuts=typing, field=field)
        return prompt._replace(
            listed=(number, Group("-", "Minus", ()), ANSWER),
            unlisted=(_LESS, _MORE),
            shortcuts=(*typing, _MINUS, _PLUS),
            field=Field(Kind.SIGNED, self._label, self._most_digits + 1),
        )

    def press(self, choice: Choice) -> int | None:
        """The number, once it is finished."""
        if choice == ANSWER and self._digits.isdigit():
            return int(self._sign + self._digits)
        if choice == ANSWER and self._digits:
            self._clear()
            self._complaint = "A whole number:"
        elif choice == _RUB_OUT and self._digits:
            self._digits = self._digits[:-1]
        elif choice in (_RUB_OUT, _CLEAR):
            self._clear()
        elif choice in (_MINUS, _PLUS):
            self._sign = choice.key
        elif choice == _MORE:
            self._step(1)
        elif choice == _LESS:
            self._step(-1)
        elif choice == _COMMA and not self._is_signed:
            pass  # chips may be typed as 1,000
        elif choice.id == TYPED and len(self._digits) < self._most_digits:
            self._digits += choice.key
        return None

    async def read(self, session: Session) -> int | None:
        """None if the caller quits."""
        while (choice := await session.wait_for(self.prompt)) != QUIT:
            if (number := self.press(choice)) is not None:
                return number
        return None

    def _clear(self) -> None:
        self._sign = ""
        self._digits = ""

    def _step(self, step: int) -> None:
        number = step
        if self._digits.isdigit():
            number += int(self._sign + self._digits)
        self._sign = "-" if number < 0 else ""
        self._digits = str(min(abs(number), 10**self._most_digits - 1))
