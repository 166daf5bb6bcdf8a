import pytest

from door.players.names import Name
from door.term.cells import Frame, Place, parts
from door.ui.table.live.seating import Occupant, SeatState, side_seats
from door.ui.table.live.seats import TextSeats
from door.ui.widgets.deck import Deck


@pytest.mark.parametrize(
    ("name", "state", "rows"),
    [
        (Name("Al Featherstonehaugh"), SeatState.WAITING, ["Al", "Featherstonehaugh"]),
        (Name("Sir Featherstonehaugh", "net"), SeatState.ON_TURN, ["» Sir Featherston..", "(net)"]),
        (Name("Bartholomew Featherstonehaugh"), SeatState.WAITING, ["Bartholomew", "Featherstonehaugh"]),
        (Name("Abcdefghijklmnopqrstuvwxyzabcd"), SeatState.WAITING, ["Abcdefghijklmnopq..", "5 chips"]),
    ],
)
def test_a_long_name_is_broken_between_words_or_else_shortened(name, state, rows):
    frame = Frame(19, 5)
    TextSeats(Deck.lean()).draw_side(frame, Place(0, 0, 19, 5), Occupant(name, "", 5, state=state))
    assert ["".join(parts(cell)[0] for cell in frame.row(row)).strip() for row in range(2)] == rows


@pytest.mark.parametrize(
    ("size", "centre", "places"),
    [
        (5, 0, {"seat1": 3, "seat2": 4, "seat3": 1, "seat4": 2}),
        (4, 3, {"seat1": 1, "seat2": 2, "seat3": 0}),
        (3, 1, {"seat2": 0, "seat3": 2}),
        (2, 0, {"seat2": 1}),
    ],
)
def test_every_other_seat_has_one_place_in_its_order_around_the_centre(size, centre, places):
    assert {side.place: side.seat for side in side_seats(size, centre)} == places
