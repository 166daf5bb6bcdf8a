"""The reason for a cell of the chart, which goes by totals and so can differ from the play for two exact cards."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Action, Rules
from door.odds.adviser import Adviser
from door.odds.chart import Cell, Values, best_action, hands_in
from door.odds.outlook import NoAdvice
from door.ui.coach.figures import DOING
from door.ui.coach.reasons import why_not


class ChartReason(NamedTuple):
    words: str = ""  # for the chart's move. It is empty if the odds could not be had
    exception: str = ""  # if the exact cards are played otherwise
    cost: float | None = None  # of the chosen move for the exact cards, in bets


async def chart_reason(
    adviser: Adviser, rules: Rules, cell: Cell, values: Values, cards: Sequence[int], chosen: Action
) -> ChartReason:
    """`values` are the cell's. Where `cards` are an exception to it, the figures come from a hand that is not."""
    best, legal = best_action(values), tuple(values)
    try:
        outlook = await adviser.outlook(rules, cards, cell.up, legal)
        exact = best_action(outlook.values)
        cost = outlook.values[exact] - outlook.values[chosen]
        if exact is best:
            return ChartReason(why_not(outlook, cards, cell.up, rules, chosen), cost=cost)
        exception = f"The chart goes by the total. With exactly {hand_words(cards)}, {DOING[exact]} is a little better."
        for other in hands_in(cell.row):
            outlook = await adviser.outlook(rules, other, cell.up, legal)
            if best_action(outlook.values) is best:
                words = f"If you held {hand_words(other)}: {why_not(outlook, other, cell.up, rules, chosen)}"
                return ChartReason(words, exception, cost)
    except NoAdvice:
        return ChartReason()
    return ChartReason(f"Over all the hands with this total, {DOING[best]} does best.", exception, cost)


def hand_words(cards: Sequence[int]) -> str:
    return " and ".join(map(str, sorted(cards, reverse=True)))
