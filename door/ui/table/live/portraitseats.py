"""Draws one seat with a portrait and white cards. It is fed plain data, so it serves any game.

The centre seat and the dealer keep to the middle of their places for as long as their cards fit there. The side
seats borrow the felt that this leaves, so their cards have one size and seldom hide a rank.
"""

from functools import lru_cache
from typing import NamedTuple

from door.engine import Card
from door.term.art import Art
from door.term.cells import BLACK, BLUE, BROWN, DARK_GREY, WHITE, YELLOW, Frame, Place, Span, Text
from door.ui.table.live.nameplates import NOTE_WIDTH, label_rows, nameplate, with_margins
from door.ui.table.live.seating import Occupant, SeatState, is_house
from door.ui.table.live.seatlabels import OPEN_SEAT, bet_forms, first_that_fits, hand_rows, total_forms
from door.ui.widgets.bigcards import BIG_HEIGHT, MID_HEIGHT, card_row, close_width
from door.ui.widgets.chips import draw_one_pile, draw_secret_pile
from door.ui.widgets.deck import Deck
from door.ui.widgets.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, faded, portrait

_MIDDLE_WIDTH = 25  # three large cards, or five of the middle size
_MOST_BORROWED = 5
_FRAMED_WIDTH = PORTRAIT_WIDTH + 1
_RAIL_WIDTH = 3  # between a side seat's portrait and its felt
_LABEL_WIDTH = 10
_SPARE_ROWS = 2  # over and under a portrait


