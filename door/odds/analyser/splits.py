"""What a split is worth, with every resplit.

On average, the cards that one hand draws change nothing for the next. All that matters is which hands' second cards
paired, and "did not pair" is "any card" less "paired". So a split's value is a weighted sum of single hands, each
from a shoe that lacks a few more of the pair's cards. Each hand is played at best for its own cards and that shoe.
"""

from functools import cache
from math import comb

import numpy as np

from door.engine import Rules
from door.odds.analyser.dealer import Dealer
from door.odds.analyser.hands import Hands
from door.odds.analyser.sets import Floats
from door.odds.shoes import POINTS, Counts


def split_value(rules: Rules, dealer: Dealer, left: Counts, pair: int, spare: int, *, hasty: bool = False) -> Floats:
    """By up card, with both cards of the pair out of `left`. It resplits as often as is best, up to `spare` times.

    `hasty` works out only the first two shoes, and takes each further card to do as much as the one before.
    """
    room = 21 - pair if pair > 1 or rules.hit_split_aces else 10  # a split ace takes one card
    any_card, paired = np.zeros((2, 2 * spare + 1, 10))
    chance = 1.0
    shoe = np.array(left, float)
    by_second_card = list[Floats]()
    for extra in range(2 * spare + 1):  # cards of the pair's value that are known to have gone to other hands
        if hasty and extra > 1:
            by_second_card.append(2 * by_second_card[-1] - by_second_card[-2])
        else:
            hands = Hands(dealer.prospects(tuple(shoe), room), pair, pair == 1)
            by_second_card.append(np.array([hands.after_split(rules, second) for second in POINTS]))
        draws = shoe / shoe.sum()
        values = chance * draws[:, None] * by_second_card[-1]
        any_card[extra] = values.sum(axis=0)
        paired[extra] = values[pair - 1]
        if not (chance := chance * draws[pair - 1]):
            break
        shoe[pair - 1] -= 1
    policies = [_weights(resplits, len(any_card)) for resplits in range(spare + 1)]
    best: Floats = np.maximum.reduce([of_any @ any_card - of_paired @ paired for of_any, of_paired in policies])
    return best


@cache
def _weights(resplits: int, length: int) -> tuple[Floats, Floats]:
    """How many hands take any second card, and how many must then give back the times that it pairs."""
    of_any, of_paired = np.zeros((2, length))

    def spread(pairs: int, others: int) -> Floats:
        """So many second cards paired, and so many did not: x**pairs * (1 - x)**others."""
        terms = np.zeros(length)
        terms[pairs : pairs + others + 1] = [(-1) ** n * comb(others, n) for n in range(others + 1)]
        return terms

    def deal(waiting: int, pairs: int, others: int) -> None:
        if waiting and pairs < resplits:
            deal(waiting + 1, pairs + 1, others)
            deal(waiting - 1, pairs, others + 1)
            return
        if waiting:
            of_any[:] += waiting * spread(pairs, others)
        if others:
            of_any[:] += others * spread(pairs, others - 1)
            of_paired[:] += others * spread(pairs, others - 1)

    deal(2, 0, 0)
    return of_any, of_paired
