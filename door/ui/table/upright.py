"""What a phone's table draws in a way of its own, since it is half as wide as a terminal's.

Its pictures, in ansi/phone/, have the places of a terminal's table, and these:

    splits      three or four hands, two to a row
    print       the decks, and the small print that `rules` has no room for, until cards are dealt
"""

from functools import lru_cache

from door.engine import Rules, Seat
from door.engine.words import counted, small_print
from door.term.art import Art
from door.term.cells import BLACK, GREY, YELLOW, Frame, Place, Span, folded
from door.ui.describe.phone import blank_table
from door.ui.table import plates, props
from door.ui.widgets.deck import Deck
from door.ui.widgets.hands import is_indented, lay_in_pairs, lay_seat

_MOST_SIDE_BY_SIDE = 2
_BUBBLE_MARGINS = 3  # its tail, and a column on each side of the words


@lru_cache(maxsize=128)
def backdrop(art: Art, dot: Art, face: str) -> Frame:
    """The frame is shared, so it must not be drawn on."""
    frame = blank_table()
    frame.paste(art.picture, 0, 0)
    props.draw_dot(frame, art["dot"], dot, face)
    return frame


def draw_bubble(frame: Frame, art: Art, words: str) -> None:
    """Its tail is in the first column. Words that need more room than its place has get it on the left."""
    place = art["bubble"]
    frame.paste(art.picture.crop(place), place.col, place.row)  # over any print
    text = [Span(words, BLACK, GREY)]
    while len(lines := folded(text, place.width - _BUBBLE_MARGINS, whole_words=True)) > place.height and place.col:
        place = place.indented(-1)
    width = max(len(line[0].text.rstrip()) for line in lines)
    frame.fill(Place(place.col + 1, place.row, width + 2, len(lines)), GREY)
    frame.write_lines(Place(place.col + 2, place.row, width, len(lines)), lines)
    frame.put(place.col, place.row + min(len(lines) - 1, 1), "▀", GREY, BLACK)


def draw_print(frame: Frame, art: Art, rules: Rules, seat: Seat | None) -> None:
    """The print gives way to cards, so that none of it is half covered."""
    places = art.places
    soft_17, *offers = small_print(rules)
    hands = len(seat.hands) if seat else 0
    if "motto" in places and hands <= 1:
        props.draw_motto(frame, places["motto"], rules)
    has_own_row = places["rules"].row >= places["hands"].row + places["hands"].height
    if not hands or (has_own_row and hands <= _MOST_SIDE_BY_SIDE):
        frame.write(places["rules"], [Span(soft_17, BLACK)], "^")
    if "print" in places and not hands:
        title = [Span(counted(rules.decks, "deck").upper(), YELLOW)]
        plates.draw_board(frame, places["print"], [title, *([Span(line, GREY)] for line in offers)], gilt=True)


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
