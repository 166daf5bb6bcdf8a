"""How the dealer ends, after each set of cards that a player might draw, for all ten up cards at once.

The sets on which the dealer stands on 17 to 21 are listed once, with the number of orders that each can come in.
One order's chance is a product of falling factorials, and each card that the player draws changes it by one factor.

If the up card is still in the shoe, each chance is that of the up card coming as well. The player's draws can then
use the shoe's plain odds, and the ten up cards share nearly all of the work.
"""

from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from door.engine import Rules
from door.odds.analyser import sets
from door.odds.analyser.sets import COUNTS, PLUS, Floats, Whole
from door.odds.shoes import Counts

_UPS = np.arange(10)
_ACE, _TEN = 0, 9
_MOST_ALIKE = 22
_BY_SIZE = [np.flatnonzero(size == sets.SIZES) for size in range(22)]
_PLACE_IN_SIZE = np.zeros(sets.NOWHERE + 1, np.int64)
for _alike in _BY_SIZE:
    _PLACE_IN_SIZE[_alike] = np.arange(len(_alike))


class DealerChances(NamedTuple):
    """The first axis of each is the set that the player has drawn, and the last is the up card or the next card."""

    draws: Floats  # the chance of each next card
    no_blackjack: Floats
    ends: Floats  # [set, total - 17, up]: of that total, and no blackjack


class _Finishes(NamedTuple):
    counts: Whole  # [points - 1, finish]
    sizes: Whole
    orders: Floats  # [finish, up]
    by_total: list[slice]


class Dealer:
    """With `up`, only that card's figures are worked out. `rough` halves the time, and is good to about 1e-7."""

    def __init__(self, rules: Rules, *, holds_up_card: bool, up: int | None = None, rough: bool = False) -> None:
        self._holds_up_card = holds_up_card
        self._finishes = _finishes(rules.dealer_hits_soft_17, holds_up_card, up)
        self._precision: type[np.floating[Any]] = np.float32 if rough else np.float64

    def prospects(self, left: Counts, room: int) -> DealerChances:
        """For every set of `room` points or less that the player may yet draw from `left`."""
        shoe = np.array(left, float)
        count = sets.fitting(room)
        remaining = shoe - COUNTS[:count]
        in_all = remaining.sum(axis=1, keepdims=True)
        draws = _share(remaining, in_all)
        if self._holds_up_card:
            hole = _share(remaining, in_all - 1)
            no_blackjack = draws.copy()
        else:
            hole = draws
            no_blackjack = np.ones_like(draws)
        no_blackjack[:, [_ACE, _TEN]] *= 1 - hole[:, [_TEN, _ACE]]
        return DealerChances(draws, no_blackjack, self._ends(shoe, count))

    def _ends(self, shoe: Floats, count: int) -> Floats:
        finishes = self._finishes
        ends = np.empty((count, 5, 10))
        # What the nth card of a value leaves of the ways to draw a finish: a row for each value and n that can occur.
        value, nth = np.nonzero(np.arange(_MOST_ALIKE) < COUNTS[:count].max(axis=0)[:, None])
        before = (shoe[value] - nth)[:, None].astype(self._precision)
        thinning = _share(before - finishes.counts.astype(self._precision)[value], before)
        first_row = np.searchsorted(value, _UPS)

        any_cards = _falling(shoe.sum() - np.arange(len(_BY_SIZE)))  # [cards drawn, the finish's size]
        ways = _falling(shoe)[_UPS[:, None], finishes.counts].prod(axis=0, keepdims=True)
        chances = _share(ways, any_cards[0, finishes.sizes]).astype(self._precision)
        # What drawing so many cards does to the number of all orders is the same whichever they were.
        shrinkage = _share(any_cards[0], any_cards).astype(self._precision)
        orders = finishes.orders.T.astype(self._precision, order="C")
        for size, alike in enumerate(_BY_SIZE):
            if not len(drawn := alike[: np.searchsorted(alike, count)]):
                break
            if size:
                lowest = sets.LOWEST[drawn]
                chances = chances[_PLACE_IN_SIZE[sets.MINUS_LOWEST[drawn]]]
                chances *= thinning[first_row[lowest] + COUNTS[drawn, lowest] - 1]
            weights = (orders * shrinkage[size].take(finishes.sizes)).T
            for total, part in enumerate(finishes.by_total):
                ends[drawn, total] = chances[:, part] @ weights[part]
        return ends


@cache
def _finishes(hits_soft_17: bool, with_up_card: bool, up: int | None) -> _Finishes:
    """Blackjacks and busts are left out."""
    totals, soft = sets.best_totals(sets.TOTALS, sets.HAS_ACE)
    draws_on = (totals < 17) | ((totals == 17) & soft & hits_soft_17)
    orders = np.zeros((sets.NOWHERE + 1, 10))  # the last row collects the busts
    if up is None:
        orders[PLUS[0], _UPS] = 1
    else:
        orders[PLUS[0, up - 1], up - 1] = 1
    for start, stop in pairwise(sets.STARTS[:18]):
        drawing = start + np.flatnonzero(draws_on[start:stop])
        for card in _UPS:
            orders[PLUS[drawing, card]] += orders[drawing]
    orders[[*np.flatnonzero(draws_on), PLUS[PLUS[0, _ACE], _TEN], sets.NOWHERE]] = 0

    chosen, weights = [], []
    for total in range(17, 22):
        ending = orders * np.append(totals == total, False)[:, None]
        ending = ending[:-1] if with_up_card else ending[PLUS, _UPS]
        chosen.append(found := np.flatnonzero(ending.any(axis=1)))
        weights.append(ending[found])
    bounds = np.cumsum([0, *map(len, chosen)])
    every = np.concatenate(chosen)
    parts = [slice(start, stop) for start, stop in pairwise(bounds)]
    return _Finishes(np.ascontiguousarray(COUNTS[every].T), sets.SIZES[every], np.concatenate(weights), parts)


def _falling(counts: Floats) -> Floats:
    """[count, n]: the ways to draw n cards, in order, from so many."""
    factors = counts[:, None] + 1 - np.arange(_MOST_ALIKE)
    factors[:, 0] = 1
    return factors.cumprod(axis=1)


def _share(part: Floats, whole: Floats) -> Floats:
    """Nothing divides by zero but a set that the shoe cannot give, which is never reached."""
    return part / np.where(whole == 0, np.inf, whole)
