import pytest

from door.players.names import Name
from door.term.cells import Frame, Place, parts
from door.ui.table.live.seating import Occupant, SeatState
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
