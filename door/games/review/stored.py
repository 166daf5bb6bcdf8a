"""A decision as the columns that `decisions` and `slips` share, and checks for the figures beside them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from door.engine import DECK, Action, parse_cards
from door.games.review.choices import INSURANCE, ChosenMove
from door.games.view import Stamp
from door.odds.chart import ALL_CELLS
from door.store.faults import DamagedRecord, decoding
from door.store.rules import load_rules

T = TypeVar("T")
COLUMNS = "table_id, step, at, rules, cards, up, legal, chosen, bet, doubled_by, hands, was_coached, true_count"
CELLS = frozenset((*ALL_CELLS, INSURANCE))
_LARGEST = 1e30
_LAST_MOMENT = 32_000_000_000  # every platform can still name its date


class StoredDecision(NamedTuple):
    stamp: Stamp
    at: float
    choice: ChosenMove
    was_coached: bool


def decode(*row: Any) -> StoredDecision:
    table, step, at, rules, cards, up, legal, chosen, bet, doubled_by, hands, was_coached, true_count = row
    with decoding("a decision"):
        (up,) = parse_cards(up)
        actions = tuple(map(Action, legal.split()))
        choice = ChosenMove(
            load_rules(rules),
            parse_cards(cards),
            up,
            actions,
            Action(chosen),
            count(bet),
            count(doubled_by),
            count(hands),
            card_count(true_count),
        )
        if not _is_possible(choice):
            raise ValueError("no table asks that")
        return StoredDecision(Stamp(table, step), moment(at), choice, bool(was_coached))


def _is_possible(choice: ChosenMove) -> bool:
    cards = choice.cards
    legal = set(choice.legal)
    if len(cards) < 2 or not {*cards, choice.up} <= set(DECK) or choice.chosen not in legal:
        return False
    if not choice.bet or choice.doubled_by > choice.bet or not 1 <= choice.hands <= choice.rules.resplits + 2:
        return False
    if legal & {Action.INSURE, Action.DECLINE}:
        return Action.DECLINE in legal and legal <= {Action.INSURE, Action.DECLINE}
    is_pair = choice.points == choice.points[:1] * 2
    return choice.cell in CELLS and Action.STAND in legal and (is_pair or Action.SPLIT not in legal)


def count(value: Any) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError("not a count")
    return value


def card_count(value: Any) -> int | None:
    """A running or true count, if one was kept."""
    if value is not None and not isinstance(value, int):
        raise ValueError("not a count of the cards")
    return value


def amount(value: Any) -> float:
    if not 0 <= value < _LARGEST:
        raise ValueError("not an amount")
    return float(value)


def moment(value: Any) -> float:
    if not 0 <= value < _LAST_MOMENT:
        raise ValueError("not a time")
    return float(value)


def readable(rows: Iterable[Any], decode: Callable[..., T]) -> Iterator[T]:
    """A damaged row is passed over, so that it stops no other. `bjack check` reports it."""
    for row in rows:
        with suppress(DamagedRecord), decoding("a record"):
            yield decode(*row)
