"""White cards of one or two rows, for a phone's crowded seats. No terminal gets them: it cannot put text on white."""

from collections.abc import Sequence
from functools import lru_cache

from door.engine import Card
from door.term.cells import BLACK, BLUE, BRIGHT_BLUE, GREY, WHITE, Frame
from door.ui.widgets.cards import SUIT_GLYPHS, suit_ink

SMALL_HEIGHT = 2
_FACE_WIDTH = 2


@lru_cache(maxsize=512)
def small_cards(cards: tuple[Card | None, ...], room: int, height: int = SMALL_HEIGHT) -> Frame:
    """Side by side, then overlapped, then with no edges. Where even the ranks have no room, the oldest are left out."""
    ranks = [len(_rank(card)) for card in cards]
    whole = [_FACE_WIDTH] * len(cards)
    if height == 1:  # the suit is beside the rank
        whole = [width + 1 for width in ranks]
    for widths in (whole, [*ranks[:-1], whole[-1]], ranks):
        if sum(widths) + len(cards) <= room:
            return _with_edges(cards, widths, height)
    if sum(ranks) <= room:
        return _without_edges(cards, height)
    first = next(at for at in range(len(cards) + 1) if sum(ranks[at:]) < room)
    return _without_edges([None, *cards[first:]], height)


def _with_edges(cards: Sequence[Card | None], widths: Sequence[int], height: int) -> Frame:
    row = Frame(sum(widths) + len(cards), height)
    col = 0
    for card, width in zip(cards, widths, strict=True):
        for line in range(height):
            row.put(col, line, "▐", WHITE, BLACK)
        row.paste(_face(card, width, height, WHITE), col + 1, 0)
        col += width + 1
    return row


def _without_edges(cards: Sequence[Card | None], height: int) -> Frame:
    """Every other card is shaded, to set it off from the next."""
    row = Frame(sum(len(_rank(card)) for card in cards), height)
    col = 0
    for at, card in enumerate(cards):
        width = len(_rank(card))
        row.paste(_face(card, width, height, GREY if at % 2 else WHITE), col, 0)
        col += width
    return row


def _face(card: Card | None, width: int, height: int, stock: int) -> Frame:
    face = Frame(width, height)
    if card is None:
        for line in range(height):
            face.put(0, line, "▒" * width, BRIGHT_BLUE, BLUE)
        return face
    suit = SUIT_GLYPHS[card.suit]
    lines = [card.label, suit.rjust(width)]
    if height == 1:
        lines = [card.label + suit]
    for line, words in enumerate(lines):
        face.put(0, line, words.ljust(width), suit_ink(card), stock)
    return face


def _rank(card: Card | None) -> str:
    return card.label if card else " "
