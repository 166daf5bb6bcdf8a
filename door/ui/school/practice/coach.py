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
from door.ui.school.practice.seen import Situation

_THIS_SHOE = Basis("Averages, from the cards left", "These are averages, from the cards left.")
_THIS_SHOE_UNCHECKED = Basis(
    "Cards left, if no dealer blackjack", "These are averages, from the cards left, if Dot has no blackjack."
)


class CoachReply(NamedTuple):
    board: list[Text]
    words: Sequence[Words]  # the same, for reading aloud
    note: str = ""  # how it compares with Hi-Lo or the chart


async def on_decision(adviser: Adviser, situation: Situation, ruling: Ruling | None = None) -> CoachReply:
    if situation.is_insurance:
        value = _insurance_value(situation)
        advice = on_insurance(value, least_stake(situation.rules, situation.bet, Action.INSURE), _THIS_SHOE)
        note = wording.insurance_departure(value)
        if ruling:
            note = ruling.beside_advice(_insurance_values(situation))
        return CoachReply(advice.lines(), advice.words(), note)
    try:
        outlook = await _outlook(adviser, situation, situation.others)
        note = await _departure(adviser, situation, outlook)
    except NoAdvice as refusal:
        return _refused(refusal)
    if ruling and ruling.turns_at is None and note:
        note += " Hi-Lo keeps to the chart here."
    elif ruling:
        note = ruling.beside_advice(outlook.values)
    basis = _THIS_SHOE
    if situation.up.points == 10 and situation.rules.peek == "ace":
        basis = _THIS_SHOE_UNCHECKED
    advice = on_hand(outlook, situation.points, situation.up.points, situation.rules, situation.bet, basis)
    return CoachReply(advice.lines(), advice.words(), note)


async def on_next_round(adviser: Adviser, rules: Rules, seen: Sequence[int], chips: int, note: str = "") -> CoachReply:
    try:
        edge = await adviser.edge(rules, seen)
        fresh_edge = await adviser.edge(rules) if seen else None
    except NoAdvice as refusal:
        return _refused(refusal)
    board = wording.edge_board(rules, edge, fresh_edge, chips)
    return CoachReply(board, [unstyled(line).removesuffix(".") + "." for line in board if line], note)


async def on_move_made(
    adviser: Adviser, situation: Situation, chosen: Action, ruling: Ruling | None = None, shows_count: bool = False
) -> str:
    """Nothing for a sound move. Nobody asked, so a shoe that cannot be valued passes in silence."""
    if situation.is_insurance:
        values = _insurance_values(situation)
    else:
        try:
            values = await adviser.hand(
                situation.rules,
                situation.points,
                situation.up.points,
                situation.legal,
                situation.hands,
                situation.others,
            )
        except NoAdvice:
            return ""
    if ruling and (shows_count or chosen is ruling.action):  # its words for a right move give no count away
        return ruling.after_move(situation, values, chosen)
    return wording.better_move(situation, values, chosen)


async def _departure(adviser: Adviser, situation: Situation, outlook: Outlook) -> str:
    if len(situation.legal) == 1 or situation.hand.total.points == 21:
        return ""
    cell = cell_for(situation.points, situation.up.points, situation.legal)
    charted = best_action(
        (await adviser.chart(situation.rules, [cell], lambda done, total: None))[cell], situation.legal
    )
    if not wording.is_worse(outlook.values, charted):
        return ""
    return wording.departure(situation, outlook, await _outlook(adviser, situation, ()), charted)


async def _outlook(adviser: Adviser, situation: Situation, seen: Sequence[int]) -> Outlook:
    return await adviser.outlook(
        situation.rules, situation.points, situation.up.points, situation.legal, situation.hands, seen
    )


def _insurance_value(situation: Situation) -> float:
    return insurance_value(situation.rules.decks, situation.points, situation.others)


def _insurance_values(situation: Situation) -> Values:
    share = least_stake(situation.rules, situation.bet, Action.INSURE) / situation.bet
    return {Action.DECLINE: 0.0, Action.INSURE: share * _insurance_value(situation)}


def _refused(refusal: NoAdvice) -> CoachReply:
    reason = str(refusal).removesuffix(".")
    words = f"{reason[0].upper()}{reason[1:]}."
    return CoachReply(bare_board(words), [words])
