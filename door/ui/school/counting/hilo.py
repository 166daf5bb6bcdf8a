"""Hi-Lo's arithmetic, as the whole school does it.

The decks left are judged to the nearest half deck, or the nearest quarter in a shoe of one or two decks. The true
count is the running count divided by that, and is always rounded down: 2.8 is 2, and -1.2 is -2.
"""

import math
from collections.abc import Iterable

from door.engine import DECK
from door.odds.counting import TAGS

ROUNDING = "Always round down: 2.8 becomes 2, and minus 1.2 becomes minus 2."


def tag(points: int) -> int:
    return TAGS[points]


def running_count(seen: Iterable[int]) -> int:
    """`seen` has each card's points, from 1 for an ace to 10."""
    return sum(map(tag, seen))


def deck_step(decks: int) -> float:
    """How finely a shoe of this size is judged."""
    return 0.25 if decks <= 2 else 0.5


def decks_left(decks: int, cards_seen: int) -> float:
    """Never less than one step, so that it can be divided by."""
    step = deck_step(decks)
    return max(math.floor((decks - cards_seen / len(DECK)) / step + 0.5), 1) * step


def true_count(running: int, decks_left: float) -> int:
    return math.floor(running / decks_left)


def count_words(count: int) -> str:
    """A screen reader may skip a sign, so sentences spell it out."""
    if count > 0:
        return f"plus {count}"
    if count < 0:
        return f"minus {-count}"
    return "zero"


def decks_words(decks: float) -> str:
    if decks == 1:
        return "1 deck"
    return f"{decks:g} decks"


def division_words(running: int, decks_left: float) -> str:
    """How a true count is reached, as a sentence."""
    true = true_count(running, decks_left)
    exact = running / decks_left
    start = f"{count_words(running).capitalize()} divided by {decks_left:g} is"
    if true == exact:
        return f"{start} {count_words(true)}."
    quotient = f"{round(abs(exact), 2):g}"
    if exact < 0:
        quotient = f"minus {quotient}"
    if round(exact, 2) != exact:
        quotient = f"about {quotient}"
    return f"{start} {quotient}, which rounds down to {count_words(true)}."
