"""The Hi-Lo count, and what it is worth knowing by heart for one set of rules."""

from typing import NamedTuple

from door.engine import Action

TAGS = {1: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1}
TRUE_COUNTS = range(-10, 11, 2)  # at which the odds are worked out; between them they are interpolated


class Index(NamedTuple):
    """`play` is right at or above the true count `index`, and `otherwise` is right just below it."""

    row: str
    up: int
    play: Action
    index: int  # type: ignore[assignment]  # the field's own word for it hides a method of tuples
    otherwise: Action
    worth: float  # what knowing it gains, in least bets for each round, to one who raises the bet with the count


class Indices(NamedTuple):
    """Each is the whole number nearest to where two values cross, which suits a true count that is rounded down."""

    insurance: int
    plays: list[Index]  # the most valuable first
    edge_at_zero: float  # per chip bet
    edge_per_count: float
