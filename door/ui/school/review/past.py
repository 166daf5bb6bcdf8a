"""The record's list of the latest rounds for chips, with their cards and results."""

from collections.abc import Callable, Sequence

from door.engine import Card, Hand, Seat, total
from door.engine.results import VERDICTS, outcome_words
from door.engine.words import rank_name, signed
from door.games.review.past import PlayedRound
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, CYAN, GREY, WHITE, Span, Text, length, unstyled
from door.ui.describe.documents import Block, Document, Figure, Spoken
from door.ui.describe.phone import Part, Tile, Tiles
from door.ui.school.review.pages import day_of, empty
from door.ui.widgets.cards import SUIT_GLYPHS

TITLE = "Your past hands"
ROUNDS = 32
_LEAN_ROWS = 11
_DAY_WIDTH = 7
_CARDS_WIDTH = 21
_RESULT_WIDTH = 14
_HEADER = f"{'Day':<7}{'Bet':>7}  {'Your cards':<{_CARDS_WIDTH}} {'Dealer':<{_CARDS_WIDTH}} {'Result':>{_RESULT_WIDTH}}"

_Style = Callable[[Sequence[Card]], Text]


def document(rounds: Sequence[PlayedRound]) -> Document:
    """`rounds` has the newest first."""
    if not rounds:
        return empty(TITLE, "No recent rounds for chips.", "Play a few, and their cards and results will be here.")
    blocks: list[Block] = [Spoken("The newest come first."), *map(_figure, rounds)]
    return Document(TITLE, blocks, running_head=[[Span(_HEADER, CYAN)]], lean_rows=_LEAN_ROWS)


def phone_parts(rounds: Sequence[PlayedRound]) -> list[Part]:
    return [Tiles([_tile(round) for round in rounds])] if rounds else []


def _tile(round: PlayedRound) -> Tile:
    """A round with several stakes gives each one's result under it."""
    seat = round.seat
    has_parts = len(seat.hands) > 1 or bool(seat.insurance)
    lines: list[Text] = []
    for hand in seat.hands:
        lines.append([Span("You ", CYAN), *_with_suits(hand.cards), *_tally(hand.cards, hand.doubled)])
        if has_parts:
            lines.append([Span(f"Bet {hand.stake:,}"), _hand_result(hand)])
    if seat.insurance:
        lines.append([Span(f"Insurance {seat.insurance:,}"), _insurance_result(seat)])
    lines.append([Span("Dot ", CYAN), *_with_suits(round.dealer), *_tally(round.dealer)])
    result = _result("", seat.net) if has_parts else _hand_result(seat.hands[0])
    return Tile(f"{day_of(round.at, '%b')}, bet {seat.staked:,}", lines, value=[result])


def _hand_result(hand: Hand) -> Span:
    return _result(VERDICTS[hand.outcome] if hand.outcome else "", hand.returned - hand.stake)


def _insurance_result(seat: Seat) -> Span:
    net = seat.insurance_returned - seat.insurance
    return _result("WIN" if net > 0 else "LOSE", net)


def _figure(round: PlayedRound) -> Figure:
    """A slow line is spared the suits and the colours."""
    lean_lines = [[Span(unstyled(line))] for line in _lines(round, _spaced)]
    return Figure(_lines(round, _with_suits), [_told(round)], lean_lines)


def _told(round: PlayedRound) -> str:
    seat = round.seat
    hands = "; and ".join(map(_hand_words, seat.hands))
    dealer = _card_words(round.dealer)
    return f"{day_of(round.at)}, bet {seat.bet:,}. You had {hands}. Dot had {dealer}. {outcome_words(seat)}"


def _hand_words(hand: Hand) -> str:
    if hand.doubled:
        return f"{_card_words(hand.cards)}, doubled to {hand.stake:,}"
    return _card_words(hand.cards)


def _card_words(cards: Sequence[Card]) -> str:
    points = total(cards).points
    words = f"{', '.join(map(rank_name, cards))}, making {points}"
    if points > 21:
        return f"{words}, bust"
    return words


def _lines(round: PlayedRound, style: _Style) -> list[Text]:
    """A line for each stake. The first has the day and the dealer's cards too."""
    seat = round.seat
    lines: list[Text] = []
    day, dealer = day_of(round.at, "%b"), _cards(round.dealer, style)
    for hand in seat.hands:
        cards = _cards(hand.cards, style, hand.doubled)
        lines.append([Span(day.ljust(_DAY_WIDTH), CYAN), _stake(hand.stake), *cards, *dealer, _hand_result(hand)])
        day, dealer = "", [Span(" " * (_CARDS_WIDTH + 1))]
    if seat.insurance:
        name = Span("Insurance".ljust(2 * _CARDS_WIDTH + 2))
        lines.append([Span(" " * _DAY_WIDTH), _stake(seat.insurance), name, _insurance_result(seat)])
    return lines


def _stake(chips: int) -> Span:
    if chips < 10**6:
        return Span(f"{chips:>7,}  ", GREY)
    return Span(f"{chips:>8} ", GREY)


def _result(verdict: str, net: int) -> Span:
    if net == 0:
        return Span(verdict.rjust(_RESULT_WIDTH), GREY)
    words = f"{verdict} {signed(net)}"
    if len(words) > _RESULT_WIDTH:
        words = signed(net)
    return Span(words.rjust(_RESULT_WIDTH), BRIGHT_GREEN if net > 0 else BRIGHT_RED)


def _cards(cards: Sequence[Card], style: _Style, is_doubled: bool = False) -> Text:
    """With their total. A long hand gives up its suits, and then its gaps."""
    tally = _tally(cards, is_doubled)
    ways = ([*way(cards), *tally] for way in (style, _spaced, _packed))
    shown = next((way for way in ways if length(way) <= _CARDS_WIDTH), [Span(f"{len(cards)} cards "), *tally])
    return [*shown, Span(" " * (_CARDS_WIDTH + 1 - length(shown)))]


def _tally(cards: Sequence[Card], is_doubled: bool = False) -> Text:
    tally = [Span(f"= {total(cards).points}", GREY)]
    if is_doubled:
        tally.append(Span(" doubled", CYAN))
    return tally


def _with_suits(cards: Sequence[Card]) -> Text:
    return [
        Span(f"{card.label}{SUIT_GLYPHS[card.suit]} ", BRIGHT_RED if card.suit in "DH" else WHITE) for card in cards
    ]


def _spaced(cards: Sequence[Card]) -> Text:
    return [Span("".join(f"{card.label} " for card in cards))]


def _packed(cards: Sequence[Card]) -> Text:
    return [Span("".join(card.rank for card in cards) + " ")]
