"""What happens in a round. An event holds only what everyone at the table can see.

Seats and hands are numbered from 0.
"""

from enum import Enum
from typing import Any, NamedTuple, TypeVar

from door.engine.cards import Card
from door.engine.pickling import pickled_once

_EventClass = TypeVar("_EventClass", bound=type)
_classes: set[type] = set()


def _event(cls: _EventClass) -> _EventClass:
    """An event is a tuple, except that it never equals an event of another type, and is true even with no fields."""

    def equals(self: Any, other: Any) -> bool:
        if type(other) is not cls and type(other) in _classes:
            return False
        return tuple.__eq__(self, other)

    methods = {
        "__eq__": equals,
        "__ne__": lambda self, other: not self == other,  # noqa: SIM201 (`!=` would call this again)
        "__bool__": lambda self: True,
    }
    for name, method in methods.items():
        setattr(cls, name, method)
    _classes.add(cls)
    return pickled_once(cls)


class Outcome(Enum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
    RETURNED = "returned"  # a split hand, after a blackjack that the dealer had not checked for


@_event
class Bet(NamedTuple):
    seat: int
    stake: int
    chips: int  # before the bet


@_event
class Dealt(NamedTuple):
    seat: int
    hand: int
    card: Card


@_event
class DealerDealt(NamedTuple):
    card: Card


@_event
class HoleDealt(NamedTuple):
    pass


@_event
class InsuranceOffer(NamedTuple):
    seat: int


@_event
class InsuranceAnswer(NamedTuple):
    seat: int
    stake: int  # 0 declines


@_event
class Peek(NamedTuple):
    blackjack: bool


@_event
class Turn(NamedTuple):
    seat: int
    hand: int


@_event
class Doubled(NamedTuple):
    seat: int
    hand: int
    stake: int


@_event
class Split(NamedTuple):
    seat: int
    hand: int
    stake: int


@_event
class Surrendered(NamedTuple):
    seat: int
    hand: int


@_event
class Finished(NamedTuple):
    """A hand takes no more cards: it stood or went bust."""

    seat: int
    hand: int


@_event
class Refill(NamedTuple):
    """The shoe ran out, and the discards were shuffled."""


@_event
class HoleTurned(NamedTuple):
    card: Card


@_event
class Settled(NamedTuple):
    seat: int
    hand: int
    outcome: Outcome
    returned: int  # stake and winnings together


@_event
class InsurancePaid(NamedTuple):
    seat: int
    returned: int


@_event
class RoundOver(NamedTuple):
    pass


Event = (
    Bet | Dealt | DealerDealt | HoleDealt | InsuranceOffer | InsuranceAnswer | Peek | Turn | Doubled
    | Split | Surrendered | Finished | Refill | HoleTurned | Settled | InsurancePaid | RoundOver
)  # fmt: skip
