"""Lays out one hand in the room that there is: spread, then overlapped, then in each smaller size of card."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from door.engine import Card
from door.term.art import Art
from door.term.cells import BLACK, GREY, Frame, Place
from door.ui.widgets import bigcards
from door.ui.widgets.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    LEAN_HEIGHT,
    LEAN_WIDTH,
    SUIT_GLYPHS,
    card_face,
    lean_card,
    small_card,
    suit_ink,
)

ONE_ROW_WIDTH = 4  # of the last resort, a card as "10♠" and a gap
_PLAIN_WIDTH, _PLAIN_HEIGHT = 3, 4


class CardSize(NamedTuple):
    width: int
    height: int
    step: int  # from one card to the next, when they are spread
    least_step: int  # which still shows a whole rank
    sprite: Callable[[Card | None], Frame]
    has_edge: bool = True  # if not, one is drawn where it overlaps another

    def least_width(self, cards: int) -> int:
        return self.width + self.least_step * max(cards - 1, 0)


class Deck:
    """The sizes of card that one caller sees, largest first."""

    def __init__(self, *sizes: CardSize) -> None:
        self.sizes = sizes

    @classmethod
    @lru_cache(maxsize=16)  # callers share a deck, and so all that is remembered about it
    def white(cls, art: Art, grey: Art, symbols: bool) -> "Deck":
        big, mid = partial(bigcards.big_card, art), partial(bigcards.mid_card, art)
        return cls(
            CardSize(bigcards.BIG_WIDTH, bigcards.BIG_HEIGHT, bigcards.BIG_WIDTH, bigcards.LEAST_STEP, big),
            CardSize(bigcards.MID_WIDTH, bigcards.MID_HEIGHT, bigcards.MID_WIDTH, bigcards.MID_LEAST_STEP, mid),
            *cls.grey(grey, symbols).sizes,
        )

    @classmethod
    @lru_cache(maxsize=16)
    def narrow(cls, art: Art, grey: Art) -> "Deck":
        """For a phone. Its cards close up further before they turn grey, and some fit in four rows."""
        big, mid, small = cls.white(art, grey, True).sizes
        close = mid._replace(
            step=bigcards.CLOSE_STEP, least_step=bigcards.CLOSE_STEP, sprite=partial(bigcards.close_card, art)
        )
        plain = CardSize(_PLAIN_WIDTH, _PLAIN_HEIGHT, _PLAIN_WIDTH + 1, _PLAIN_WIDTH, _plain_card, has_edge=False)
        return cls(big, mid, close, _squat(mid), _squat(close), small, plain)

    @classmethod
    @lru_cache(maxsize=8)
    def grey(cls, art: Art, symbols: bool) -> "Deck":
        def sprite(card: Card | None) -> Frame:
            if card:
                return card_face(art, card, symbols)
            return art.sprite("back")

        return cls(CardSize(CARD_WIDTH, CARD_HEIGHT, CARD_WIDTH + 1, 3, sprite, has_edge=False))

    @classmethod
    @lru_cache(maxsize=1)
    def lean(cls) -> "Deck":
        return cls(CardSize(LEAN_WIDTH, LEAN_HEIGHT, LEAN_WIDTH + 1, LEAN_WIDTH + 1, lean_card))

    def fan(self, frame: Frame, place: Place, cards: Sequence[Card | None], low: bool = False) -> Place:
        """One hand from the top left of `place`, or the bottom left if `low`. None is a card face down.

        Returns the part of `place` that the cards cover.
        """
        if not (layout := _layout(self, place, len(cards), low)):
            return _fan_as_text(frame, place, cards, low)
        size, columns, covered = layout
        for at, card in enumerate(cards):
            col = columns[at]
            frame.paste(size.sprite(card), col, covered.row)
            if not size.has_edge and at and col <= columns[at - 1] + size.width:
                for line in range(size.height):
                    frame.put(col - 1, covered.row + line, "▐", BLACK, GREY)
        return covered


def _squat(size: CardSize) -> CardSize:
    """Without its last row, where the suit is. Moved up, the suit would run into the rank."""
    shown = Place(0, 0, size.width, size.height - 1)
    return size._replace(height=shown.height, sprite=lambda card: size.sprite(card).crop(shown))


def _plain_card(card: Card | None) -> Frame:
    face = Frame(_PLAIN_WIDTH, _PLAIN_HEIGHT)
    face.fill(face.whole, GREY)
    if card:
        face.put(0, 0, card.label, suit_ink(card), GREY)
        face.put(0, 1, SUIT_GLYPHS[card.suit], suit_ink(card), GREY)
    return face


@lru_cache(maxsize=512)
def _layout(deck: Deck, place: Place, cards: int, low: bool) -> tuple[CardSize, list[int], Place] | None:
    """The largest size that fits, each card's column, and what they cover."""
    for size in deck.sizes:
        if size.height <= place.height and size.least_width(cards) <= place.width:
            offsets = _offsets(cards, place.width, size)
            width = offsets[-1] + size.width if cards else 0
            covered = Place(place.col, _top(place, size.height, low), width, size.height)
            return size, [place.col + offset for offset in offsets], covered
    return None


def _top(place: Place, height: int, low: bool) -> int:
    if low:
        return place.row + place.height - height
    return place.row


def _offsets(cards: int, room: int, size: CardSize) -> list[int]:
    """A new card leaves the others where they are if it can. If not, they close right up, so as to move only once."""
    offsets = [0]
    step, least_step = size.step, size.least_step
    for _ in range(cards - 1):
        offsets.append(min(offsets[-1] + step, room - size.width))
        if offsets[-1] - offsets[-2] < least_step:
            offsets = [at * least_step for at in range(len(offsets))]
            step = least_step
    return offsets


def _fan_as_text(frame: Frame, place: Place, cards: Sequence[Card | None], low: bool) -> Place:
    across = max((place.width + 1) // ONE_ROW_WIDTH, math.ceil(len(cards) / place.height), 1)
    rows = math.ceil(len(cards) / across)
    top = _top(place, rows, low)
    step = min(ONE_ROW_WIDTH, (place.width + 1) // across)
    for at, card in enumerate(cards):
        frame.put(place.col + at % across * step, top + at // across, *small_card(card))
    return Place(place.col, top, min(len(cards), across) * step, rows)
