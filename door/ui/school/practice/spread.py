"""Cards laid out face up in two rows, each over its tag."""

import math
from collections.abc import Iterator, Sequence

from door.engine import Card
from door.engine.words import rank_name, signed
from door.odds.counting import TAGS
from door.term.cells import BLACK, BRIGHT_GREEN, BRIGHT_RED, GREY, WHITE, Frame, Place
from door.ui.school.counting.hilo import count_words
from door.ui.widgets.cards import SUIT_GLYPHS, suit_ink

_IN_A_ROW, _PITCH, _CARD_ROWS = 13, 5, 3
_TAG_COLOURS = {1: BRIGHT_GREEN, 0: GREY, -1: BRIGHT_RED}


def draw_spread(frame: Frame, place: Place, cards: Sequence[Card], with_tags: bool) -> None:
    for card, slot in _slots(place, cards):
        _draw_card(frame, slot._replace(height=slot.height - 1), card)
        if with_tags:
            value = TAGS[card.points]
            words = signed(value).rjust(2).center(slot.width)
            frame.put(slot.col, slot.row + slot.height - 1, words, _TAG_COLOURS[value], BLACK)


def print_spread(frame: Frame, place: Place, cards: Sequence[Card], with_tags: bool) -> None:
    """As bare ranks. A change of colour for each card would cost a slow line more than the rest of the screen."""
    for card, slot in _slots(place, cards):
        frame.put(slot.col, slot.row, card.label.rjust(2), WHITE, BLACK)
        if with_tags:
            frame.put(slot.col, slot.row + slot.height - 1, signed(TAGS[card.points]).rjust(2), GREY, BLACK)


def tell_spread(cards: Sequence[Card], with_tags: bool) -> str:
    if with_tags:
        return " ".join(f"{rank_name(card).capitalize()}, {count_words(TAGS[card.points])}." for card in cards)
    return ", ".join(map(rank_name, cards)).capitalize() + "."


def _slots(place: Place, cards: Sequence[Card]) -> Iterator[tuple[Card, Place]]:
    """The last row of each is for the tag."""
    across = max(min(len(cards), _IN_A_ROW), math.ceil(len(cards) / 2))
    pitch = min(_PITCH, (place.width + 1) // across)
    depth = min(place.height // 2, _CARD_ROWS + 1)
    left = place.col + (place.width + 1 - across * pitch) // 2
    for at, card in enumerate(cards):
        row, column = divmod(at, across)
        yield card, Place(left + column * pitch, place.row + row * depth, pitch - 1, depth)


def _draw_card(frame: Frame, place: Place, card: Card) -> None:
    """Only the rank is counted, so it is written once, and always in black."""
    frame.fill(place, GREY)
    frame.put(
        place.col + (place.width - len(card.label)) // 2, place.row + (place.height - 1) // 2, card.label, BLACK, GREY
    )
    if place.height > 2:
        frame.put(place.col, place.row, SUIT_GLYPHS[card.suit], suit_ink(card), GREY)
