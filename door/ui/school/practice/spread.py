"""Cards laid out face up in two rows, each over its tag."""

from collections.abc import Sequence

from door.engine import Card
from door.engine.words import rank_name, signed
from door.term.cells import BLACK, BRIGHT_GREEN, BRIGHT_RED, GREY, RED, WHITE, Frame, Place
from door.ui.school.counting.hilo import count_words, tag
from door.ui.widgets.cards import SUIT_GLYPHS

_IN_A_ROW, _PITCH, _CARD_ROWS = 13, 5, 3
_TAG_COLOURS = {1: BRIGHT_GREEN, 0: GREY, -1: BRIGHT_RED}


def draw_spread(frame: Frame, place: Place, cards: Sequence[Card], with_tags: bool, is_lean: bool) -> None:
    across = max(min(len(cards), _IN_A_ROW), -(-len(cards) // 2))
    pitch, depth = min(_PITCH, (place.width + 1) // across), min(place.height // 2, _CARD_ROWS + 1)
    left = place.col + (place.width + 1 - across * pitch) // 2
    for at, card in enumerate(cards):
        col, row = left + at % across * pitch, place.row + at // across * depth
        if is_lean:  # a change of colour for each card would cost more than the rest of the screen
            frame.put(col, row, card.label.rjust(2), WHITE, BLACK)
        else:
            _draw_card(frame, Place(col, row, pitch - 1, depth - 1), card)
        if with_tags:
            value = tag(card.points)
            words, colour = signed(value).rjust(2), GREY if is_lean else _TAG_COLOURS[value]
            frame.put(col, row + depth - 1, words if is_lean else words.center(pitch - 1), colour, BLACK)


def tell_spread(cards: Sequence[Card], with_tags: bool) -> str:
    if with_tags:
        return " ".join(f"{rank_name(card).capitalize()}, {count_words(tag(card.points))}." for card in cards)
    return ", ".join(map(rank_name, cards)).capitalize() + "."


def _draw_card(frame: Frame, place: Place, card: Card) -> None:
    """Only the rank is counted, so it is written once, and always in black."""
    frame.fill(place, GREY)
    frame.put(
        place.col + (place.width - len(card.label)) // 2, place.row + (place.height - 1) // 2, card.label, BLACK, GREY
    )
    if place.height > 2:
        frame.put(place.col, place.row, SUIT_GLYPHS[card.suit], RED if card.suit in "DH" else BLACK, GREY)
