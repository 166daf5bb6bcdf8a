"""A move that a player chose, and whether it was right. Every value here is for a fresh shoe.

A move is right if the chart makes it, or if for the exact cards it is worth at least as much as the chart's. Where the
shoe goes on from round to round, an index play at the true count of that moment is right too.
"""

from typing import NamedTuple

from door.engine import Action, Card, Move, Round, Rules
from door.engine.legal import least_stake
from door.odds.chart import Cell, Values, best_action, cell_for
from door.odds.counting import Indices, OpeningCount

INSURANCE = Cell("insurance", 1)  # the chart has no such square, and never insures


class ChosenMove(NamedTuple):
    rules: Rules
    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]
    chosen: Action
    bet: int
    doubled_by: int  # 0 for any other move
    hands: int  # how many the seat had
    true_count: int | None = None  # None where there is nothing to count, as when each deal has a fresh shoe

    @classmethod
    def of(cls, round: Round, move: Move, opening: OpeningCount | None = None) -> "ChosenMove":
        """`round` is waiting for `move`."""
        felt = round.felt
        assert felt.turn
        seat = felt.seats[felt.turn.seat]
        doubled_by = 0
        if move.action is Action.DOUBLE:
            doubled_by = move.amount or seat.bet
        cards = felt.hand(*felt.turn).cards
        true_count = None
        if opening:
            true_count = opening.true_count_at(felt, round.rules.decks)
        hands = len(seat.hands)
        return cls(
            round.rules, cards, felt.dealer[0], round.legal, move.action, seat.bet, doubled_by, hands, true_count
        )

    @property
    def points(self) -> list[int]:
        return [card.points for card in self.cards]

    @property
    def is_insurance(self) -> bool:
        return Action.DECLINE in self.legal

    @property
    def cell(self) -> Cell:
        if self.is_insurance:
            return INSURANCE
        return cell_for(self.points, self.up.points, self.legal)


class MoveVerdict(NamedTuple):
    better: Action | None = None  # None if the move was right
    cost: float = 0.0  # chips, on average. A right move has one only if it was a double for less

    @property
    def is_right(self) -> bool:
        return self.better is None


def is_by_the_chart(choice: ChosenMove, square: Values) -> bool:
    """If so, the exact cards need not be looked at."""
    return best_action(square, choice.legal) is choice.chosen and choice.doubled_by in (0, choice.bet)


def is_index_play(choice: ChosenMove, indices: Indices, square: Values) -> bool:
    """Insurance has no square, so any will do for it."""
    if choice.true_count is None:
        return False
    if choice.is_insurance:
        move = indices.on_insurance(choice.true_count)
    else:
        move = indices.on_hand(choice.points, choice.up.points, choice.legal, square, choice.true_count)
    return move.action is choice.chosen


def verdict_on_hand(choice: ChosenMove, square: Values, exact: Values) -> MoveVerdict:
    worth = exact[choice.chosen]
    if choice.doubled_by:  # a double wins or loses its whole stake, so its value is in proportion to that
        worth *= (choice.bet + choice.doubled_by) / (2 * choice.bet)
    if exact[choice.chosen] >= exact[best_action(square, choice.legal)]:
        return MoveVerdict(None, max(exact[choice.chosen] - worth, 0) * choice.bet)
    best = best_action(exact, choice.legal)
    return MoveVerdict(best, max(exact[best] - worth, 0) * choice.bet)


def verdict_on_insurance(choice: ChosenMove, value_per_chip: float) -> MoveVerdict:
    if choice.chosen is Action.DECLINE or value_per_chip >= 0:
        return MoveVerdict()
    return MoveVerdict(Action.DECLINE, -value_per_chip * least_stake(choice.rules, choice.bet, Action.INSURE))
