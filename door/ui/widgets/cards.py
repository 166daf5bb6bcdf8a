"""The small grey cards, which are made of text."""

from functools import lru_cache

from door.engine import Card
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BLUE,
    GREY,
    RED,
    Frame,
    Place,
    Span,
)

CARD_WIDTH, CARD_HEIGHT = 7, 5
LEAN_WIDTH, LEAN_HEIGHT = 5, 3
SUIT_GLYPHS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
COURT_NAMES = {"J": "jack", "Q": "queen", "K": "king"}
_PIPS = {  # the three rows between the indices
    "2": ("   *", "", "   *"),
    "3": ("   *", "   *", "   *"),
    "4": (" *   *", "", " *   *"),
    "5": (" *   *", "   *", " *   *"),
    "6": (" *   *", " *   *", " *   *"),
    "7": (" *   *", " * * *", " *   *"),
    "8": (" * * *", " *   *", " * * *"),
    "9": (" * * *", " * * *", " * * *"),
    "T": (" * * *", " ** **", " * * *"),
}


def suit_ink(card: Card) -> int:
    return RED if card.suit in "DH" else BLACK


@lru_cache(maxsize=256)
def card_face(art: Art, card: Card, symbols: bool) -> Frame:
    """Without suit symbols, the corners get a letter from the painter and the pips are squares."""
    face = Frame(CARD_WIDTH, CARD_HEIGHT)
    ink = suit_ink(card)
    suit = SUIT_GLYPHS[card.suit]
    face.fill(Place(0, 0, CARD_WIDTH, CARD_HEIGHT), GREY)
    if card.rank in _PIPS:
        for row, pips in enumerate(_PIPS[card.rank], 1):
            face.put(0, row, pips.replace("*", suit if symbols else "■"), ink, GREY)
        index = card.label + suit  # on one row, or the suit would be counted as a pip
        face.put(0, 0, index, ink, GREY)
        face.put(CARD_WIDTH - len(index), CARD_HEIGHT - 1, index, ink, GREY)
        return face
    if card.rank == "A":
        face.paste(art.sprite(SUIT_NAMES[card.suit]), 1, 1)
    else:
        face.paste(art.sprite(COURT_NAMES[card.rank]), 1, 0)
    for row, mark in enumerate((card.label, suit)):
        face.put(0, row, mark, ink, GREY)
        face.put(CARD_WIDTH - 1, CARD_HEIGHT - 1 - row, mark, ink, GREY)
    return face


@lru_cache(maxsize=64)
def lean_card(card: Card | None) -> Frame:
    """In one pair of colours, so that it costs a slow line little. None is face down."""
    face = Frame(LEAN_WIDTH, LEAN_HEIGHT)
    for row in range(LEAN_HEIGHT):
        if card is None:
            face.put(0, row, "▒" * LEAN_WIDTH, GREY, BLUE)
        else:
            index = card.label + SUIT_GLYPHS[card.suit] if row == 1 else ""
            face.put(0, row, f" {index}".ljust(LEAN_WIDTH), suit_ink(card), GREY)
    return face


def small_card(card: Card | None) -> Span:
    """One row high; None is face down."""
    if card is None:
        return Span("▒▒", GREY, RED)
    return Span(card.label + SUIT_GLYPHS[card.suit], suit_ink(card), GREY)
