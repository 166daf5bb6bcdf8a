"""Draws one seat as text, for a picture that has no faces. It is fed plain data, so it serves any game."""

from typing import NamedTuple

from door.term.cells import WHITE, Frame, Place, Span, Text
from door.ui.table.live.seating import Occupant
from door.ui.table.live.seatlabels import OPEN_SEAT, hand_rows, money_row, name_and_net, name_rows
from door.ui.widgets.deck import Deck
from door.ui.widgets.hands import lay_seat


class TextSeats(NamedTuple):
    """Cheap to send. A side seat needs 18 by 5 cells."""

    deck: Deck

    def draw_side(self, frame: Frame, place: Place, occupant: Occupant | None) -> None:
        if occupant is None:
            frame.write(place, OPEN_SEAT)
            return
        if spare_rows := _spare_rows(occupant, place):
            head = [*name_rows(occupant, place.width, min(spare_rows, 2)), money_row(occupant, place.width)]
        else:
            head = [name_and_net(occupant, place.width)]
        frame.write_lines(place, head)
        body = _below(place, len(head))
        if len(occupant.hands) > 2:
            frame.write_lines(body, _summary(occupant, body))
        else:
            frame.write_lines(body, hand_rows(occupant, body))

    def draw_centre(self, frame: Frame, place: Place, occupant: Occupant | None, on_right: bool = False) -> None:
        if occupant is None:
            frame.write(place, OPEN_SEAT)
            return
        body = _below(place, 1)
        if len(occupant.hands) > 1:
            rows = hand_rows(occupant, _row_for_each_hand(occupant, body), with_stakes=True)
            frame.write_lines(body, rows)
        elif occupant.dealt:
            lay_seat(frame, self.deck, body, occupant.dealt, occupant.active_hand)
        frame.write_lines(place, name_rows(occupant, place.width, 1))


def _below(place: Place, rows: int) -> Place:
    return Place(place.col, place.row + rows, place.width, place.height - rows)


def _spare_rows(occupant: Occupant, place: Place) -> int:
    """Once the name and each hand have one."""
    return place.height - len(occupant.hands) - 1


def _row_for_each_hand(occupant: Occupant, place: Place) -> Place:
    return place._replace(height=len(occupant.hands))


def _summary(occupant: Occupant, place: Place) -> list[Text]:
    """Every hand's total, and the cards of the one being played."""
    totals = [Span("Hands: " + ", ".join(str(hand.total.points) for hand in occupant.hands), WHITE)]
    if occupant.active_hand is None:
        return [totals]
    rows = hand_rows(occupant, _row_for_each_hand(occupant, place))
    return [totals, rows[occupant.active_hand]]
