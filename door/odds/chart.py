"""The rows and cells of a strategy chart."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from door.engine import Action, Card, Hand, Rules, Seat
from door.engine.legal import hand_actions
from door.odds.shoes import POINTS, best_total

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
RANK_OF = " A23456789T"
ROWS = (
    *(f"hard{total}" for total in range(4, 21)),
    *(f"soft{total}" for total in range(12, 21)),
    *(f"pair{RANK_OF[points]}" for points in POINTS),
)
NEVER_DEALT = ("hard4", "hard20", "soft12")  # as two cards these are pairs

Values = Mapping[Action, float]


class Cell(NamedTuple):
    row: str
    up: int


ALL_CELLS = tuple(Cell(row, up) for up in UP_CARDS for row in ROWS)


class Analysis(NamedTuple):
    edge: float  # the player's expectation for each chip of the first bet
    cells: dict[Cell, dict[Action, float]]  # each move's value, averaged over the row's two-card hands


def row_of(cards: Sequence[int], may_split: bool) -> str:
    if may_split:
        return f"pair{RANK_OF[cards[0]]}"
    total, soft = best_total(sum(cards), 1 in cards)
    return f"soft{total}" if soft else f"hard{total}"


def cell_for(cards: Sequence[int], up: int, legal: Collection[Action]) -> Cell:
    """Where a hand is looked up. A pair that may not be split counts as its total."""
    return Cell(row_of(cards, Action.SPLIT in legal), up)


def hands_in(row: str) -> list[tuple[int, int]]:
    """The two-card hands of a row. A pair counts as a total only where nothing else makes that total."""
    hands = list(combinations_with_replacement(POINTS, 2))
    if row.startswith("pair"):
        return [hand for hand in hands if hand[0] == hand[1] and row_of(hand, True) == row]
    matching = [hand for hand in hands if row_of(hand, False) == row]
    return [hand for hand in matching if hand[0] != hand[1]] or matching


def first_actions(rules: Rules, cards: Sequence[Card]) -> tuple[Action, ...]:
    """What the engine allows an unsplit hand, with chips to spare."""
    hand = Hand(tuple(cards), rules.min_bet)
    return hand_actions(rules, Seat(rules.min_bet, 3 * rules.min_bet, (hand,)), hand)


def actions_for(rules: Rules, hand: Sequence[int]) -> tuple[Action, ...]:
    return first_actions(rules, [Card(RANK_OF[points]) for points in hand])


def best_action(values: Values, allowed: Sequence[Action] | None = None) -> Action:
    return max((action for action in values if allowed is None or action in allowed), key=values.__getitem__)


def cell_code(values: Values) -> str:
    """As charts print it: `Dh` is double, or hit where that is not allowed."""
    best = best_action(values)
    if best not in (Action.DOUBLE, Action.SURRENDER):
        return str(best.value)
    return f"{best.value}{best_action(values, (Action.HIT, Action.STAND, Action.SPLIT)).value.lower()}"
