"""What a phone's table draws in a way of its own, since it is half as wide as a terminal's.

Its pictures, in ansi/phone/, have the places of a terminal's table, and these:

    splits      three or four hands, two to a row
    print       the small print that `rules` has no room for, until cards cover it
"""

from functools import lru_cache

from door.engine import Rules, Seat
from door.engine.words import small_print
from door.term.art import Art
from door.term.cells import BLACK, GREY, YELLOW, Frame, Place, Span, folded
from door.ui.describe.phone import blank_table
from door.ui.table import props
from door.ui.widgets.deck import Deck
from door.ui.widgets.hands import is_indented, lay_in_pairs, lay_seat

_MOST_SIDE_BY_SIDE = 2


@lru_cache(maxsize=128)
def backdrop(art: Art, dot: Art, face: str) -> Frame:
    """The frame is shared, so it must not be drawn on."""
    frame = blank_table()
    frame.paste(art.picture, 0, 0)
    props.draw_dot(frame, art["dot"], dot, face)
    return frame


def draw_bubble(frame: Frame, place: Place, words: str) -> None:
    """Its tail is in the first column. Words that need more rows than `place` has get them."""
    lines = folded([Span(words, BLACK, GREY)], place.width - 3, whole_words=True)
    width = max(len(line[0].text.rstrip()) for line in lines)
    frame.fill(Place(place.col + 1, place.row, width + 2, len(lines)), GREY)
    frame.write_lines(Place(place.col + 2, place.row, width, len(lines)), lines)
    frame.put(place.col, place.row + min(len(lines) - 1, 1), "▀", GREY, BLACK)


def draw_print(frame: Frame, art: Art, rules: Rules, seat: Seat | None) -> None:
    """The print gives way to cards, so that none of it is half covered."""
    places, lines = art.places, small_print(rules)
    hands = len(seat.hands) if seat else 0
    if "motto" in places and hands <= 1:
        props.draw_motto(frame, places["motto"], rules)
    if "rules" in places and hands <= _MOST_SIDE_BY_SIDE:
        frame.write(places["rules"], [Span(lines[0], BLACK)], "^")
    if "print" in places and not hands:
        place = places["print"]
        rows = [row for line in lines[1:] for row in folded([Span(line, YELLOW, BLACK)], place.width, whole_words=True)]
        frame.write_lines(place, rows, "^")


def draw_hands(frame: Frame, deck: Deck, art: Art, seat: Seat, active: int | None) -> None:
    if len(seat.hands) > _MOST_SIDE_BY_SIDE:
        lay_in_pairs(frame, deck, art["splits"], seat.hands, active)
    else:
        lay_seat(frame, deck, art["hands"], seat, active, art["dealer"].col)


def leaves_room_for_stake(deck: Deck, art: Art, seat: Seat | None) -> bool:
    return seat is None or is_indented(deck, art["hands"], len(seat.hands[0].cards), art["dealer"].col)


def leaves_room_for_bubble(art: Art, seat: Seat | None) -> bool:
    """At a crowded table, Dot speaks over the felt that split hands need."""
    return seat is None or len(seat.hands) == 1 or art["bubble"].row < art["splits"].row
