"""Lays hands out in the room that there is: spread, then overlapped, then as small cards."""

from collections.abc import Sequence
from functools import lru_cache

from door.engine import Card, Hand, Outcome, Seat
from door.engine.words import signed
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    length,
)
from door.ui.widgets.cards import CARD_HEIGHT, CARD_WIDTH, card_face, small_card

_STEPS = (CARD_WIDTH + 1, 5, 4, 3)  # 3 still shows a whole "10" and an edge
_SMALL_WIDTH = 4
_LEAST_SLOT = 8
_VERDICTS = {
    Outcome.BLACKJACK: ("BLACKJACK", YELLOW),
    Outcome.WIN: ("WIN", BRIGHT_GREEN),
    Outcome.PUSH: ("PUSH", BRIGHT_CYAN),
    Outcome.LOSE: ("LOSE", BRIGHT_RED),
    Outcome.BUST: ("BUST", BRIGHT_RED),
    Outcome.SURRENDER: ("SURRENDER", BRIGHT_RED),
    Outcome.RETURNED: ("RETURNED", BRIGHT_CYAN),
}


class Deck:
    """Draws cards for one caller's terminal."""

    def __init__(self, art: Art, symbols: bool) -> None:
        self._art, self._symbols = art, symbols

    def fan(self, frame: Frame, place: Place, cards: Sequence[Card | None]) -> None:
        """One hand from the left of `place`; None is a card face down."""
        step = _widest_step(len(cards), place.width)
        if step is None:
            across = max((place.width + 1) // _SMALL_WIDTH, -(-len(cards) // CARD_HEIGHT))
            for at, card in enumerate(cards):
                col = place.col + at % across * min(_SMALL_WIDTH, (place.width + 1) // across)
                frame.put(col, place.row + at // across, *small_card(card))
            return
        for at, card in enumerate(cards):
            col = place.col + at * step
            sprite = card_face(self._art, card, self._symbols) if card else self._art.sprite("back")
            frame.paste(sprite, col, place.row)
            for row in range(CARD_HEIGHT) if at and step < CARD_WIDTH else ():
                frame.put(col - 1, place.row + row, "▐", BLACK, GREY)

    def lay_seat(self, frame: Frame, place: Place, seat: Seat, active: int | None, lone_col: int) -> None:
        """All of a seat's hands with their labels. A single hand starts at `lone_col` if it fits there."""
        hands = seat.hands
        if len(hands) == 1 and (indent := lone_col - place.col) > 0:
            fits = _fan_width(len(hands[0].cards), _STEPS[-1]) <= place.width - indent
            place = place.indented(indent * fits)
        col = place.col
        for at, (hand, width) in enumerate(zip(hands, _slots(hands, place.width + 1, active), strict=True)):
            slot = Place(col, place.row, width - 1)
            self.fan(frame, slot, hand.cards)
            if hand.cards:
                number = at + 1 if len(hands) > 1 else None
                frame.write(slot.line(CARD_HEIGHT), _label(hand, number, at == active, slot.width))
            col += width


def small_hand(hand: Hand, width: int, active: bool) -> Text:
    """Another seat's hand on one row: its latest cards if not all fit, and its total or result."""
    if hand.outcome:
        net = hand.returned - hand.stake
        verdict = "WIN" if net > 0 else "BUST" if hand.bust else "LOSE" if net else "PUSH"
        tally = Span(f"{hand.total.points} {verdict}", _VERDICTS[hand.outcome][1], BLACK)
    else:
        tally = Span(str(hand.total), BRIGHT_RED if hand.bust else WHITE, BLUE if active else BLACK)
    cards = [small_card(card) for card in hand.cards]
    for shown in ([span for card in cards for span in (card, Span(" "))], cards):
        if length([*shown, tally]) <= width:
            return [*shown, tally] if cards else []
    ranks = "".join(card.rank for card in hand.cards)
    return [Span(ranks[-max(width - len(tally.text), 1) :], BLACK, GREY), tally]


@lru_cache(maxsize=256)
def _widest_step(cards: int, width: int) -> int | None:
    return next((step for step in _STEPS if _fan_width(cards, step) <= width), None)


def _fan_width(cards: int, step: int) -> int:
    return CARD_WIDTH + step * max(cards - 1, 0)


def _slots(hands: Sequence[Hand], room: int, active: int | None) -> list[int]:
    """Each hand's width with the gap after it. Equal if possible, so that a new card moves no other hand."""
    if len(hands) == 1:
        return [room]
    needs = [_fan_width(len(hand.cards), _STEPS[-1]) + 1 for hand in hands]
    if max(needs) <= room // len(hands):
        return [room // len(hands)] * len(hands)
    for at in sorted(range(len(hands)), key=lambda at: (at == active, -needs[at])):
        if sum(needs) > room:
            needs[at] = max(_LEAST_SLOT, _SMALL_WIDTH * -(-len(hands[at].cards) // CARD_HEIGHT))
    return [need + (room - sum(needs)) // len(hands) for need in needs]


@lru_cache(maxsize=2048)
def _label(hand: Hand, number: int | None, active: bool, width: int) -> Text:
    """The fullest wording that fits."""
    name, points = f"H{number} " if number else "", str(hand.total.points)
    stake = f" · {hand.stake:,}" if number or hand.doubled else ""
    if hand.outcome:
        verdict, colour = _VERDICTS[hand.outcome]
        net = signed(hand.returned - hand.stake) if hand.returned != hand.stake else ""
        wordings = [f" {points} {verdict} {net}".rstrip() + " ", f"{points} {net or verdict}", net or points]
    elif hand.bust:
        colour, wordings = BRIGHT_RED, [f" {points} BUST ", f"{points} BUST"]
    else:
        colour, wordings = WHITE, [f" {name}{hand.total}{stake} ", f" {name}{hand.total} ", f"{hand.total}"]
    wording = next((wording for wording in wordings if len(wording) <= width), wordings[-1])
    return [Span(wording, colour, BLUE if active and number else BLACK)]
