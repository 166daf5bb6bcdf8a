"""Playing cards and chips as sprites."""

from functools import lru_cache

from door.engine import Card
from door.term.art import Art
from door.term.cells import BLACK, BLUE, CYAN, GREY, MAGENTA, RED, WHITE, YELLOW, Frame, Place, Span

CARD_WIDTH, CARD_HEIGHT = 7, 5
SUIT_GLYPHS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_ACES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_PIPS = {  # five rows of the card's middle three columns
    "2": (" * ", "   ", "   ", "   ", " * "),
    "3": (" * ", "   ", " * ", "   ", " * "),
    "4": ("   ", "* *", "   ", "* *", "   "),
    "5": ("   ", "* *", " * ", "* *", "   "),
    "6": ("   ", "* *", "* *", "* *", "   "),
    "7": ("   ", "* *", "***", "* *", "   "),
    "8": ("   ", "***", "* *", "***", "   "),
    "9": ("* *", "* *", " * ", "* *", "* *"),
    "T": (" * ", "***", "* *", "***", " * "),
}
_CHIPS = (
    (5000, CYAN, WHITE),
    (500, MAGENTA, WHITE),
    (100, BLACK, YELLOW),
    (50, BLUE, WHITE),
    (10, RED, WHITE),
    (1, GREY, BLUE),
)


def _ink(card: Card) -> int:
    return RED if card.suit in "DH" else BLACK


@lru_cache(maxsize=256)
def card_face(art: Art, card: Card, symbols: bool) -> Frame:
    """Without suit symbols, the corners get a letter from the painter and the pips are squares."""
    face, ink, suit = Frame(CARD_WIDTH, CARD_HEIGHT), _ink(card), SUIT_GLYPHS[card.suit]
    face.fill(Place(0, 0, CARD_WIDTH, CARD_HEIGHT), GREY)
    if card.rank == "A":
        face.paste(art.sprite(_ACES[card.suit]), 1, 1)
    elif card.rank in _COURTS:
        face.paste(art.sprite(_COURTS[card.rank]), 1, 0)
    else:
        for row, pips in enumerate(_PIPS[card.rank]):
            face.put(2, row, pips.replace("*", suit if symbols else "■"), ink, GREY)
    face.put(0, 0, card.label, ink, GREY)
    face.put(0, 1, suit, ink, GREY)
    face.put(CARD_WIDTH - 1, CARD_HEIGHT - 2, suit, ink, GREY)
    face.put(CARD_WIDTH - len(card.label), CARD_HEIGHT - 1, card.label, ink, GREY)
    return face


def small_card(card: Card | None) -> Span:
    """One row high; None is face down."""
    return Span("▒▒", GREY, RED) if card is None else Span(card.label + SUIT_GLYPHS[card.suit], _ink(card), GREY)


def stack_chips(frame: Frame, place: Place, amount: int) -> None:
    """Chips seen from the side, the largest at the bottom, as many as fit."""
    row = place.row + place.height
    for worth, colour, spots in _CHIPS:
        count, amount = divmod(amount, worth)
        for _ in range(min(count, row - place.row)):
            row -= 1
            frame.put(place.col, row, "▐", colour)
            frame.put(place.col + 1, row, "╪═╪"[: place.width - 2], spots, colour)
            frame.put(place.col + 4, row, "▌", colour)
