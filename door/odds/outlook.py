"""All that is known about one decision."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from door.engine import Action
from door.errors import Refusal
from door.odds.chart import Values
from door.odds.shoes import BadShoe, left_in_shoe

BUST = 22


class Results(NamedTuple):
    win: float
    push: float
    lose: float


class Outlook(NamedTuple):
    """Every chance is given that the dealer has no blackjack."""

    values: Values
    dealer: Mapping[int, float]  # the chance of each final total, from 17 to BUST, if the hand stands
    draws: Mapping[int, float]  # of each next card, by points
    busts_on_hit: float
    results: Mapping[Action, Results]  # of standing, of doubling, and of hitting and then playing on at best

    @property
    def dealer_busts(self) -> float:
        return self.dealer[BUST]


def insurance_value(decks: int, cards: Sequence[int], seen: Iterable[int] = ()) -> float:
    """What insurance returns for each chip staked on it, holding `cards` against an ace."""
    left = left_in_shoe(decks, (*cards, 1, *seen))
    if not sum(left):
        raise BadShoe("the shoe has no card left to be the hole card")
    tens = left[-1] / sum(left)
    return 2 * tens - (1 - tens)


class NoAdvice(Refusal):
    """The worker failed, or the shoe has no odds. The message is for the caller."""
