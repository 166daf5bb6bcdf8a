"""White playing cards in two sizes, put together from the sprites in ansi/bigcards.ans."""

from functools import lru_cache

from door.engine import Card
from door.term.art import Art
from door.term.cells import BLACK, RED, WHITE, Frame, cell, parts
from door.ui.widgets.cards import COURT_NAMES, SUIT_NAMES, suit_ink

BIG_WIDTH, BIG_HEIGHT = 10, 7
MID_WIDTH, MID_HEIGHT = 7, 5
# The columns of an overlapped card that still show its whole rank, and its suit.
LEAST_STEP, MID_LEAST_STEP = 7, 5

_STOCK = cell("█", WHITE)


@lru_cache(maxsize=256)
def big_card(art: Art, card: Card | None) -> Frame:
    """None is the back. The frame is shared, so it must not be drawn on."""
    if card is None:
        return _cut(art, "back", BIG_WIDTH, BIG_HEIGHT)
    suit = SUIT_NAMES[card.suit]
    if card.rank in COURT_NAMES:
        colour = "red" if suit_ink(card) == RED else "black"
        face = _cut(art, f"{colour}_{COURT_NAMES[card.rank]}", BIG_WIDTH, BIG_HEIGHT)
        _stamp(face, art.sprite(f"small_{suit}"), 1, 3)
    elif card.rank == "A":
        face = _cut(art, f"ace_{suit}", BIG_WIDTH, BIG_HEIGHT)
    else:
        face = _cut(art, "blank", BIG_WIDTH, BIG_HEIGHT)
        if card.rank == "T":  # a large pip would touch the 0
            _stamp(face, art.sprite(f"small_{suit}"), 3, 3)
        else:
            _stamp(face, art.sprite(suit), 2, 3)
    _stamp(face, art.sprite(f"rank_{card.label.lower()}"), 1, 0, suit_ink(card))
    return face


@lru_cache(maxsize=256)
def mid_card(art: Art, card: Card | None) -> Frame:
    """As `big_card`, for crowded hands and side seats."""
    if card is None:
        return _cut(art, "mid_back", MID_WIDTH, MID_HEIGHT)
    face = _cut(art, "mid_blank", MID_WIDTH, MID_HEIGHT)
    _stamp(face, art.sprite(f"mid_{SUIT_NAMES[card.suit]}"), 1, 3)
    _stamp(face, art.sprite("mid_10" if card.rank == "T" else f"rank_{card.rank.lower()}"), 1, 0, suit_ink(card))
    return face


def _cut(art: Art, name: str, width: int, height: int) -> Frame:
    """A sysop may enlarge a place, but the layouts need every card to be one size."""
    return art.picture.crop(art[name]._replace(width=width, height=height))


def _stamp(face: Frame, sprite: Frame, col: int, row: int, ink: int = BLACK) -> None:
    """Prints the sprite's black in `ink`, and lets the face show through its solid white."""
    inked = {BLACK: ink}
    for down in range(min(sprite.height, face.height - row)):
        for across, packed in enumerate(sprite.row(down)):
            if packed != _STOCK:
                glyph, fg, bg = parts(packed)
                face.put(col + across, row + down, glyph, inked.get(fg, fg), inked.get(bg, bg))
