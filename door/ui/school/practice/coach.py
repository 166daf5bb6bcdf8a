"""The coach for the cards really left. It is given only cards that have been seen."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Action, Rules
from door.engine.legal import least_stake
from door.odds.adviser import Adviser
from door.odds.chart import Values, best_action, cell_for
from door.odds.outlook import NoAdvice, Outlook, insurance_value
from door.term.cells import Text, unstyled
from door.ui.coach.advice import Basis, bare_board, on_hand, on_insurance
from door.ui.describe.words import Words
from door.ui.school.practice import wording
from door.ui.school.practice.counter import Ruling
from door.ui.school.practice.seen import Spot

_THIS_SHOE = Basis("Averages, from the cards left", "These are averages, from the cards left.")
_THIS_SHOE_UNCHECKED = Basis(
    "Cards left, if no dealer blackjack", "These are averages, from the cards left, if Dot has no blackjack."
)


class Answer(NamedTuple):
    board: list[Text]
    words: Sequence[Words]  # the same, for reading aloud
    note: str = ""  # how it compares with Hi-Lo or the chart


async def on_decision(adviser: Adviser, spot: Spot, ruling: Ruling | None = None) -> Answer:
    if spot.is_insurance:
        value = _insurance_value(spot)
        advice = on_insurance(value, least_stake(spot.rules, spot.bet, Action.INSURE), _THIS_SHOE)
        note = ruling.beside_advice(_insurance_values(spot)) if ruling else wording.insurance_departure(value)
        return Answer(advice.lines(), advice.words(), note)
    try:
        outlook = await _outlook(adviser, spot, spot.others)
        note = await _departure(adviser, spot, outlook)
    except NoAdvice as refusal:
        return _refused(refusal)
    if ruling and ruling.turns_at is None and note:
        note += " Hi-Lo keeps to the chart here."
    elif ruling:
        note = ruling.beside_advice(outlook.values)
    basis = _THIS_SHOE_UNCHECKED if spot.up.points == 10 and spot.rules.peek == "ace" else _THIS_SHOE
    advice = on_hand(outlook, spot.points, spot.up.points, spot.rules, spot.bet, basis)
    return Answer(advice.lines(), advice.words(), note)


async def on_next_round(adviser: Adviser, rules: Rules, seen: Sequence[int], chips: int, note: str = "") -> Answer:
    try:
        edge = await adviser.edge(rules, seen)
        fresh_edge = await adviser.edge(rules) if seen else None
    except NoAdvice as refusal:
        return _refused(refusal)
    board = wording.edge_board(rules, edge, fresh_edge, chips)
    return Answer(board, [unstyled(line).removesuffix(".") + "." for line in board if line], note)


async def on_move_made(
    adviser: Adviser, spot: Spot, chosen: Action, ruling: Ruling | None = None, shows_count: bool = False
) -> str:
    """Nothing for a sound move. Nobody asked, so a shoe that cannot be valued passes in silence."""
    if spot.is_insurance:
        values = _insurance_values(spot)
    else:
        try:
            values = await adviser.hand(spot.rules, spot.points, spot.up.points, spot.legal, spot.hands, spot.others)
        except NoAdvice:
            return ""
    if ruling and (shows_count or chosen is ruling.action):  # its words for a right move give no count away
        return ruling.after_move(spot, values, chosen)
    return wording.better_move(spot, values, chosen)


async def _departure(adviser: Adviser, spot: Spot, outlook: Outlook) -> str:
    if len(spot.legal) == 1 or spot.hand.total.points == 21:
        return ""
    cell = cell_for(spot.points, spot.up.points, spot.legal)
    charted = best_action((await adviser.chart(spot.rules, [cell], lambda done, total: None))[cell], spot.legal)
    if not wording.is_worse(outlook.values, charted):
        return ""
    return wording.departure(spot, outlook, await _outlook(adviser, spot, ()), charted)


async def _outlook(adviser: Adviser, spot: Spot, seen: Sequence[int]) -> Outlook:
    return await adviser.outlook(spot.rules, spot.points, spot.up.points, spot.legal, spot.hands, seen)


def _insurance_value(spot: Spot) -> float:
    return insurance_value(spot.rules.decks, spot.points, spot.others)


def _insurance_values(spot: Spot) -> Values:
    share = least_stake(spot.rules, spot.bet, Action.INSURE) / spot.bet
    return {Action.DECLINE: 0.0, Action.INSURE: share * _insurance_value(spot)}


def _refused(refusal: NoAdvice) -> Answer:
    reason = str(refusal).removesuffix(".")
    words = f"{reason[0].upper()}{reason[1:]}."
    return Answer(bare_board(words), [words])
