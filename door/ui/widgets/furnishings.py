"""Chooses the picture, the dealer and the cards for one caller's table."""

from typing import NamedTuple, Protocol

from door.players.options import Options
from door.term.art import Art
from door.ui.widgets.deck import Deck
from door.ui.widgets.dyes import with_back, with_felt
from door.ui.widgets.screen import ScreenHost


class HostWithOptions(ScreenHost, Protocol):
    options: Options


class Furnishings(NamedTuple):
    art: Art
    dot: Art  # her expressions
    deck: Deck


def furnish(session: HostWithOptions, name: str) -> Furnishings:
    """`name` is `table` or `shared`."""
    gallery, symbols = session.gallery, session.terminal.encoding.suit_symbols
    art = gallery[name]
    if session.is_lean:
        return Furnishings(art, art, Deck.lean())  # a lean picture has no place for Dot
    white = with_back(gallery["bigcards"], session.options.back)
    deck = Deck.white(white, gallery["cards"], symbols)
    if name == "table":  # a shared table's colour belongs to its room
        art = with_felt(art, session.options.felt)
    return Furnishings(art, gallery["dot"], deck)


def narrow_deck(session: HostWithOptions) -> Deck:
    gallery = session.gallery
    return Deck.narrow(with_back(gallery["bigcards"], session.options.back), gallery["cards"])
