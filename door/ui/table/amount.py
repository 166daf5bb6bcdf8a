"""Choosing a number of chips: stepping it, or typing it."""

from door.engine import Rules
from door.term import keys
from door.ui.describe.choices import TYPED, Choice, Group
from door.ui.describe.forms import Field, Kind
from door.ui.describe.numbers import NOT_WHOLE, ungrouped
from door.ui.describe.prompt import Prompt
from door.ui.display.filling import edited

LESS = Choice("less", "-", "Less", "Step the bet", other_keys=("_", keys.DOWN, keys.LEFT), repeats=True)
MORE = Choice("more", "+", "More", "Step the bet", other_keys=("=", keys.UP, keys.RIGHT), repeats=True)
_EDITING = tuple(Choice(TYPED, key, key, repeats=True) for key in (*"0123456789", keys.BACKSPACE, keys.CLEAR))
_MARKS = (Choice(TYPED, ".", "."), Choice(TYPED, ",", ","))  # without these, 10.50 would be taken for 1,050
_NOT_A_NUMBER = "not a number"  # the id of Enter, while what is typed cannot be accepted
_DIGITS = 8


class Amount:
    def __init__(self, value: int) -> None:
        self.stepped = value
        self._typed = ""
        self._complaint = ""

    @property
    def value(self) -> int:
        if self._is_whole:
            return int(ungrouped(self._typed))
        return self.stepped

    @property
    def _is_whole(self) -> bool:
        return ungrouped(self._typed).isdigit()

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
            listed = (accept, steps, *rest.listed)
            return rest._replace(listed=listed, lead=self._complaint or rest.lead, shortcuts=_EDITING, field=field)
        if not self._is_whole:
            accept = accept._replace(id=_NOT_A_NUMBER)
        return rest._replace(
            listed=(accept,),
            lead=field.label,
            unlisted=(LESS, MORE, *rest.buttons),
            shortcuts=_EDITING + _MARKS,
            field=field,
            typed=self._typed,
        )

    def press(self, choice: Choice) -> bool:
        """Says whether the choice stepped the amount."""
        self._complaint = ""
        if choice.id == _NOT_A_NUMBER:
            self._set(self.stepped)
            self._complaint = NOT_WHOLE
        elif choice == MORE:
            self._set(self._legal(self.value + self._step))
        elif choice == LESS:
            self._set(self._legal(self.value - self._step))
        elif choice.id == TYPED:
            self._typed = edited(self._typed, choice.key, _DIGITS + self._typed.count(","))
        return choice in (MORE, LESS)

    def go_to_limit(self, is_most: bool) -> None:
        self._set(self._most if is_most else self._least)

    def settle(self, accepted: bool) -> None:
        self._set(self.value if accepted else self.stepped)

    def _set(self, value: int) -> None:
        self.stepped = value
        self._typed = ""
        self._complaint = ""

    def _legal(self, value: int) -> int:
        return max(min(value - value % self._step, self._most), self._least)
