"""The record's list of the latest rounds for chips, with their cards and results."""

from collections.abc import Sequence

from door.engine import Card, Hand, total
from door.engine.results import VERDICTS, outcome_words
from door.engine.words import rank_name, signed
from door.games.review.past import PlayedRound
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, CYAN, GREY, WHITE, Span, Text, length, unstyled
from door.ui.school.review.sheets import Form, Sheet, day_of, empty, spoken
from door.ui.widgets.cards import SUIT_GLYPHS

ROUNDS = 32
_ROWS = {Form.FULL: 17, Form.LEAN: 11, Form.PLAIN: 4}
_CARDS_WIDTH, _RESULT_WIDTH = 21, 14
_HEADER = f"{'Day':<7}{'Bet':>7}  {'Your cards':<{_CARDS_WIDTH}} {'Dealer':<{_CARDS_WIDTH}} {'Result':>{_RESULT_WIDTH}}"


def sheets(rounds: Sequence[PlayedRound], form: Form) -> list[Sheet]:
    """`rounds` has the newest first. No round is parted between two sheets."""
    if not rounds:
        return empty(form, "No recent rounds for chips.", "Play a few, and their cards and results will be here.")
    found: list[Sheet] = [[]]
    for round in rounds:
        lines = spoken([_told(round)]) if form is Form.PLAIN else _lines(round, form)
        if len(found[-1]) + len(lines) > _ROWS[form]:
            found.append([])
        found[-1] += lines
    header = "The newest come first." if form is Form.PLAIN else _HEADER
    return [[[Span(header, CYAN)], *sheet] for sheet in found]


def _told(round: PlayedRound) -> str:
    def words(cards: Sequence[Card]) -> str:
        points = total(cards).points
        return f"{', '.join(map(rank_name, cards))}, making {points}{', bust' * (points > 21)}"

    seat = round.seat
    hands = "; and ".join(words(hand.cards) + f", doubled to {hand.stake:,}" * hand.doubled for hand in seat.hands)
    return (
        f"{day_of(round.at)}, bet {seat.bet:,}. You had {hands}. Dot had {words(round.dealer)}. {outcome_words(seat)}"
    )


def _lines(round: PlayedRound, form: Form) -> Sheet:
    """A line for each stake."""
    seat, lines = round.seat, list[Text]()
    for at, hand in enumerate(seat.hands):
        day = Span(f"{'' if at else day_of(round.at, '%b'):<7}", CYAN)
        cards = [*_cards(hand.cards, form, hand.doubled), *_cards(() if at else round.dealer, form)]
        lines.append([day, _stake(hand.stake), *cards, _result(_verdict(hand), hand.returned - hand.stake)])
    if seat.insurance:
        net, name = seat.insurance_returned - seat.insurance, Span("Insurance".ljust(2 * _CARDS_WIDTH + 2))
        lines.append([Span(" " * 7), _stake(seat.insurance), name, _result("WIN" if net > 0 else "LOSE", net)])
    return [[Span(unstyled(line))] for line in lines] if form is Form.LEAN else lines


def _stake(chips: int) -> Span:
    return Span(f"{chips:>7,}  " if chips < 10**6 else f"{chips:>8} ", GREY)


def _verdict(hand: Hand) -> str:
    return VERDICTS[hand.outcome] if hand.outcome else ""


def _result(verdict: str, net: int) -> Span:
    words = f"{verdict} {signed(net)}" if net else verdict
    colour = BRIGHT_GREEN if net > 0 else BRIGHT_RED if net else GREY
    return Span((words if len(words) <= _RESULT_WIDTH else signed(net)).rjust(_RESULT_WIDTH), colour)


def _cards(cards: Sequence[Card], form: Form, doubled: bool = False) -> Text:
    """With their total. A long hand gives up its suits, and then its gaps."""
    tally = [Span(f"= {total(cards).points}", GREY)] if cards else []
    tally += [Span(" doubled", CYAN)] * doubled
    ways: list[Text] = [
        [Span(f"{card.label}{SUIT_GLYPHS[card.suit]} ", BRIGHT_RED if card.suit in "DH" else WHITE) for card in cards],
        [Span("".join(f"{card.label} " for card in cards))],
        [Span("".join(card.rank for card in cards) + " ")],
    ]
    fitting = ([*way, *tally] for way in ways[form is Form.LEAN :] if length([*way, *tally]) <= _CARDS_WIDTH)
    shown = next(fitting, [Span(f"{len(cards)} cards "), *tally])
    return [*shown, Span(" " * (_CARDS_WIDTH + 1 - length(shown)))]
