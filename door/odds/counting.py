"""The Hi-Lo count, and what it is worth knowing by heart for one set of rules.

The decks left are judged to the nearest half deck, or the nearest quarter in a shoe of one or two decks. The true
count is the running count divided by that, and is always rounded down: 2.8 is 2, and -1.2 is -2.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from door.engine import DECK, Action, Card, Felt, Shoe
from door.odds.chart import Cell, Values, best_action, cell_for

TAGS = {1: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1}
TRUE_COUNTS = range(-10, 11, 2)  # at which the odds are worked out; between them they are interpolated
_TAG_OF_RANK = {card.rank: TAGS[card.points] for card in DECK}


def running_count(seen: Iterable[int]) -> int:
    """`seen` has each card's points, from 1 for an ace to 10."""
    return sum(TAGS[points] for points in seen)


def deck_step(decks: int) -> float:
    """How finely a shoe of this size is judged."""
    return 0.25 if decks <= 2 else 0.5


def decks_left(decks: int, cards_seen: int) -> float:
    """Never less than one step, so that it can be divided by."""
    step = deck_step(decks)
    return max(math.floor((decks - cards_seen / len(DECK)) / step + 0.5), 1) * step


def true_count(running: int, decks_left: float) -> int:
    return math.floor(running / decks_left)


def face_up(felt: Felt) -> list[Card]:
    return [*(card for seat in felt.seats for hand in seat.hands for card in hand.cards), *felt.dealer]


class OpeningCount(NamedTuple):
    """Of the cards that had gone when a round was dealt. Every one of them was shown."""

    cards: int
    running: int

    @classmethod
    def of(cls, opening_shoe: Shoe) -> "OpeningCount":
        gone = opening_shoe.cards[: opening_shoe.dealt]
        return cls(len(gone), sum([_TAG_OF_RANK[card.rank] for card in gone]))

    def true_count_at(self, felt: Felt, decks: int) -> int:
        """With the cards that are face up in that round. If the shoe has run out in it, the discards went back."""
        shown = [card.points for card in face_up(felt)]
        cards = len(shown)
        running = running_count(shown)
        if self.cards + cards + felt.hole_down <= decks * len(DECK):
            cards += self.cards
            running += self.running
        return true_count(running, decks_left(decks, cards))


class Index(NamedTuple):
    """`play` is right at or above the true count `index`, and `otherwise` is right just below it."""

    row: str
    up: int
    play: Action
    index: int  # type: ignore[assignment]  # the field's own word for it hides a method of tuples
    otherwise: Action
    worth: float  # what knowing it gains, in least bets for each round, to one who raises the bet with the count
    without_surrender: bool = False  # it is only for a hand that has lost the right, by a hit or a split

    def applies_to(self, legal: Collection[Action]) -> bool:
        if Action.SURRENDER in legal:
            return not self.without_surrender
        return Action.SURRENDER not in (self.play, self.otherwise)


class HiLoMove(NamedTuple):
    action: Action
    turns_at: int | None = None  # the index. With none, the move is the chart's


class Indices(NamedTuple):
    """Each is the whole number nearest to where two values cross, which suits a true count that is rounded down."""

    insurance: int
    plays: list[Index]  # the most valuable first
    edge_at_zero: float  # per chip bet
    edge_per_count: float

    def on_insurance(self, true: int) -> HiLoMove:
        if true >= self.insurance:
            return HiLoMove(Action.INSURE, self.insurance)
        return HiLoMove(Action.DECLINE, self.insurance)

    def on_hand(self, cards: Sequence[int], up: int, legal: Sequence[Action], square: Values, true: int) -> HiLoMove:
        """`square` is the hand's in the chart. The move may not be open to the hand, as with a double after a hit."""
        move = self._by_index(cell_for(cards, up, legal), legal, true) or HiLoMove(best_action(square, legal))
        if move.action is not Action.SPLIT:  # a pair that stays whole is played by its total
            by_total = self._by_index(cell_for(cards, up, ()), legal, true)
            if by_total and (move.turns_at is None or by_total.action is not move.action):
                return by_total
        return move

    def _by_index(self, cell: Cell, legal: Collection[Action], true: int) -> HiLoMove | None:
        """A square may change more than once, and two of its changes may round to the same index."""
        changes = [play for play in self.plays if (play.row, play.up) == cell and play.applies_to(legal)]
        in_order = sorted(changes, key=lambda one: (one.index, any(other.play is one.otherwise for other in changes)))
        if reached := [change for change in in_order if change.index <= true]:
            return HiLoMove(reached[-1].play, reached[-1].index)
        if in_order:
            return HiLoMove(in_order[0].otherwise, in_order[0].index)
        return None
