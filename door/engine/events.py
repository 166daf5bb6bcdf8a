"""What happens in a round. An event holds only what everyone at the table can see.

Seats and hands are numbered from 0.
"""

from enum import Enum
from typing import NamedTuple

from door.engine.cards import Card


class Outcome(Enum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
    RETURNED = "returned"  # a split hand, after a blackjack that the dealer had not checked for


class Bet(NamedTuple):
    seat: int
    stake: int
    chips: int  # before the bet


class Dealt(NamedTuple):
    seat: int
    hand: int
    card: Card


class DealerDealt(NamedTuple):
    card: Card


class HoleDealt(NamedTuple):
    pass


class InsuranceOffer(NamedTuple):
    seat: int


class InsuranceAnswer(NamedTuple):
    seat: int
    stake: int  # 0 declines


class Peek(NamedTuple):
    blackjack: bool


class Turn(NamedTuple):
    seat: int
    hand: int


class Doubled(NamedTuple):
    seat: int
    hand: int
    stake: int


class Split(NamedTuple):
    seat: int
    hand: int
    stake: int


class Surrendered(NamedTuple):
    seat: int
    hand: int


class Finished(NamedTuple):
    """A hand takes no more cards: it stood or went bust."""

    seat: int
    hand: int


class Refill(NamedTuple):
    """The shoe ran out, and the discards were shuffled."""


class HoleTurned(NamedTuple):
    card: Card


class Settled(NamedTuple):
    seat: int
    hand: int
    outcome: Outcome
    returned: int  # stake and winnings together


class InsurancePaid(NamedTuple):
    seat: int
    returned: int


class RoundOver(NamedTuple):
    pass


Event = (
    Bet | Dealt | DealerDealt | HoleDealt | InsuranceOffer | InsuranceAnswer | Peek | Turn | Doubled
    | Split | Surrendered | Finished | Refill | HoleTurned | Settled | InsurancePaid | RoundOver
)  # fmt: skip
