"""How much to bet at each true count, from the rules' own edge and limits.

A bet in proportion to the edge makes a bankroll grow fastest. So the ramp bets one unit, the table's least bet, for
each whole quarter of a percent of edge, from one unit up to eight or the table's limit.
"""

import math
from typing import NamedTuple

from door.engine import Rules
from door.odds.counting import Indices

EDGE_PER_UNIT = 0.0025
MOST_UNITS = 8
_COUNTS = range(-20, 41)


class Rung(NamedTuple):
    true: int  # the lowest true count for this bet; for the first rung, the highest
    bet: int


def edge_at(indices: Indices, true: int) -> float:
    return indices.edge_at_zero + true * indices.edge_per_count


def bet_at(rules: Rules, indices: Indices, true: int) -> int:
    units = min(max(math.floor(edge_at(indices, true) / EDGE_PER_UNIT), 1), MOST_UNITS)
    return rules.highest_bet(units * rules.min_bet)


def rungs(rules: Rules, indices: Indices) -> list[Rung]:
    """Lowest first. A table with only one bet has only one."""
    rises = [
        Rung(true, bet) for true in _COUNTS if (bet := bet_at(rules, indices, true)) > bet_at(rules, indices, true - 1)
    ]
    if not rises:
        return [Rung(0, rules.min_bet)]
    return [Rung(rises[0].true - 1, rules.min_bet), *rises]
