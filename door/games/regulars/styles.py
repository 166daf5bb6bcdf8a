"""How each regular bets and plays. A style is a pure function of a `SeatKnowledge`, which holds no secret."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from door.engine import DECK, Action, Card, Felt, Hand, Rules
from door.games.regulars.book import book_play
from door.odds.counting import TAGS

_LONGEST_CHASE, _LONGEST_RIDE = 5, 3  # doublings of the bet
# The true count from which a counter stands on a hard total that the book hits, by that total and the up card.
_STANDS_FROM = {(16, 10): 0, (15, 10): 4, (12, 3): 2, (12, 2): 3, (16, 9): 5}
_INSURES_FROM = 3


class SeatKnowledge(NamedTuple):
    """What a caller in the same chair would know."""

    rules: Rules
    chips: int
    streak: int  # their own wins in a row, or losses if it is negative
    running_count: int  # Hi-Lo, of the cards that they have seen since the shuffle
    cards_left: int
    roll: float  # from 0 to 1, drawn afresh for each choice, and never from the shoe's seed

    @property
    def true_count(self) -> float:
        return self.running_count * len(DECK) / max(self.cards_left, len(DECK) // 2)


class HandToPlay(NamedTuple):
    hand: Hand
    up: Card
    legal: Sequence[Action]


class Style(NamedTuple):
    units: Callable[[SeatKnowledge], int]  # the bet, in table minimums
    # None, or a move that is not legal, leaves it to the book.
    wish: Callable[[SeatKnowledge, HandToPlay], Action | None]
    insures: Callable[[SeatKnowledge], bool] = lambda known: False


def hi_lo(felt: Felt) -> int:
    """The count of the cards that are face up."""
    cards: Iterable[Card] = (*felt.dealer, *(card for seat in felt.seats for hand in seat.hands for card in hand.cards))
    return sum(TAGS[card.points] for card in cards)


def choose_bet(regular: str, known: SeatKnowledge) -> int:
    """Always a legal bet, for chips that cover the minimum."""
    return min(STYLES[regular].units(known) * known.rules.min_bet, known.rules.highest_bet(known.chips))


def choose_action(regular: str, known: SeatKnowledge, choice: HandToPlay) -> Action:
    """Always one of `choice.legal`."""
    style = STYLES[regular]
    if Action.INSURE in choice.legal:
        return Action.INSURE if style.insures(known) else Action.DECLINE
    wish = style.wish(known, choice)
    if wish and wish in choice.legal:
        return wish
    return book_play(known.rules, choice.hand.cards, choice.up, choice.legal)


def _by_the_book(known: SeatKnowledge, choice: HandToPlay) -> None:
    return None


def _on_a_hunch(known: SeatKnowledge, choice: HandToPlay) -> Action | None:
    points, soft = choice.hand.total
    if not soft and 12 <= points <= 16:
        return Action.HIT if known.roll < 0.5 else Action.STAND
    if 8 <= points <= 11 and known.roll < 0.4:
        return Action.DOUBLE
    return None


def _to_get_even(known: SeatKnowledge, choice: HandToPlay) -> Action | None:
    if known.streak <= -2 and 9 <= choice.hand.total.points <= 11:
        return Action.DOUBLE
    return None


def _by_the_count(known: SeatKnowledge, choice: HandToPlay) -> Action | None:
    points, soft = choice.hand.total
    if soft or book_play(known.rules, choice.hand.cards, choice.up, choice.legal) is not Action.HIT:
        return None
    threshold = _STANDS_FROM.get((points, choice.up.points))
    if threshold is not None and known.true_count >= threshold:
        return Action.STAND
    return None


def _without_risk(known: SeatKnowledge, choice: HandToPlay) -> Action | None:
    points, soft = choice.hand.total
    if points >= 12 and not soft:
        return Action.STAND
    return None


def _boldly(known: SeatKnowledge, choice: HandToPlay) -> Action | None:
    points, soft = choice.hand.total
    if soft and 13 <= points <= 19 and 2 <= choice.up.points <= 7:
        return Action.DOUBLE
    if not soft and 8 <= points <= 11:
        return Action.DOUBLE
    return None


def _like_the_dealer(known: SeatKnowledge, choice: HandToPlay) -> Action:
    draws = known.rules.dealer_draws_on(*choice.hand.total)
    if draws and Action.HIT in choice.legal:
        return Action.HIT
    return Action.STAND


def _by_the_omens(known: SeatKnowledge, choice: HandToPlay) -> Action | None:
    if Action.SPLIT in choice.legal:
        return Action.SPLIT
    if choice.hand.total.points == 13:
        return Action.HIT
    return None


STYLES = {
    "prof": Style(lambda known: 2, _by_the_book),
    "mae": Style(lambda known: 1 + int(known.roll * 7), _on_a_hunch, lambda known: known.roll < 0.3),
    "duke": Style(lambda known: 2 ** min(max(-known.streak, 0), _LONGEST_CHASE), _to_get_even),
    "ivy": Style(
        lambda known: min(max(2 * int(known.true_count), 1), 10),
        _by_the_count,
        lambda known: known.true_count >= _INSURES_FROM,
    ),
    "gus": Style(lambda known: 1, _without_risk),
    "vera": Style(lambda known: 5 * 2 ** (max(known.streak, 0) % (_LONGEST_RIDE + 1)), _boldly),
    "skip": Style(lambda known: 2 if known.streak > 0 else 1, _like_the_dealer, lambda known: True),
    "baron": Style(lambda known: 7 if known.streak > 0 else 3, _by_the_omens),
}
