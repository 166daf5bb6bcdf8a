"""White playing cards in two sizes, put together from the sprites in ansi/bigcards.ans."""

from collections.abc import Sequence
from functools import lru_cache

from door.engine import Card
from door.term.art import Art
from door.term.cells import BLACK, GREY, RED, WHITE, Frame, cell, parts
from door.ui.widgets.cards import COURT_NAMES, SUIT_NAMES, suit_ink

BIG_WIDTH, BIG_HEIGHT = 10, 7
MID_WIDTH, MID_HEIGHT = 7, 5
# The columns of an overlapped card that still show its whole rank, and its suit.
LEAST_STEP, MID_LEAST_STEP = 7, 5

_SPREAD_STEP, CLOSE_STEP = 6, 4  # in a row of cards of the middle size

_STOCK = cell("█", WHITE)
# The sheet's ten and queen are a column wider than a covered card shows.
_THIN_RANKS = {"T": (" ▄▄", "▌▌▐", "▌▌▐", " ▀▀"), "Q": ("▄▄▄", "█ █", "█▄█", " ▀▄")}
_INVERSE = str.maketrans(" █▀▄▌▐", "█ ▄▀▐▌")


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
    _stamp(face, art.sprite(f"mid_{SUIT_NAMES[card.suit]}"), 3, 4)
    _stamp(face, art.sprite("mid_10" if card.rank == "T" else f"rank_{card.rank.lower()}"), 1, 0, suit_ink(card))
    return face


def close_width(cards: int) -> int:
    """Of a row of cards of the middle size in which every rank shows."""
    return MID_WIDTH + CLOSE_STEP * (cards - 1)


@lru_cache(maxsize=512)
def card_row(art: Art, cards: tuple[Card | None, ...], room: int) -> Frame:
    """Cards of the middle size, overlapped. Where even the ranks have no room, the oldest show only an edge."""
    steps = [CLOSE_STEP] * (len(cards) - 1)
    if len(cards) == 2 and room >= MID_WIDTH + _SPREAD_STEP:
        steps = [_SPREAD_STEP]
    for least in (1, 0):
        for at in range(len(steps)):
            if MID_WIDTH + sum(steps) > room:
                steps[at] = least
    row = Frame(MID_WIDTH + sum(steps), MID_HEIGHT)
    col = 0
    for card, step in zip(cards, [*steps, MID_WIDTH], strict=True):
        row.paste(mid_card(art, card) if step >= _SPREAD_STEP else _covered_card(art, card), col, 0)
        if col:  # a black edge would run into the rank beneath
            _lighten_edge(row, col)
        col += step
    return row


@lru_cache(maxsize=256)
def close_card(art: Art, card: Card | None) -> Frame:
    """A card of the middle size that can lie as close to its neighbours as those of a `card_row`."""
    face = _covered_card(art, card).copy()
    _lighten_edge(face, 0)
    return face


def _lighten_edge(frame: Frame, col: int) -> None:
    for line in range(MID_HEIGHT):
        frame.put(col, line, "▐", WHITE, GREY)


@lru_cache(maxsize=256)
def _covered_card(art: Art, card: Card | None) -> Frame:
    """With a rank that the next card leaves whole, and no pip for it to cut."""
    if card is None:
        return mid_card(art, None)
    face = _cut(art, "mid_blank", MID_WIDTH, MID_HEIGHT)
    if card.rank in _THIN_RANKS:
        _print(face, _THIN_RANKS[card.rank], 1, 0, suit_ink(card))
    else:
        _stamp(face, art.sprite(f"rank_{card.rank.lower()}"), 1, 0, suit_ink(card))
    return face


def _print(face: Frame, shape: Sequence[str], col: int, row: int, ink: int) -> None:
    """White cannot be a background, so it is the stock around the ink that is drawn."""
    for down, line in enumerate(shape):
        face.put(col, row + down, line.translate(_INVERSE), WHITE, ink)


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
