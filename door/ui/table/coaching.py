"""The coach at the table."""

from door.engine import Action, Felt, Phase, Rules
from door.engine.legal import least_stake
from door.games import decisions
from door.games.view import TableView
from door.odds.chart import Values, best_action, cell_for
from door.odds.outlook import NoAdvice, insurance_value
from door.term.cells import Text
from door.ui.coach.advice import FRESH_SHOE, FRESH_SHOE_UNCHECKED, bare_board, on_hand, on_insurance
from door.ui.session.session import Session

_WORTH_A_WAIT = 0.01  # of a bet. Only so close a call waits for a chart that is not yet worked out


async def advise(session: Session, view: TableView, felt: Felt) -> list[Text]:
    """The best move, and why. These tables are ranked, so it sees only the hand and the up card."""
    assert felt.turn
    rules = view.rules
    seat = felt.seats[felt.turn.seat]
    up = felt.dealer[0].points
    cards = [card.points for card in felt.hand(*felt.turn).cards]
    if felt.phase is Phase.INSURANCE:
        stake = least_stake(rules, seat.bet, Action.INSURE)
        advice = on_insurance(insurance_value(rules.decks, cards), stake, FRESH_SHOE)
    else:
        try:
            outlook = await session.services.adviser.outlook(rules, cards, up, view.legal, len(seat.hands))
            charted = await _charts_move(session, rules, cards, up, outlook.values)
        except NoAdvice as refusal:
            session.say(str(refusal))
            return bare_board(str(refusal))
        basis = FRESH_SHOE
        if up == 10 and rules.peek == "ace":
            basis = FRESH_SHOE_UNCHECKED
        advice = on_hand(outlook, cards, up, rules, seat.bet, basis, charted)
    await session.database.write(decisions.note_coaching, session.player, view.stamp)
    session.say(*advice.words())
    return advice.lines()


async def _charts_move(session: Session, rules: Rules, cards: list[int], up: int, values: Values) -> Action | None:
    if len(values) == 1:
        return None
    best, second, *_ = sorted(values.values(), reverse=True)
    cell = cell_for(cards, up, values)
    wanted = [cell] if best - second < _WORTH_A_WAIT else []
    chart = await session.services.adviser.chart(rules, wanted, lambda done, total: None)
    if cell not in chart:
        return None
    return best_action(chart[cell], tuple(values))
