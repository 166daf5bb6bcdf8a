"""The display of the handheld that a phone shows, which stands upright: two players sit one above the other."""

from door.engine import Card, Hand
from door.games.handheld import HandheldStage
from door.term.cells import Frame, Place
from door.ui.handheld.lcd import MARGIN, Lcd, ink, net_figure, result_word
from door.ui.handheld.readout import Readout
from door.ui.handheld.segments import LARGE_HEIGHT, SQUAT_HEIGHT, Cards, squat_row

_FIGURES_WIDTH, _FIGURES_HEIGHT = 7, 3


class UprightLcd(Lcd):
    def __init__(self, frame: Frame, glass: Place, readout: Readout, flash: bool) -> None:
        super().__init__(frame, glass, readout, flash)
        room = self._room
        self._is_greeting = bool(readout.shuffle_step) or readout.view.stage is HandheldStage.NEW
        self._is_large = True
        self._sign_line = room.line(0)
        self._dealer = Place(room.col + MARGIN, room.row + 1, room.width - MARGIN, LARGE_HEIGHT)
        if len(readout.players) > 1 and not self._is_greeting:  # their points may fill the top line
            self._sign_line = room.line(1)
            self._dealer = self._dealer._replace(row=room.row + 2, height=SQUAT_HEIGHT)
        top = self._dealer.row + self._dealer.height
        self._players = Place(room.col, top, room.width, room.row + room.height - top)

    def draw(self, sound: bool) -> None:
        self._frame.write(self._room, self._scores())
        self._frame.write(self._sign_line, [self._sign()], ">")
        self._write_margin(self._players.row - 2, self._settings(sound))
        if self._is_greeting:
            self._draw_greeting()
            return
        self._write_margin(self._room.row + 2, self._dealer_words())
        self._draw_cards(self._dealer, self._dealer_cards())
        if len(self._readout.players) == 1:
            self._draw_lone_player()
            return
        height = self._players.height // 2
        for player in self._readout.players:
            self._draw_player(self._players._replace(row=self._players.row + player * height, height=height), player)

    def _draw_cards(self, place: Place, cards: Cards, first_slot: int = 0) -> None:
        if cards and place.height == SQUAT_HEIGHT and (row := squat_row(cards, place.width)):
            self._frame.paste(row, place.col, place.row)
        else:
            super()._draw_cards(place, cards, first_slot)

    def _draw_tally(self, line: Place, hand: Hand, at: int, in_play: bool) -> None:
        if hand.split or len(self._readout.players) > 1:
            super()._draw_tally(line, hand, at, in_play)
        else:  # its total is in large figures
            self._frame.write(line, [ink(f"{result_word(hand)} {net_figure(hand)}".strip())])

    def _write_margin(self, row: int, lines: list[str]) -> None:
        self._frame.write_lines(Place(self._room.col, row, MARGIN - 1, 2), [[ink(line)] for line in lines])

    def _draw_greeting(self) -> None:
        step = self._readout.shuffle_step
        cards = self._players._replace(row=self._players.row + 3, height=LARGE_HEIGHT)
        self._draw_cards(self._dealer, ())
        self._frame.write(self._players.line(1), [ink(self._greeting())], "^")
        if step:
            self._draw_cards(cards, (None,) * step)
        else:
            self._draw_cards(cards, (Card("A", "S"), Card("J", "H")), first_slot=1)

    def _draw_lone_player(self) -> None:
        """One hand has its total in large figures under it. Three or four hands need that room."""
        seat, place = self._readout.seat_of(0), self._players
        if seat and len(seat.hands) <= 2:
            place = place._replace(height=place.height - _FIGURES_HEIGHT)
            if len(seat.hands) == 1 and seat.hands[0].cards:
                corner = place.indented(place.width - _FIGURES_WIDTH)
                under = corner._replace(row=place.row + place.height - 1, height=_FIGURES_HEIGHT)
                self._draw_figures(under, seat.hands[0].total.points)
        self._draw_player(place, 0)
