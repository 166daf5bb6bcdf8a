"""Draws one seat, as text or with a portrait. It is fed plain data, so it serves any game and any kind of player."""

from functools import lru_cache
from typing import NamedTuple

from door.engine import Card, Hand
from door.term.art import Art
from door.term.cells import BLACK, BLUE, BRIGHT_GREEN, GREY, WHITE, Frame, Place, Span, Text
from door.ui.table.live.seating import Occupant, SeatState
from door.ui.table.live.seatlabels import (
    bet_forms,
    chip_forms,
    first_that_fits,
    hand_rows,
    money_row,
    name_and_net,
    name_rows,
    total_forms,
)
from door.ui.widgets.bigcards import BIG_WIDTH
from door.ui.widgets.cards import small_card
from door.ui.widgets.chips import stack_chips
from door.ui.widgets.deck import Deck
from door.ui.widgets.hands import lay_seat
from door.ui.widgets.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, faded, portrait

_BESIDE_PORTRAIT = PORTRAIT_WIDTH + 1
_TILES_ACROSS = 3
_LABEL_WIDTH = 10
_OPEN_SEAT = [Span("Open seat", BRIGHT_GREEN, BLACK)]


class TextSeats(NamedTuple):
    """Cheap to send. A side seat needs 18 by 5 cells."""

    deck: Deck

    def draw_side(self, frame: Frame, place: Place, occupant: Occupant | None, on_right: bool = False) -> None:
        if occupant is None:
            frame.write(place, _OPEN_SEAT)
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
            frame.write_lines(body, hand_rows(occupant, body, in_one_colour=True))

    def draw_centre(self, frame: Frame, place: Place, occupant: Occupant | None) -> None:
        if occupant is None:
            frame.write(place, _OPEN_SEAT)
            return
        body = _below(place, 1)
        if len(occupant.hands) > 1:
            rows = hand_rows(occupant, _row_for_each_hand(occupant, body), in_one_colour=True, with_stakes=True)
            frame.write_lines(body, rows)
        elif occupant.dealt:
            lay_seat(frame, self.deck, body, occupant.dealt, occupant.active_hand)
        frame.write_lines(place, name_rows(occupant, place.width, 1))


