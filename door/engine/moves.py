"""What a player can do, and how a recorded round spells it."""

import re
from enum import Enum
from typing import NamedTuple

from door.engine.pickling import pickled_once
from door.errors import Refusal


class IllegalMove(Refusal):
    """A bet or move that the rules do not allow now."""


@pickled_once
class Action(Enum):
    HIT = "H"
    STAND = "S"
    DOUBLE = "D"
    SPLIT = "P"
    SURRENDER = "R"
    INSURE = "I"
    DECLINE = "N"

    __hash__ = object.__hash__  # Enum's own is written in Python, and every cache that is keyed by a move pays for it

    @property
    def word(self) -> str:
        return self.name.lower()


@pickled_once
class Move(NamedTuple):
    action: Action
    amount: int | None = None  # for a double; None is the full bet

    def __str__(self) -> str:
        if self.amount is None:
            return self.action.value
        return f"{self.action.value}{self.amount}"


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read moves such as `P D20 s`, separated by spaces or commas."""
    moves = []
    for word in text.replace(",", " ").split():
        if not re.fullmatch(r"[HSDPRIN]|D[0-9]{1,9}", word.upper()):
            raise IllegalMove(f"{word!r} is not a move: use H, S, D, P, R, I, N, or D20 to double by 20")
        letter = word[0].upper()
        digits = word[1:]
        amount = int(digits) if digits else None
        moves.append(Move(Action(letter), amount))
    return tuple(moves)
