"""Lays out a seat's hands side by side, each with a label that says what it is."""

import math
from collections.abc import Sequence
from functools import lru_cache

from door.engine import Hand, Outcome, Seat
from door.engine.cards import Total
from door.engine.results import VERDICTS
from door.engine.words import signed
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
from door.term.decals import decal
from door.ui.widgets.cards import small_card
from door.ui.widgets.deck import ONE_ROW_WIDTH, Deck

_LEAST_SLOT = 8
OUTCOME_COLOURS = {
    Outcome.BLACKJACK: YELLOW,
    Outcome.WIN: BRIGHT_GREEN,
    Outcome.PUSH: BRIGHT_CYAN,
    Outcome.LOSE: BRIGHT_RED,
    Outcome.BUST: BRIGHT_RED,
    Outcome.SURRENDER: BRIGHT_RED,
    Outcome.RETURNED: BRIGHT_CYAN,
}


def lay_seat(frame: Frame, deck: Deck, place: Place, seat: Seat, active: int | None, lone_col: int = 0) -> None:
    """The labels take the last row of `place`. Split hands that need a second take the row above their cards.

    A single hand starts at `lone_col`, unless that leaves too little room for it.
    """
    hands = seat.hands
    height = place.height - 1
    if len(hands) == 1:
        if (hand := hands[0]).cards:
            for_cards, for_label = _lone_places(deck, place, len(hand.cards), lone_col)
            deck.fan(frame, for_cards, hand.cards, low=True)
            doubled_to = hand.stake if hand.doubled and not hand.outcome else 0
            _draw_lone_label(frame, for_label, hand.total, hand.outcome, _net(hand), doubled_to)
        return
    col = place.col
    widths = _slots(deck, hands, place.width + 1, height, active)
    for at, (hand, width) in enumerate(zip(hands, widths, strict=True)):
        covered = deck.fan(frame, Place(col, place.row, width - 1, height), hand.cards, low=True)
        above, below = _split_label(hand, at + 1, at == active, width - 1)
        frame.write(Place(col, covered.row - 1, width - 1), above)
        frame.write(Place(col, place.row + height, width - 1), below)
        col += width


def lay_in_pairs(frame: Frame, deck: Deck, place: Place, hands: Sequence[Hand], active: int | None) -> None:
    """For a narrow table: two hands to a row, each with its label under it."""
    width, height = place.width // 2, place.height // 2
    for at, hand in enumerate(hands):
        down, across = divmod(at, 2)
        slot = Place(place.col + across * width, place.row + down * height, width - 1, height)
        lay_hand(frame, deck, slot, hand, at + 1, at == active)


def lay_hand(frame: Frame, deck: Deck, place: Place, hand: Hand, number: int = 0, active: bool = False) -> None:
    """In a small place, whose last row takes the label. `number` is that of a split hand."""
    deck.fan(frame, place._replace(height=place.height - 1), hand.cards, low=True)
    wordings, colour = _standing(hand.total, hand.outcome, _net(hand))
    if number and not hand.outcome:
        with_stake = f"{wordings[0]}, bet {hand.stake:,}"
        wordings = [f"Hand {number}: {with_stake}", with_stake, *wordings]
    frame.write(place.line(place.height - 1), [Span(_fitted(wordings, place.width), colour, _ground(active))])


def is_indented(deck: Deck, place: Place, cards: int, lone_col: int) -> bool:
    """Whether a single hand starts at `lone_col`, and so leaves the felt to its left clear."""
    return _lone_places(deck, place, cards, lone_col)[0].col >= lone_col


def small_hand(hand: Hand, width: int, active: bool) -> Text:
    """Another seat's hand on one row: its latest cards if not all fit, and its total or result."""
    if hand.outcome:
        tally = Span(
            f"{hand.total.points} {_short_verdict(hand.outcome, _net(hand))}", OUTCOME_COLOURS[hand.outcome], BLACK
        )
    else:
        tally = Span(str(hand.total), BRIGHT_RED if hand.bust else WHITE, _ground(active))
    cards = [small_card(card) for card in hand.cards]
    for shown in ([span for card in cards for span in (card, Span(" "))], cards):
        if length([*shown, tally]) <= width:
            return [*shown, tally] if cards else []
    ranks = "".join(card.rank for card in hand.cards)
    return [Span(ranks[-max(width - len(tally.text), 1) :], BLACK, GREY), tally]