class PortraitSeats(NamedTuple):
    """A side seat needs 22 by 7 cells."""

    deck: Deck
    portraits: Art
    chair: Frame  # shown instead of a portrait at an open seat
    stake: Frame  # shown instead of cards for a bet that awaits them

    def draw_side(self, frame: Frame, place: Place, occupant: Occupant | None, on_right: bool = False) -> None:
        """A name, a portrait with the cards beside it, and the chips. The portrait is on the outer side."""
        align = ">" if on_right else "<"
        if occupant is None:
            frame.write(place, _OPEN_SEAT, align)
            frame.paste(self.chair, _at_outer_edge(place, self.chair.width, on_right), place.row + 1)
            return
        if spare_rows := _spare_rows(occupant, place):
            head = name_rows(occupant, place.width, min(spare_rows, 2))
            frame.write(place.line(place.height - 1), money_row(occupant, place.width), align)
        else:
            head = [name_and_net(occupant, place.width)]
        frame.write_lines(place, head, align)
        body = Place(place.col, place.row + len(head), place.width, place.height - len(head) - 1)
        frame.paste(self._face(occupant), _at_outer_edge(place, PORTRAIT_WIDTH, on_right), body.row)
        cards = beside_portrait(body, on_right)
        if len(occupant.hands) == 1 and body.height > PORTRAIT_HEIGHT:
            self._draw_side_cards(frame, cards, occupant.hands[0], on_right)
            under_col = _at_outer_edge(place, _BESIDE_PORTRAIT, on_right)
            under = Place(under_col, body.row + PORTRAIT_HEIGHT, _BESIDE_PORTRAIT)
            towards_cards = "<" if on_right else ">"
            frame.write(under, first_that_fits(total_forms(occupant, 0), under.width), towards_cards)
        elif occupant.bet and not occupant.dealt:
            frame.paste(self.stake, cards.col + (cards.width - self.stake.width) // 2, cards.row + 1)
        else:
            frame.write_lines(cards, hand_rows(occupant, cards, in_one_colour=False))

    def draw_centre(self, frame: Frame, place: Place, occupant: Occupant | None) -> None:
        """The seat with the large cards. Its portrait gives way when they need the room."""
        if occupant is None:
            self.draw_side(frame, place, None)
            return
        body = _below(place, 1)
        if self._leaves_room_for_portrait(occupant.hands, place.width):
            head = name_rows(occupant, place.width, 2)
            top = place.row + len(head)
            frame.paste(self._face(occupant), body.col, top)
            frame.write_lines(body._replace(row=top + PORTRAIT_HEIGHT), _figures_under_portrait(occupant))
            body = body.indented(_BESIDE_PORTRAIT)
        else:
            head = name_rows(occupant, place.width, 1)
        if len(occupant.hands) > 2:
            self._draw_many(frame, body, occupant)
        elif occupant.dealt:
            lay_seat(frame, self.deck, body, occupant.dealt, occupant.active_hand)
        elif occupant.bet:
            stack_chips(frame, body, occupant.bet)
        frame.write_lines(place, head)

    def _leaves_room_for_portrait(self, hands: tuple[Hand, ...], width: int) -> bool:
        if len(hands) > 1:
            return False
        return all(self.deck.sizes[0].least_width(len(hand.cards)) <= width - _BESIDE_PORTRAIT for hand in hands)

    def _face(self, occupant: Occupant) -> Frame:
        face = portrait(self.portraits, occupant.portrait)
        if occupant.state is SeatState.OUT:
            return faded(face)
        return face

    def _draw_side_cards(self, frame: Frame, place: Place, hand: Hand, on_right: bool) -> None:
        """Two white cards fit at middle size. Up to six fit as tiles, in two rows."""
        cards = hand.cards
        if self.deck.sizes[0].width != BIG_WIDTH or len(cards) > 2 * _TILES_ACROSS:
            self.deck.fan(frame, place, cards)
        elif len(cards) > 2:
            for at, card in enumerate(cards):
                row, col = divmod(at, _TILES_ACROSS)
                frame.paste(_tile(card), place.col + col * 4, place.row + row * 2)
        elif on_right:
            self.deck.fan(frame, place.indented(1), cards)
        else:
            self.deck.fan(frame, place._replace(width=place.width - 1), cards)

    def _draw_many(self, frame: Frame, place: Place, occupant: Occupant) -> None:
        """Too many hands to lie side by side. One is shown as cards, and each of the others gets a row."""
        rows = hand_rows(occupant, _row_for_each_hand(occupant, place), in_one_colour=False, with_stakes=True)
        at = occupant.active_hand or 0
        cards = place._replace(width=place.width - _LABEL_WIDTH - 1, height=place.height - len(rows) + 1)
        covered = self.deck.fan(frame, cards, occupant.hands[at].cards)
        label = [
            [Span(f"Hand {at + 1}", WHITE, BLACK if occupant.active_hand is None else BLUE)],
            first_that_fits(total_forms(occupant, at), _LABEL_WIDTH),
            first_that_fits(bet_forms(occupant.hands[at].stake), _LABEL_WIDTH),
        ]
        frame.write_lines(place.indented(covered.width + 1), label)
        frame.write_lines(place._replace(row=place.row + cards.height), rows[:at] + rows[at + 1 :])


def beside_portrait(place: Place, on_right: bool) -> Place:
    """The part of a side seat that has its cards."""
    if on_right:
        return place._replace(width=place.width - _BESIDE_PORTRAIT)
    return place.indented(_BESIDE_PORTRAIT)


def _at_outer_edge(place: Place, width: int, on_right: bool) -> int:
    """The first column of something so wide."""
    if on_right:
        return place.col + place.width - width
    return place.col


def _below(place: Place, rows: int) -> Place:
    return Place(place.col, place.row + rows, place.width, place.height - rows)


def _spare_rows(occupant: Occupant, place: Place) -> int:
    """Once the name and each hand have one."""
    return place.height - len(occupant.hands) - 1


def _row_for_each_hand(occupant: Occupant, place: Place) -> Place:
    return place._replace(height=len(occupant.hands))


def _figures_under_portrait(occupant: Occupant) -> list[Text]:
    chips = first_that_fits(chip_forms(occupant.chips), _BESIDE_PORTRAIT)
    bet = first_that_fits(bet_forms(occupant.stake), _BESIDE_PORTRAIT)
    rows = [row for row in (chips, bet) if row]
    if occupant.has_button:
        rows.append([Span(" BUTTON ", BLACK, GREY)])
    return rows


def _summary(occupant: Occupant, place: Place) -> list[Text]:
    """Every hand's total, and the cards of the one being played."""
    totals = [Span("Hands: " + ", ".join(str(hand.total.points) for hand in occupant.hands), WHITE)]
    if occupant.active_hand is None:
        return [totals]
    rows = hand_rows(occupant, _row_for_each_hand(occupant, place), in_one_colour=True)
    return [totals, rows[occupant.active_hand]]


@lru_cache(maxsize=52)
def _tile(card: Card) -> Frame:
    """The smallest white card. Text cannot stand on white, so its index has a grey panel."""
    tile = Frame(4, 3)
    for row, stock in enumerate((" ▄▄▄", "▐███", "▐███")):
        tile.put(0, row, stock, WHITE, BLACK)
    index, ink, panel = small_card(card)
    tile.put(1, 1, index, ink, panel)
    return tile
