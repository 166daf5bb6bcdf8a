import re

import pytest

from door.engine import Card, Hand, Seat
from door.players.names import Name, disarmed
from door.term.art import Gallery
from door.term.cells import BROWN, Frame, Place, parts
from door.ui.table.live.portraitseats import PortraitSeats
from door.ui.table.live.seating import Occupant, SeatState, side_seats
from door.ui.table.live.seats import TextSeats
from door.ui.widgets.chips import stack_chips
from door.ui.widgets.deck import Deck

MIDDLE = Place(27, 13, 25, 9)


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


def rows_of(frame):
    return ["".join(parts(cell)[0] for cell in frame.row(row)) for row in range(frame.height)]


def cards(ranks):
    return tuple(Card(rank, "S") for rank in ranks)


def side_seat(occupant, taken=MIDDLE):
    gallery, frame = Gallery(None), Frame()
    deck = Deck.white(gallery["bigcards"], gallery["cards"], True)
    seats = PortraitSeats(deck, gallery["bigcards"], gallery["portraits"], gallery["chairs"].sprite("front"))
    seats.draw_side(frame, Place(0, 0, 22, 7), occupant, False, taken)
    return frame


def holding(name, *hands):
    dealt = Seat(bet=10, bankroll=1000, hands=tuple(Hand(cards(ranks), 10) for ranks in hands))
    return Occupant(name, "cat", 99_999_999, dealt=dealt)


@pytest.mark.parametrize("ranks", ["K9", "Q54", "T234", "AAAA2222333"])
def test_the_length_of_a_name_does_not_change_the_cards(ranks):
    short, long = (side_seat(holding(name, ranks)) for name in (Name("Al"), Name("W" * 30, "net")))
    felt = Place(9, 1, 18, 6)
    assert short.crop(felt).cells == long.crop(felt).cells
    assert str(Hand(cards(ranks), 10).total.points) in rows_of(long)[6]


def test_a_side_seat_with_four_hands_and_little_room_keeps_every_total_its_mark_and_its_chips():
    seat = holding(Name("W" * 30, "net"), "8K", "89", "8A", "857")
    text = "\n".join(rows_of(side_seat(seat, taken=Place(23, 13, 33, 9))))
    assert "18 17 19 20" in text and "(net)" in text and "99999999" in text


@pytest.mark.parametrize("name", [Name("Old Gus"), Name(disarmed("Old Gus (house)")), Name("Old Gus", "BBS:house")])
def test_no_caller_gets_the_brass_and_gilt_of_the_house(name):
    def has_gold(name):
        frame = side_seat(Occupant(name, "cat", 5))
        return [BROWN in parts(frame.row(row)[1])[1:] for row in (0, 6)]

    assert has_gold(Name("Old Gus", "house")) == [True, True]
    assert has_gold(name) == [False, False]


@pytest.mark.parametrize(
    ("bet", "figures"),
    [
        (10, [10]),
        (20, [10, 10]),
        (30, [10, 10, 10]),
        (40, [40]),
        (200, [100, 100]),
        (370, [20, 50, 300]),
        (165, [165]),
        (2000, [1000, 1000]),
        (12_345_678, [12_345_678]),
    ],
)
def test_the_figures_on_the_chips_add_up_to_the_bet(bet, figures):
    frame = Frame(23, 7)
    stack_chips(frame, Place(0, 0, 23, 7), bet)
    text = " ".join(rows_of(frame)).replace(",", "").replace("K", "000")
    assert sorted(map(int, re.findall(r"\d+", text))) == figures


def test_another_seats_bet_is_one_pile_with_its_amount():
    assert re.findall(r"\d+", "".join(rows_of(side_seat(Occupant(Name("Al"), "cat", 5, bet=120)))[1:])) == ["120"]
