"""What standing is worth against one up card, for any cards removed from the shoe.

The sets of cards with which the dealer can finish on 17 to 21 are listed once, each with its
number of valid orders. A set's chance is then a product of falling factorials, one for each value.
What removing low cards does to that product, and what removing high ones does, are each cached as
a vector over all the sets, so a new shoe costs one pass of multiplications.

A set of cards is one integer, with five bits counting each of the ten values.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import perm, prod
from operator import mul

from door.engine import Rules

POINTS = range(1, 11)
ONE = [0, *(1 << 5 * (points - 1) for points in POINTS)]  # the set of one card
_LOW = ONE[4] - 1  # masks the counts of aces, twos and threes


def card_set(cards: Sequence[int]) -> int:
    return sum(ONE[card] for card in cards)


def count_in(cards: int, points: int) -> int:
    return cards // ONE[points] & 31


def best_total(hard: int, has_ace: bool) -> tuple[int, bool]:
    return (hard + 10, True) if has_ace and hard <= 11 else (hard, False)


def full_shoe(decks: int) -> list[int]:
    """How many of each value, indexed by points."""
    return [0, *[4 * decks] * 9, 16 * decks]


class Dealer:
    def __init__(self, rules: Rules, up: int) -> None:
        self.shoe = full_shoe(rules.decks)  # less the up card
        self.shoe[up] -= 1
        self._blackjack_card = {1: 10, 10: 1}.get(up)
        self._ways = _ways_to_finish(rules, up, tuple(self.shoe))
        self._thinning = _Thinning(self.shoe, [cards for _, cards, _, _ in self._ways])
        self._weights: dict[tuple[int, int], list[float]] = {}

    def no_blackjack(self, removed: int, left: int) -> float:
        """The chance of it, with `removed` gone from the shoe and `left` cards in it."""
        if self._blackjack_card is None:
            return 1.0
        return 1 - (self.shoe[self._blackjack_card] - count_in(removed, self._blackjack_card)) / left

    def stand(self, total: int, removed: int, left: int) -> float:
        """The value of standing, multiplied by the chance of no blackjack."""
        key = total, left
        if key not in self._weights:
            # Start from a sure win: a tie takes away one unit, and a loss two.
            draws = [perm(left, size) for size in range(16)]
            self._weights[key] = [
                (1 if ends == total else 2) * ways / draws[size] for ends, _, size, ways in self._ways if ends >= total
            ]
        kept = map(mul, self._thinning[removed & _LOW], self._thinning[removed & ~_LOW])
        shortfall: float = sum(map(mul, self._weights[key], kept))
        return self.no_blackjack(removed, left) - shortfall


class _Thinning(dict[int, list[float]]):
    """For some removed cards, the share of its ways to be drawn that each of the dealer's sets keeps."""

    def __init__(self, shoe: list[int], sets: list[int]) -> None:
        self._shoe, self._sets = shoe, sets
        self[0] = [1.0] * len(sets)

    def __missing__(self, removed: int) -> list[float]:
        points = next(points for points in POINTS if count_in(removed, points))
        gone, held = count_in(removed, points), self._shoe[points]
        alike = gone * ONE[points]
        if removed == alike:
            kept = [perm(held - gone, need) / (perm(held, need) or 1) for need in range(32)]
            self[removed] = [kept[count_in(cards, points)] for cards in self._sets]
        else:
            self[removed] = list(map(mul, self[alike], self[removed - alike]))
        return self[removed]


@lru_cache(maxsize=50)
def _ways_to_finish(rules: Rules, up: int, shoe: tuple[int, ...]) -> list[tuple[int, int, int, int]]:
    """Total, cards, their count and the ways to draw them, highest total first. Blackjacks are left out."""
    finishes, size = [], 0
    drawing = Counter({(0, up): 1})
    while drawing:
        size += 1
        drawn: Counter[tuple[int, int]] = Counter()
        for (cards, hard), orders in drawing.items():
            for points in POINTS:
                drawn[cards + ONE[points], hard + points] += orders
        drawing = Counter()
        for (cards, hard), orders in drawn.items():
            total, soft = best_total(hard, up == 1 or bool(count_in(cards, 1)))
            if rules.dealer_draws_on(total, soft):
                drawing[cards, hard] = orders
            elif total <= 21 and (size, total) != (1, 21):
                ways = orders * prod(perm(shoe[points], count_in(cards, points)) for points in POINTS)
                finishes.append((total, cards, size, ways))
    return sorted(finishes, reverse=True)
