"""The coach at the table."""

from door.engine import Action, Felt, Phase, Rules
from door.engine.legal import least_stake
from door.games import decisions
from door.games.view import TableView
from door.odds.chart import Values, best_action, cell_for
from door.odds.outlook import NoAdvice, insurance_value
from door.term.cells import WHITE, YELLOW, Span, Text
from door.ui.coach.advice import FRESH_SHOE, FRESH_SHOE_UNCHECKED, on_hand, on_insurance
from door.ui.session.session import Session

_WORTH_A_WAIT = 0.01  # of a bet. Only so close a call waits for a chart that is not yet worked out


async def advise(session: Session, view: TableView, felt: Felt) -> list[Text]:
    """The best move, and why. These tables are ranked, so it sees only the hand and the up card."""
    assert felt.turn
    seat, hand, up, rules = felt.seats[felt.turn.seat], felt.hand(*felt.turn), felt.dealer[0].points, view.rules
    cards = [card.points for card in hand.cards]
    if felt.phase is Phase.INSURANCE:
        stake = least_stake(rules, seat.bet, Action.INSURE)
        advice = on_insurance(insurance_value(rules.decks, cards), stake, FRESH_SHOE)
    else:
        try:
            outlook = await session.services.adviser.outlook(rules, cards, up, view.legal, len(seat.hands))
            charted = await _charts_move(session, rules, cards, up, outlook.values)
        except NoAdvice as refusal:
            session.say(str(refusal))
            return [[Span("COACH", YELLOW)], [Span(str(refusal), WHITE)]]
        basis = FRESH_SHOE_UNCHECKED if up == 10 and rules.peek == "ace" else FRESH_SHOE
        advice = on_hand(outlook, cards, up, rules, seat.bet, basis, charted)
    await session.database.write(decisions.note_coaching, session.player, view.stamp)
    session.say(*advice.sentences(session.options.terse))
    return advice.lines()


async def _charts_move(session: Session, rules: Rules, cards: list[int], up: int, values: Values) -> Action | None:
    best, *others = sorted(values.values(), reverse=True)
    cell = cell_for(cards, up, values)
    is_close = bool(others) and best - others[0] < _WORTH_A_WAIT
    chart = await session.services.adviser.chart(rules, [cell] * is_close, lambda done, total: None)
    return best_action(chart[cell], tuple(values)) if others and cell in chart else None
