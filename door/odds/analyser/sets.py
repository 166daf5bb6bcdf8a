"""Every set of cards that adds up to 21 or less, with aces counting 1.

They are in order of their totals. So the sets that a hand can still draw without busting are the first few, and
a set comes after every set that it can be drawn from. Set 0 is empty.
"""

import numpy as np
from numpy.typing import NDArray

from door.odds.shoes import POINTS

Floats = NDArray[np.float64]
Whole = NDArray[np.int64]

_DIGITS = 32 ** np.arange(10)  # a set is one number, with a digit in base 32 for each value


def _all_sets() -> Whole:
    sets = np.zeros((1, 10), np.int64)
    totals = np.zeros(1, np.int64)
    for points in POINTS:
        copies = np.arange(21 // points + 1)
        old, added = np.nonzero(totals[:, None] + copies * points <= 21)
        sets, totals = sets[old], totals[old] + added * points
        sets[:, points - 1] = added
    return sets[np.argsort(totals, kind="stable")]


def _find(keys: Whole) -> Whole:
    """The number of each set, or NOWHERE."""
    found = _BY_KEY[np.searchsorted(_KEYS[_BY_KEY], keys).clip(max=NOWHERE - 1)]
    return np.where(_KEYS[found] == keys, found, NOWHERE)


COUNTS = _all_sets()  # [set, points - 1]
NOWHERE = len(COUNTS)
TOTALS: Whole = COUNTS @ np.array(POINTS)
SIZES: Whole = COUNTS.sum(axis=1)
HAS_ACE = COUNTS[:, 0] > 0
STARTS = [int(at) for at in np.searchsorted(TOTALS, np.arange(23))]  # of the sets with each total
_KEYS = COUNTS @ _DIGITS
_BY_KEY = np.argsort(_KEYS)
PLUS = _find(_KEYS[:, None] + _DIGITS)  # [set, points - 1]: with that card added
LOWEST = (COUNTS > 0).argmax(axis=1)  # its lowest card's points - 1
MINUS_LOWEST = _find(_KEYS - _DIGITS[LOWEST])


def fitting(room: int) -> int:
    """How many sets add up to `room` or less."""
    return STARTS[room + 1]


def best_totals(hard: Whole, has_ace: NDArray[np.bool_]) -> tuple[Whole, NDArray[np.bool_]]:
    soft = has_ace & (hard <= 11)
    return np.where(soft, hard + 10, hard), soft
