"""The shoe, whose order follows from its seed alone.

Callers check finished shoes against this procedure (docs/fairness.md), and saved tables hold only
the seed, so it must never change.
"""

import hashlib
import itertools
import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from door.engine.cards import DECK, Card
from door.engine.rules import Rules
from door.errors import Refusal

SEED_BYTES = 32
FEWEST_CARDS = 15


class OutOfCards(Refusal):
    """A stacked shoe ended before the round did."""


class Shoe(NamedTuple):
    seed: bytes  # empty for a stacked shoe
    cards: tuple[Card, ...]
    dealt: int = 0
    refills: int = 0

    @property
    def left(self) -> int:
        return len(self.cards) - self.dealt

    def needs_shuffle(self, rules: Rules) -> bool:
        """Whether the next round must come from a new shoe."""
        return bool(self.refills) or self.dealt >= cut_card(rules)

    def refilled(self, on_table: int) -> "Shoe":
        """The empty shoe, with all but the last `on_table` cards shuffled back in behind those."""
        if not self.seed:
            raise OutOfCards(f"too few cards: the round needs more than {len(self.cards)}")
        first = len(self.cards) - on_table
        # Five seats that all split can put a whole single deck on the table; then a new one is opened.
        discards = self.cards[:first] or DECK
        refills = self.refills + 1
        return Shoe(self.seed, self.cards[first:] + _shuffled(discards, self.seed, refills), on_table, refills)

    def __repr__(self) -> str:
        return f"<Shoe, {self.left} of {len(self.cards)} left>"  # the seed must not reach a log


def cut_card(rules: Rules) -> int:
    """How many cards are dealt before a shuffle is due."""
    size = rules.decks * len(DECK)
    return min(-(-size * rules.penetration // 100), size - FEWEST_CARDS + 1)


@lru_cache(maxsize=256)
def new_shoe(seed: bytes, decks: int) -> Shoe:
    """A full shoe in the order that a 256-bit seed gives."""
    if len(seed) != SEED_BYTES:
        raise Refusal(f"a seed is {SEED_BYTES} bytes, not {len(seed)}")
    return Shoe(seed, _shuffled(DECK * decks, seed, 0))


def stacked_shoe(cards: Sequence[Card]) -> Shoe:
    """A shoe that deals exactly these cards."""
    return Shoe(b"", tuple(cards))


@lru_cache(maxsize=4096)  # every view of a table has it
def seed_hash(seed: bytes) -> str:
    """What may be shown of a shoe while it is in use."""
    return hashlib.sha256(seed).hexdigest()


def _shuffled(cards: Sequence[Card], seed: bytes, shuffle_number: int) -> tuple[Card, ...]:
    order = list(cards)
    numbers = _numbers(seed, shuffle_number)
    for count in range(len(order), 1, -1):
        unbiased = 2**32 - 2**32 % count
        while (number := next(numbers)) >= unbiased:
            pass
        pick = number % count
        order[count - 1], order[pick] = order[pick], order[count - 1]
    return tuple(order)


def _numbers(seed: bytes, shuffle_number: int) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hashlib.sha256(seed + struct.pack(">II", shuffle_number, block)).digest())