class PortraitSeats(NamedTuple):
    """A side seat needs 22 by 7 cells, and the centre seat 33 by 9."""

    deck: Deck
    cards: Art
    portraits: Art
    chair: Frame  # shown instead of a portrait at an open seat

    def taken(self, place: Place, occupant: Occupant | None, dealers: tuple[Card | None, ...]) -> Place:
        """The columns of the centre seat's place that it and the dealer are using."""
        hands = occupant.hands if occupant else ()
        longest = max([len(dealers), *(len(hand.cards) for hand in hands)])
        if len(hands) > 1 or close_width(longest) > _MIDDLE_WIDTH:
            return place
        return _middle(place)

    def draw_side(self, frame: Frame, place: Place, occupant: Occupant | None, on_right: bool, taken: Place) -> None:
        """A plate, and under it the portrait, on the outer side, and the cards with their label."""
        if occupant is None:
            frame.write(place, OPEN_SEAT, ">" if on_right else "<")
            frame.paste(self.chair, _face_col(place, on_right), place.row + 2)
            return
        free = place.col - taken.col - taken.width if on_right else taken.col - place.col - place.width
        borrowed = min(max(free, 0), _MOST_BORROWED)
        self._draw_plate_and_face(frame, _widened(place, borrowed, on_right), occupant, on_right)
        area = cards_area(place, on_right, borrowed)
        felt = _without_outer(area, _RAIL_WIDTH, on_right)
        if not occupant.totals:
            draw_bet(frame, felt, occupant)
            return
        cards = card_row(self.cards, occupant.hands[shown_hand(occupant)].cards, area.width)
        inset = min(area.width - cards.width, _RAIL_WIDTH)
        col = area.col + area.width - cards.width - inset if on_right else area.col + inset
        frame.paste(cards, col, area.row)
        rows = label_rows(occupant, felt.width)
        under = felt._replace(row=area.row + area.height + 1 - len(rows), height=len(rows))
        frame.write_lines(under, rows, ">" if on_right else "<")

    def draw_centre(self, frame: Frame, place: Place, occupant: Occupant | None, on_right: bool = False) -> None:
        """The seat with the large cards. Its portrait gives way when they need the room."""
        if occupant is None:
            frame.write(place, OPEN_SEAT, "^")
            frame.paste(self.chair, place.col + (place.width - self.chair.width) // 2, place.row + 2)
            return
        body = Place(place.col, place.row + 1, place.width, place.height - 1)
        middle = _middle(place)
        cards = occupant.hands[0].cards if occupant.dealt else ()
        has_room_for_both = place.width - _FRAMED_WIDTH >= max(_MIDDLE_WIDTH, close_width(len(cards)))
        if len(occupant.hands) > 1:
            self._draw_split(frame, body, occupant)
            frame.write(place, nameplate(occupant, place.width, 0).row, "^")
            return
        if has_room_for_both:
            self._draw_plate_and_face(frame, place, occupant, on_right)
            body = _without_outer(body, _FRAMED_WIDTH, on_right)
        elif cards:
            frame.write(middle, nameplate(occupant, middle.width, 0).row, "^")
        else:
            self._draw_plate_and_face(frame, middle.indented(2), occupant, on_right=False)
            body = _middle(body).indented(_FRAMED_WIDTH + 2)
        if cards:
            self._draw_lone_hand(frame, body, occupant)
        else:
            draw_bet(frame, body._replace(height=MID_HEIGHT + 1), occupant)

    def draw_cards(self, frame: Frame, place: Place, cards: tuple[Card | None, ...]) -> int:
        """Centred in `place`, and as large as its middle allows. Returns their first column."""
        large = self.deck.sizes[0]
        if large.least_width(len(cards)) <= _MIDDLE_WIDTH:
            width = max(2 * large.step, large.least_width(len(cards)))  # so that the first card stays put
            col = place.col + (place.width - width) // 2
            self.deck.fan(frame, Place(col, place.row, width, BIG_HEIGHT), cards)
            return col
        row = card_row(self.cards, cards, place.width)
        col = place.col + (place.width - row.width) // 2
        frame.paste(row, col, place.row + 1)
        return col

    def _draw_plate_and_face(self, frame: Frame, place: Place, occupant: Occupant, on_right: bool) -> None:
        align = ">" if on_right else "<"
        plate = nameplate(occupant, place.width, _SPARE_ROWS)
        frame.write(place, plate.row, align)
        face, col, top = portrait(self.portraits, occupant.portrait), _face_col(place, on_right), place.row + 2
        framed_col = col - 1 if on_right else col
        if occupant.state is SeatState.OUT:
            frame.paste(faded(face), col, top)
        else:
            frame.paste(_framed(face, is_house(occupant.name), on_right), framed_col, top - 1)
        for note, row in zip(plate.left_over, (top + PORTRAIT_HEIGHT, top - 1), strict=False):
            frame.write(Place(framed_col, row, NOTE_WIDTH), note, align)

    def _draw_lone_hand(self, frame: Frame, place: Place, occupant: Occupant) -> None:
        cards = occupant.hands[0].cards
        self.draw_cards(frame, place, cards)
        rows = label_rows(occupant, _MIDDLE_WIDTH)
        if close_width(len(cards)) > place.width:  # some ranks are hidden
            rows = hand_rows(occupant, place._replace(height=1))
        frame.write_lines(place._replace(row=place.row + place.height - len(rows), height=len(rows)), rows, "^")

    def _draw_split(self, frame: Frame, place: Place, occupant: Occupant) -> None:
        width = (place.width - 1) // 2
        if len(occupant.hands) > 2 or any(close_width(len(hand.cards)) > width for hand in occupant.hands):
            self._draw_many(frame, place._replace(col=place.col + 2, width=place.width - 3), occupant)
            return
        for at, hand in enumerate(occupant.hands):
            half = Place(place.col + at * (width + 1), place.row + 1, width)
            cards = card_row(self.cards, hand.cards, width)
            frame.paste(cards, half.col + (width - cards.width) // 2, half.row)
            under = half.line(MID_HEIGHT)._replace(height=2)
            frame.write_lines(under, _total_and_stake(occupant, at, width), "^")

    def _draw_many(self, frame: Frame, place: Place, occupant: Occupant) -> None:
        """Too much to lie side by side. One hand is shown as cards, and each of the others gets a row."""
        rows = hand_rows(occupant, Place(0, 0, place.width - 2, len(occupant.hands)), with_stakes=True)
        at = shown_hand(occupant)
        cards = card_row(self.cards, occupant.hands[at].cards, place.width - _LABEL_WIDTH - 1)
        frame.paste(cards, place.col, place.row)
        title = [Span(f"Hand {at + 1}", WHITE, BLACK if occupant.active_hand is None else BLUE)]
        label = [with_margins(title, _LABEL_WIDTH), *_total_and_stake(occupant, at, _LABEL_WIDTH)]
        frame.write_lines(place.indented(cards.width + 1)._replace(row=place.row + 1), label)
        others = Place(place.col, place.row + MID_HEIGHT, place.width - 1, len(rows) - 1)
        frame.fill(others, BLACK)
        frame.write_lines(others.indented(1), rows[:at] + rows[at + 1 :])


@lru_cache(maxsize=64)
def cards_area(place: Place, on_right: bool, borrowed: int = _MOST_BORROWED) -> Place:
    """The part of a side seat that has its cards, with what it borrows from the middle of the table."""
    area = _without_outer(_widened(place, borrowed, on_right), PORTRAIT_WIDTH, on_right)
    return area._replace(row=place.row + 1, height=MID_HEIGHT)


@lru_cache(maxsize=128)
def _framed(face: Frame, is_gilt: bool, on_right: bool) -> Frame:
    """With an edge above, below and towards the table."""
    lit, shaded = (YELLOW, BROWN) if is_gilt else (DARK_GREY, DARK_GREY)
    framed = Frame(_FRAMED_WIDTH, PORTRAIT_HEIGHT + 2)
    face_col, edge_col = (1, 0) if on_right else (0, PORTRAIT_WIDTH)
    framed.paste(face, face_col, 1)
    framed.put(0, 0, "▄" * _FRAMED_WIDTH, lit, BLACK)
    framed.put(0, PORTRAIT_HEIGHT + 1, "▀" * _FRAMED_WIDTH, shaded, BLACK)
    for row in range(1, PORTRAIT_HEIGHT + 1):
        framed.put(edge_col, row, "█", lit if row <= PORTRAIT_HEIGHT // 2 else shaded, BLACK)
    return framed


def _face_col(place: Place, on_right: bool) -> int:
    if on_right:
        return place.col + place.width - PORTRAIT_WIDTH
    return place.col


@lru_cache(maxsize=64)
def _widened(place: Place, columns: int, on_right: bool) -> Place:
    """Towards the middle of the table."""
    if on_right:
        return place.indented(-columns)
    return place._replace(width=place.width + columns)


@lru_cache(maxsize=64)
def _middle(place: Place) -> Place:
    return place._replace(col=place.col + (place.width - _MIDDLE_WIDTH) // 2, width=_MIDDLE_WIDTH)


@lru_cache(maxsize=64)
def _without_outer(place: Place, columns: int, on_right: bool) -> Place:
    if on_right:
        return place._replace(width=place.width - columns)
    return place.indented(columns)


def shown_hand(occupant: Occupant) -> int:
    """Of several, the one that is being played, or else the last that was."""
    if occupant.active_hand is None:
        return len(occupant.hands) - 1
    return occupant.active_hand


def _total_and_stake(occupant: Occupant, at: int, width: int) -> list[Text]:
    rows = (total_forms(occupant, at), bet_forms(occupant.hands[at].stake))
    return [with_margins(first_that_fits(forms, width), width) for forms in rows]


def draw_bet(frame: Frame, place: Place, occupant: Occupant) -> None:
    if occupant.is_secret:
        draw_secret_pile(frame, place)
    else:
        draw_one_pile(frame, place, occupant.stake)
