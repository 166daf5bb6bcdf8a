"""The coach at the table."""

from door.engine import Action, Felt, Phase, Rules
from door.engine.legal import least_stake
from door.games import decisions
from door.games.view import TableView
from door.odds.adviser import NoAdvice
from door.odds.outlook import insurance_value
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text, unstyled
from door.ui.session.session import Session

_CLOSE_CALL = 0.02  # of a bet


async def advise(session: Session, view: TableView, felt: Felt) -> list[Text]:
    """What each legal move is worth. It sees only the hand and the up card."""
    assert felt.turn
    seat, hand, up = felt.seats[felt.turn.seat], felt.hand(*felt.turn), felt.dealer[0]
    points = [card.points for card in hand.cards]
    if felt.phase is Phase.INSURANCE:
        lines = _on_insurance(view.rules, points, seat.bet)
    else:
        try:
            values = await session.services.adviser.hand(view.rules, points, up.points, view.legal, len(seat.hands))
        except NoAdvice as refusal:
            lines = [[Span(str(refusal), WHITE)]]
        else:
            await session.database.write(decisions.note_coaching, session.player, view.stamp)
            best = max(values.values())
            lines = [[Span(f"COACH: {hand.total} against {up.label}", YELLOW)]]
            digits = max(len(f"{value * seat.bet:+,.2f}") for value in values.values())
            for action in sorted(values, key=values.__getitem__, reverse=True):
                worth = f"{action.word.capitalize():<10}{values[action] * seat.bet:>+{digits},.2f} "
                colour = BRIGHT_GREEN if values[action] == best else GREY
                lines.append([Span(worth, WHITE), Span(_comment(values[action], best, seat.bet), colour)])
    unchecked = felt.phase is Phase.PLAYING and up.points == 10 and view.rules.peek == "ace"
    basis = [
        Span("Chips on average, from a fresh shoe" + (", if Dot has no blackjack." if unchecked else "."), BRIGHT_CYAN)
    ]
    session.say(*(" ".join(unstyled(line).split()) for line in [*lines, basis]))
    return [*lines, basis]


def _comment(value: float, best: float, bet: int) -> str:
    if value == best:
        return "best: wins most" if value > 0 else "best: loses least"
    return "a close second" if best - value < _CLOSE_CALL else f"gives up {(best - value) * bet:,.2f}"


def _on_insurance(rules: Rules, points: list[int], bet: int) -> list[Text]:
    stake, each = least_stake(rules, bet, Action.INSURE), insurance_value(rules.decks, points)
    return [
        [Span(f"COACH: insurance for {stake:,}", YELLOW)],
        [Span(f"{'No':<4}{0:>+7.2f} ", WHITE), Span("best: it costs nothing", BRIGHT_GREEN)],
        [Span(f"{'Yes':<4}{each * stake:>+7,.2f} ", WHITE), Span(f"it pays just {(each + 1) / 3:.0%}")],
    ]
