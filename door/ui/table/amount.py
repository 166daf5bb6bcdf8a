"""Choosing a number of chips: stepping it, or typing it."""

from door.engine import Rules
from door.term import keys
from door.ui.describe.choices import TYPED, Choice, Group
from door.ui.describe.forms import Field, Kind
from door.ui.describe.prompt import Prompt
from door.ui.display.filling import edited

LESS = Choice("less", "-", "Less", "Step the bet", other_keys=("_", keys.DOWN, keys.LEFT), repeats=True)
MORE = Choice("more", "+", "More", "Step the bet", other_keys=("=", keys.UP, keys.RIGHT), repeats=True)
_EDITING = tuple(Choice(TYPED, key, key, repeats=True) for key in (*"0123456789", keys.BACKSPACE, keys.CLEAR))
_DIGITS = 8


class Amount:
    def __init__(self, value: int) -> None:
        self.stepped = value
        self._typed = ""

    @property
    def value(self) -> int:
        if self._typed:
            return int(self._typed)
        return self.stepped

    @property
    def is_being_typed(self) -> bool:
        return bool(self._typed)

    def limit(self, least: int, most: int, rules: Rules) -> None:
        """Keep the stepped value legal. A typed one is left for the table to refuse, with its reason."""
        self._least, self._most = least, most
        self._step = rules.bet_step
        self.stepped = self._legal(self.stepped)

    def prompt(self, accept: Choice, noun: str, rest: Prompt) -> Prompt:
        """`rest` has the other choices. Digits that are being typed take their place on the row."""
        field = Field(Kind.NUMBER, f"{noun}:", _DIGITS, f"{self.stepped:,}")
        if not self._typed:
            steps = Group("+/-/0-9", noun, (LESS, MORE))
            return rest._replace(listed=(accept, steps, *rest.listed), shortcuts=_EDITING, field=field)
        return rest._replace(
            listed=(accept,),
            lead=field.label,
            unlisted=(LESS, MORE, *rest.buttons),
            shortcuts=_EDITING,
            field=field,
            typed=self._typed,
        )

    def press(self, choice: Choice) -> bool:
        """Says whether the choice stepped the amount."""
        if choice == MORE:
            self._set(self._legal(self.value + self._step))
        elif choice == LESS:
            self._set(self._legal(self.value - self._step))
        elif choice.id == TYPED:
            self._typed = edited(self._typed, choice.key, _DIGITS)
        return choice in (MORE, LESS)

    def go_to_limit(self, is_most: bool) -> None:
        self._set(self._most if is_most else self._least)

    def settle(self, accepted: bool) -> None:
        self._set(self.value if accepted else self.stepped)

    def _set(self, value: int) -> None:
        self.stepped = value
        self._typed = ""

    def _legal(self, value: int) -> int:
        return max(min(value - value % self._step, self._most), self._least)
