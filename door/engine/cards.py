"""Cards and what they count."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from door.errors import Refusal

RANKS = "A23456789TJQK"
SUITS = "CDHS"
_POINTS = {rank: min(index + 1, 10) for index, rank in enumerate(RANKS)}


class Card(NamedTuple):
    rank: str
    suit: str = ""  # a recorded round may leave suits out

    @property
    def points(self) -> int:
        """From 1 for an ace to 10."""
        return _POINTS[self.rank]

    @property
    def label(self) -> str:
        """The rank as it is printed in the card's corner."""
        return "10" if self.rank == "T" else self.rank

    def __str__(self) -> str:
        return self.rank + self.suit


class Total(NamedTuple):
    points: int
    soft: bool

    def __str__(self) -> str:
        if self.soft and self.points < 21:
            return f"soft {self.points}"
        return str(self.points)


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def total(cards: Iterable[Card]) -> Total:
    """The best total: an ace counts 11 where it can."""
    hard, has_ace = 0, False
    for card in cards:
        hard += _POINTS[card.rank]
        has_ace = has_ace or card.rank == "A"
    return _best_total(hard, has_ace)


@cache
def _best_total(hard: int, has_ace: bool) -> Total:
    if has_ace and hard <= 11:
        return Total(hard + 10, soft=True)
    return Total(hard, soft=False)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as `A 10 kh`, separated by spaces or commas."""
    return tuple(_parse_card(word) for word in text.replace(",", " ").split())


def _parse_card(word: str) -> Card:
    spelling = word.upper().replace("10", "T", 1)
    if len(spelling) > 2 or spelling[0] not in RANKS or spelling[1:] not in SUITS:
        raise Refusal(f"{word!r} is not a card: use A, 2-9, T, J, Q or K, and C, D, H or S for a suit")
    return Card(spelling[0], spelling[1:])