def _short_verdict(outcome: Outcome, net: int) -> str:
    if net > 0:
        return "WIN"
    if net < 0:
        return VERDICTS[outcome]
    return "PUSH"


def _ground(active: bool) -> int:
    return BLUE if active else BLACK


@lru_cache(maxsize=128)
def _lone_places(deck: Deck, place: Place, cards: int, lone_col: int) -> tuple[Place, Place]:
    """For the cards and for their label. The indent gives way before a hand goes down by more than one size."""
    indent = max(lone_col - place.col, 0)
    if deck.sizes[:2][-1].least_width(cards) <= place.width - indent:
        place = place.indented(indent)
    return place._replace(height=place.height - 1), place.line(place.height - 1)


def _slots(deck: Deck, hands: Sequence[Hand], room: int, height: int, active: int | None) -> list[int]:
    """Each hand's width with the gap after it. Equal if possible, so that a new card moves no other hand."""
    equal = room // len(hands)
    for size in deck.sizes[1:] or deck.sizes:
        needs = [max(size.least_width(len(hand.cards)) + 1, _LEAST_SLOT) for hand in hands]
        if max(needs) <= equal:
            return [equal] * len(hands)
        if sum(needs) <= room:
            break
    for at in sorted(range(len(hands)), key=lambda at: (at == active, -needs[at])):
        if sum(needs) > room:
            needs[at] = max(_LEAST_SLOT, ONE_ROW_WIDTH * math.ceil(len(hands[at].cards) / height))
    spare = room - sum(needs)
    if spare < 0:
        return [equal] * len(hands)
    for _ in range(spare):  # to the narrowest, whose labels need it most
        needs[needs.index(min(needs))] += 1
    return needs


def _net(hand: Hand) -> int:
    return hand.returned - hand.stake if hand.outcome else 0


def _standing(total: Total, outcome: Outcome | None, net: int) -> tuple[list[str], int]:
    """A hand's total and any result, in ever fewer words, and their colour."""
    points = total.points
    if outcome:
        verdict = VERDICTS[outcome]
        gain = signed(net) if net else ""
        wordings = [f"{points} {verdict} {gain}".rstrip(), f"{points} {verdict}", f"{points} {gain}", str(points)]
        return wordings, OUTCOME_COLOURS[outcome]
    if points > 21:
        return [f"{points} BUST", str(points)], BRIGHT_RED
    return [str(total), str(points)], WHITE


def _fitted(wordings: Sequence[str], width: int) -> str:
    """The first that fits, with a margin if there is room for one."""
    wording = next((wording for wording in wordings if len(wording) <= width), "")
    if wording and len(wording) + 2 <= width:
        return f" {wording} "
    return wording


@decal(512)
def _draw_lone_label(
    frame: Frame, place: Place, total: Total, outcome: Outcome | None, net: int, doubled_to: int
) -> None:
    wordings, colour = _standing(total, outcome, net)
    if doubled_to:
        wordings.insert(0, f"{wordings[0]}, doubled to {doubled_to:,}")
    frame.write(place, [Span(_fitted(wordings, place.width), colour, BLACK)])


@lru_cache(maxsize=2048)
def _split_label(hand: Hand, number: int, active: bool, width: int) -> tuple[Text, Text]:
    """What goes above the cards, if anything, and what goes below."""
    wordings, colour = _standing(hand.total, hand.outcome, _net(hand))
    ground = _ground(active)
    name, stake = f"Hand {number}", f"{hand.stake:,}"
    # Judged by the longest that the label may become, so that it does not change its shape in mid-hand.
    if len(f" {name}: 22 BUST -{stake}, bet {stake} ") <= width:
        return [], [Span(_fitted([f"{name}: {wording}, bet {stake}" for wording in wordings], width), colour, ground)]
    above = _fitted([f"{name}, bet {stake}", f"Bet {stake}", f"Bet {hand.stake}", stake, str(hand.stake)], width)
    if name not in above and not hand.outcome:
        wordings.insert(0, f"{name}: {wordings[0]}")
    return [Span(above, YELLOW if active else GREY, ground)], [Span(_fitted(wordings, width), colour, ground)]
