"""The felts and card backs that ranks unlock. Each is the stock picture in another colour."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from door.term.art import Art
from door.term.cells import BLUE, BRIGHT, BROWN, CYAN, GREEN, GREY, MAGENTA, RED, Place, cell, parts


class Dye(NamedTuple):
    colour: int
    rank: int  # the first that may choose it, as an index of RANKS


# The names are saved in callers' options. The first of each is the colour of the stock picture.
FELTS = {
    "green": Dye(GREEN, 0),
    "teal": Dye(CYAN, 2),
    "claret": Dye(RED, 4),
    "violet": Dye(MAGENTA, 6),
    "platinum": Dye(GREY, 7),
}
BACKS = {"blue": Dye(BLUE, 0), "red": Dye(RED, 1), "jade": Dye(GREEN, 3), "gold": Dye(BROWN, 5)}


@lru_cache(maxsize=16)
def with_felt(table: Art, name: str) -> Art:
    return dyed_felt(table, FELTS.get(name, FELTS["green"]).colour)


def dyed_felt(table: Art, colour: int) -> Art:
    whole = Place(0, 0, table.picture.width, table.picture.height)
    return _dyed(table, [whole], GREEN, Dye(colour, 0))


@lru_cache(maxsize=16)
def with_back(cards: Art, name: str) -> Art:
    return _dyed(cards, [cards["back"], cards["mid_back"]], BLUE, BACKS.get(name))


def _dyed(art: Art, places: Iterable[Place], old: int, dye: Dye | None) -> Art:
    """A sysop's own picture is shown as it was drawn."""
    if dye is None or dye.colour == old or art.is_own:
        return art
    picture = art.picture.copy()
    swap = {old: dye.colour, old | BRIGHT: dye.colour | BRIGHT}
    for place in places:
        patch = picture.crop(place)
        for at, (glyph, fg, bg) in enumerate(map(parts, patch.cells)):
            patch.cells[at] = cell(glyph, swap.get(fg, fg), swap.get(bg, bg))
        picture.paste(patch, place.col, place.row)
    return Art(picture, art.places)
