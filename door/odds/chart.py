"""Basic strategy, one cell at a time, and the house edge."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from door.engine import Action, Card, Hand, Rules, Seat
from door.engine.legal import hand_actions
from door.odds.dealer import POINTS, best_total, full_shoe
from door.odds.hands import against

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
RANK_OF = " A23456789T"
ROWS = (
    *(f"hard{total}" for total in range(4, 21)),
    *(f"soft{total}" for total in range(12, 21)),
    *(f"pair{RANK_OF[points]}" for points in POINTS),
)

Values = Mapping[Action, float]


class Cell(NamedTuple):
    row: str
    up: int


ALL_CELLS = tuple(Cell(row, up) for up in UP_CARDS for row in ROWS)  # by column, which is the quick order


def row_of(cards: Sequence[int], may_split: bool) -> str:
    total, soft = best_total(sum(cards), 1 in cards)
    return f"pair{RANK_OF[cards[0]]}" if may_split else f"{'soft' if soft else 'hard'}{total}"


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


def cell_values(rules: Rules, cell: Cell) -> dict[Action, float]:
    """Each move's value, averaged over the row's two-card hands by how often they come."""
    column, hands = against(rules, cell.up), hands_in(cell.row)
    actions = [
        action for action in _actions(rules, hands[0]) if action is not Action.SPLIT or cell.row.startswith("pair")
    ]
    weighed = [
        (_chance(rules, cell.up, hand) * (1 - column.blackjack_chance(hand)), column.values(hand, actions))
        for hand in hands
    ]
    whole = sum(weight for weight, _ in weighed)
    return {action: sum(weight * values[action] for weight, values in weighed) / whole for action in actions}


def best_action(values: Values, allowed: Sequence[Action] | None = None) -> Action:
    return max((action for action in values if allowed is None or action in allowed), key=values.__getitem__)


def cell_code(values: Values) -> str:
    """As charts print it: `Dh` is double, or hit where that is not allowed."""
    best = best_action(values)
    if best not in (Action.DOUBLE, Action.SURRENDER):
        return str(best.value)
    return f"{best.value}{best_action(values, (Action.HIT, Action.STAND, Action.SPLIT)).value.lower()}"


def edge_against(rules: Rules, up: int) -> float:
    """One up card's share of the player's expectation; the ten shares add up to it."""
    shoe = full_shoe(rules.decks)
    return shoe[up] / sum(shoe) * sum(_first_hand_shares(rules, up))


def analyse_column(rules: Rules, up: int) -> tuple[float, dict[Cell, dict[Action, float]]]:
    """An up card's share of the expectation and its cells, which are nearly all the same work."""
    return edge_against(rules, up), {Cell(row, up): cell_values(rules, Cell(row, up)) for row in ROWS}


def _first_hand_shares(rules: Rules, up: int) -> Iterator[float]:
    column = against(rules, up)
    for hand in combinations_with_replacement(POINTS, 2):
        blackjack = column.blackjack_chance(hand)
        if hand == (1, 10):
            value = (1 - blackjack) * rules.blackjack_pays.won / rules.blackjack_pays.staked
        else:
            value = (1 - blackjack) * max(column.values(hand, _actions(rules, hand)).values()) - blackjack
        yield _chance(rules, up, hand) * value


def _actions(rules: Rules, hand: Sequence[int]) -> tuple[Action, ...]:
    return first_actions(rules, [Card(RANK_OF[points]) for points in hand])


def _chance(rules: Rules, up: int, hand: tuple[int, int]) -> float:
    shoe = full_shoe(rules.decks)
    shoe[up] -= 1
    first, second = hand
    ways = shoe[first] * (shoe[first] - 1) if first == second else 2 * shoe[first] * shoe[second]
    return ways / sum(shoe) / (sum(shoe) - 1)
