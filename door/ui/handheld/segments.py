"""The shapes etched in the handheld's display: large figures, and cards as large as their room allows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from door.engine import Card
from door.term.cells import BLACK, DARK_GREY, GREY, Frame, Place, Span

Cards = tuple[Card | None, ...]  # None is face down
LARGE_WIDTH, LARGE_HEIGHT = 7, 6
SQUAT_HEIGHT = 4

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_FONT_ORDER = "0123456789AJQK"
_FONT = """
### .#. ### ### #.# ### ### ### ### ### ### ..# ###. #.#
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# ..# #.#. #.#
#.# .#. ### .## ### ### ### ..# ### ### ### ..# #.#. ##.
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.# #.#. #.#
### ### ### ### ..# ### ### ..# ### ### #.# ### #### #.#
"""
_SHAPES = dict(zip(_FONT_ORDER, zip(*map(str.split, _FONT.strip().splitlines()), strict=True), strict=True))
_SHAPES["T"] = tuple(f"#.{line}" for line in _SHAPES["0"])
_REVERSED = str.maketrans("#.", ".#")
_HALF_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@lru_cache(maxsize=256)
def figures(number: int) -> Frame:
    digits = [_SHAPES[digit] for digit in str(number)]
    lines = [".".join(parts) for parts in zip(*digits, strict=True)]
    return _from_pixels(["." * len(lines[0]), *lines])


@lru_cache(maxsize=256)
def card_row(cards: Cards, width: int, height: int, first_slot: int = 0) -> Frame:
    """A hand in a room of this size. Beside large cards, the slots that are not lit show faintly."""
    frame = _blank(width, height)
    slots = (width + 1) // (LARGE_WIDTH + 1)
    if height >= LARGE_HEIGHT and len(cards) <= slots:
        lit = {slot: _large(card, LARGE_WIDTH) for slot, card in enumerate(cards, first_slot)}
        sprites = [lit.get(slot, _faint_slot()) for slot in range(slots)]
        _lay_out(frame, sprites)
    elif cards and not any(_lay_out(frame, sprites) for sprites in _smaller_sizes(cards, height)):
        ranks = "".join(card.rank if card else "?" for card in cards)
        lines = [ranks[start : start + width] for start in range(0, len(ranks), width)]
        if len(lines) > height:
            lines = [f"{len(cards)} CARDS"]
        frame.write_lines(Place(0, 0, width, height), [[Span(line, BLACK)] for line in lines])
    return frame


@lru_cache(maxsize=256)
def squat_row(cards: Cards, width: int) -> Frame | None:
    """Cards that are all rank, for a room that is too low for the large ones. None if they do not fit."""
    frame = _blank(width, SQUAT_HEIGHT)
    for with_suits in (True, False):
        if _lay_out(frame, [_squat(card, with_suits) for card in cards]):
            return frame
    return None


def _squat(card: Card | None, with_suit: bool) -> Frame:
    if card is None:
        return _medium(card)
    margin = "..." if with_suit else "."
    rank = [f".{line}{margin}".translate(_REVERSED) for line in _SHAPES[card.rank]]
    width = len(rank[0])
    sprite = _from_pixels(["." * width, "#" * width, *rank, "#" * width])
    if with_suit:
        sprite.put(width - 2, 2, _SUITS[card.suit], GREY, BLACK)
    return sprite


def _smaller_sizes(cards: Cards, height: int) -> Iterator[list[Frame]]:
    labels = [_marks(card) for card in cards]
    if height >= LARGE_HEIGHT:
        yield [_large(card, _narrowest(card)) for card in cards]
        yield [_solid(f" {rank:3}", "", "", f"{suit:>3}") for rank, suit in labels]
    if height >= 4:
        yield [_medium(card) for card in cards]
        yield [_solid(f" {rank:3}", f"{suit:>3}") for rank, suit in labels]
        yield [_solid(f"{rank:3}", f"{suit:>3}") for rank, suit in labels]
        yield [_solid(f"{rank + suit:>3}") for rank, suit in labels]
    elif height == 2:
        yield [_solid(f"{rank:3}", f"{suit:>3}").crop(Place(0, 1, 3, 2)) for rank, suit in labels]
    else:  # as in the lean picture, where half blocks would be dear or unreadable
        yield [_outlined(rank + suit) for rank, suit in labels]
    yield [_lettered([rank + suit]) for rank, suit in labels]
    yield [_lettered([rank]) for rank, _ in labels]


def _marks(card: Card | None) -> tuple[str, str]:
    if card is None:
        return "▒", "▒"
    return card.label, _SUITS[card.suit]


def _narrowest(card: Card | None) -> int:
    """The least width of a large card."""
    if card is None:
        return 5
    return len(_SHAPES[card.rank][0]) + 2


def _medium(card: Card | None) -> Frame:
    if card is None:
        return _solid(" ▒▒▒ ", " ▒▒▒ ")
    return _solid(f" {card.label:4}", f"{_SUITS[card.suit]:>4}")


def _lay_out(frame: Frame, sprites: Sequence[Frame]) -> bool:
    """Left to right and then down. Draws nothing, and says so, if they do not all fit."""
    corners = []
    col, row = 0, 0
    for sprite in sprites:
        if col + sprite.width > frame.width:
            col, row = 0, row + sprite.height
        if row + sprite.height > frame.height:
            return False
        corners.append((col, row))
        col += sprite.width + 1
    spare = (frame.height - row - sprites[0].height + 1) // 2
    for sprite, (col, row) in zip(sprites, corners, strict=True):
        frame.paste(sprite, col, row + spare)
    return True


@lru_cache(maxsize=128)
def _large(card: Card | None, width: int) -> Frame:
    """Solid, with its marks left clear. It stops half a row short of the words above and below."""
    if card is None:
        sprite = _from_pixels(["." * width, *["#" * width] * 10, "." * width])
        for row in range(1, LARGE_HEIGHT - 1):
            sprite.put(1, row, "▒" * (width - 2), GREY, BLACK)
        return sprite
    inset = "." * ((width - len(_SHAPES[card.rank][0]) + 1) // 2)
    rank = [(inset + line).ljust(width, ".").translate(_REVERSED) for line in _SHAPES[card.rank]]
    sprite = _from_pixels(["." * width, "#" * width, *rank, *["#" * width] * 4, "." * width])
    sprite.put(width // 2, 4, _SUITS[card.suit], GREY, BLACK)
    return sprite


@lru_cache(maxsize=1)
def _faint_slot() -> Frame:
    inside = LARGE_WIDTH - 2
    return _lettered((f"┌{'─' * inside}┐", *[f"│{' ' * inside}│"] * 4, f"└{'─' * inside}┘"), DARK_GREY)


def _solid(*lines: str) -> Frame:
    width = len(lines[0])
    sprite = _lettered(["▄" * width, *lines, "▀" * width])
    for row, line in enumerate(lines, 1):
        sprite.put(0, row, line.ljust(width), GREY, BLACK)
    return sprite


def _outlined(label: str) -> Frame:
    edge = "─" * len(label)
    return _lettered([f"┌{edge}┐", f"│{label}│", f"└{edge}┘"])


def _lettered(lines: Sequence[str], fg: int = BLACK) -> Frame:
    sprite = Frame(len(lines[0]), len(lines))
    for row, line in enumerate(lines):
        sprite.put(0, row, line, fg, GREY)
    return sprite


def _from_pixels(lines: Sequence[str]) -> Frame:
    pairs = zip(lines[::2], lines[1::2], strict=True)
    return _lettered(
        ["".join(_HALF_BLOCKS[a + b] for a, b in zip(upper, lower, strict=True)) for upper, lower in pairs]
    )


def _blank(width: int, height: int) -> Frame:
    frame = Frame(width, height)
    frame.fill(Place(0, 0, width, height), GREY)
    return frame
