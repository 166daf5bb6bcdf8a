"""Chooses the picture, the dealer and the cards for one caller's table, so that a sysop's art is always shown."""

from typing import NamedTuple

from door.term.art import Art
from door.ui.session.session import Session
from door.ui.table.dyes import with_back, with_felt
from door.ui.widgets.deck import Deck


class Furnishings(NamedTuple):
    art: Art
    dot: Art  # her expressions: the whole of her for a place named `dot`, or 1.0's faces for one named `face`
    deck: Deck


def furnish(session: Session, name: str) -> Furnishings:
    """`name` is `table` or `shared`. The picture's `layout` is 1 if it has the places of BJACK 1.0."""
    gallery, symbols = session.gallery, session.terminal.encoding.suit_symbols
    art = gallery[name]
    if session.is_lean and art.layout > 1:
        return Furnishings(art, art, Deck.lean())  # a lean picture has no place for Dot
    if gallery["dealer"].is_own and not (art.is_own or gallery["dot"].is_own):
        art = gallery[f"1.0/{name}"]  # those faces fit only the head in that picture
    grey = gallery["cards"]
    if art.layout == 1:
        return Furnishings(art, gallery["dealer"], Deck.grey(grey, symbols))
    white = with_back(gallery["bigcards"], session.options.back)
    deck = Deck.grey(grey, symbols) if grey.is_own and not white.is_own else Deck.white(white, grey, symbols)
    if name == "table":  # a shared table's colour belongs to its room
        art = with_felt(art, session.options.felt)
    return Furnishings(art, gallery["dot"], deck)
