"""What is left in a shoe, and whether that is enough to play with."""

from collections.abc import Iterable

from door.engine import Rules
from door.engine.words import counted
from door.errors import Refusal

POINTS = range(1, 11)
_NAMES = ("aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "ten-counts")
_MOST_IN_A_HAND, _DEALER_NEEDS = 21, 17

Counts = tuple[float, ...]  # how many of each value, from aces to ten-counts; only an average shoe has fractions


class BadShoe(Refusal):
    """No odds can be given for these cards. The message says why, and suits a caller."""


def best_total(hard: int, has_ace: bool) -> tuple[int, bool]:
    if has_ace and hard <= 11:
        return hard + 10, True
    return hard, False


def left_in_shoe(decks: int, gone: Iterable[int] = ()) -> Counts:
    full = [4 * decks] * 9 + [16 * decks]
    cards = list(gone)
    for points, held, name in zip(POINTS, full, _NAMES, strict=True):
        if (taken := cards.count(points)) > held:
            raise BadShoe(f"a shoe of {counted(decks, 'deck')} does not hold {taken:,} {name}; it has {held}")
    return tuple(held - cards.count(points) for points, held in zip(POINTS, full, strict=True))


def spare_splits(rules: Rules, pair: int, hands: int = 1) -> int:
    """How often a pair may be split again after this split. Ten-counts that must match in rank seldom can be."""
    if (pair == 1 and not rules.resplit_aces) or (pair == 10 and rules.split_on == "rank"):
        return 0
    return max(rules.resplits + 1 - hands, 0)


def check_enough(left: Counts, hands: int, on_table: int = 0) -> None:
    """Every hand must be able to reach 21, and the dealer 17. `on_table` is the points that they have already."""
    points_left = sum(points * count for points, count in zip(POINTS, left, strict=True))
    if points_left + on_table < hands * _MOST_IN_A_HAND + _DEALER_NEEDS:
        few = f"the shoe has {counted(round(sum(left)), 'card')} left"
        round_words = "a round with a split" if hands > 1 else "a round"
        raise BadShoe(f"{few}, too few to be sure of finishing {round_words}")
