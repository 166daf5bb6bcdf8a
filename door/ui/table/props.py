"""The things on and around a table. Each is drawn in whatever place it is given."""

import math
from functools import lru_cache

from door.engine import Rules
from door.engine.words import blackjack_words, small_print
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BLANK,
    BLUE,
    BROWN,
    DARK_GREY,
    GREEN,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    folded,
    parts,
)
from door.term.decals import decal


def draw_dot(frame: Frame, place: Place, sheet: Art, face: str) -> None:
    """Dot from dot.ans. The black to her left and right is left out, so that the room shows there."""
    for row, (indent, strip) in enumerate(_cut_out(sheet, face)[: place.height]):
        frame.paste(strip, place.col + indent, place.row + row)


@lru_cache(maxsize=16)
def _cut_out(sheet: Art, face: str) -> list[tuple[int, Frame]]:
    sprite = sheet.sprite(face)
    strips = []
    for row in range(sprite.height):
        inked = [col for col, packed in enumerate(sprite.row(row)) if packed != BLANK] or [0]
        strips.append((inked[0], sprite.crop(Place(inked[0], row, inked[-1] - inked[0] + 1))))
    return strips


@decal(256)
def draw_bubble(frame: Frame, place: Place, words: str) -> None:
    """A speech bubble no larger than its words, with its tail to the left."""
    frame.paste(_bubble(words, place.width, place.height), place.col + 1, place.row)
    frame.put(place.col, place.row, "▄", GREY, BLACK)
    frame.put(place.col - 1, place.row + 1, "▀▀", GREY, BLACK)


def _bubble(words: str, most_columns: int, most_rows: int) -> Frame:
    lines = folded([Span(words, BLACK, GREY)], most_columns - 4)
    bubble = Frame(max(len(line[0].text) for line in lines) + 3, min(len(lines), most_rows))
    bubble.fill(Place(0, 0, bubble.width, bubble.height), GREY)
    bubble.write_lines(Place(1, 0, bubble.width - 2, bubble.height), lines)
    for row in range(bubble.height):
        bubble.put(bubble.width - 1, row, "▌", GREY, BLACK)
    return bubble


def draw_shoe(frame: Frame, place: Place, share: float) -> None:
    """The edges of the cards that are left before the shuffle, from the shoe's mouth back."""
    _draw_edges(frame, place, _portion(place.width, share))


@decal(64)
def _draw_edges(frame: Frame, place: Place, columns: int) -> None:
    if not columns:
        return
    for row in range(place.height):
        frame.put(place.col, place.row + row, "▌" * columns, WHITE, GREY)


def draw_tray(frame: Frame, place: Place, share: float) -> None:
    """The discards, piled from the bottom in half rows, with the back of the top card showing."""
    _draw_pile(frame, place, _portion(2 * place.height, share))


@decal(64)
def _draw_pile(frame: Frame, place: Place, layers: int) -> None:
    full = (layers - 1) // 2
    bottom = place.row + place.height - 1
    for row in range(full):
        frame.put(place.col, bottom - row, "▀" * place.width, WHITE, GREY)
    if layers % 2:
        frame.put(place.col, bottom - full, "▄" * place.width, BLUE, BLACK)
    elif layers:
        frame.put(place.col, bottom - full, "▄" * place.width, WHITE, BLUE)


def draw_gauge(frame: Frame, place: Place, share: float) -> None:
    """What lean tables have instead of a shoe and a tray."""
    full = _portion(place.width, share)
    frame.write(place, [Span("■" * full, YELLOW), Span("·" * (place.width - full), DARK_GREY)])


def _portion(whole: int, share: float) -> int:
    return min(max(math.ceil(whole * share - 1e-9), 0), whole)


def motto(rules: Rules) -> str:
    return blackjack_words(rules).upper()


def draw_motto(frame: Frame, place: Place, rules: Rules) -> None:
    """On a plate, since words cannot stand on a shaded felt."""
    frame.write(place, [Span("» ", BROWN, BLACK), Span(motto(rules), YELLOW, BLACK), Span(" «", BROWN, BLACK)], "^")


def draw_small_print(frame: Frame, place: Place, rules: Rules) -> None:
    ground = parts(frame.row(place.row)[place.col + place.width // 2])[2]
    frame.write(place, [Span(" · ".join(small_print(rules)), GREEN if ground == BLACK else BLACK)], "^")
