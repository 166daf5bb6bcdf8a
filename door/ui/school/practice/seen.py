"""Which cards a counter at the table has seen. It is worked out from the discards and the felt, and nothing else."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from door.engine import DECK, Action, Card, Felt, Hand, Phase, Rules
from door.odds.counting import face_up


def seen_with(felt: Felt, discards: Sequence[int], decks: int) -> tuple[int, ...]:
    """The points of every card seen since the shuffle. If the shoe ran out in this round, the discards went back."""
    shown = tuple(card.points for card in face_up(felt))
    ran_out = len(discards) + len(shown) + felt.hole_down > decks * len(DECK)
    if ran_out:
        return shown
    return (*discards, *shown)


class Situation(NamedTuple):
    """A decision, with all that the coach may know of it."""

    rules: Rules
    hand: Hand
    up: Card
    legal: tuple[Action, ...]
    hands: int
    bet: int
    others: tuple[int, ...]  # the points of the cards seen, besides the hand and the up card

    @classmethod
    def of(cls, rules: Rules, felt: Felt, legal: tuple[Action, ...], seen: Sequence[int]) -> "Situation":
        assert felt.turn and felt.phase in (Phase.INSURANCE, Phase.PLAYING)
        seat = felt.seats[felt.turn.seat]
        hand = felt.hand(*felt.turn)
        up = felt.dealer[0]
        others = Counter(seen) - Counter(card.points for card in (*hand.cards, up))
        return cls(rules, hand, up, legal, len(seat.hands), seat.bet, tuple(sorted(others.elements())))

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(card.points for card in self.hand.cards)

    @property
    def is_insurance(self) -> bool:
        return Action.INSURE in self.legal
