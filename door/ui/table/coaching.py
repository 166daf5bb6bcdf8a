"""The coach at the table, and the review on leaving it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakKeyDictionary

from door.call import HangUp
from door.engine import Action, Felt, Phase, Rules
from door.engine.legal import least_stake
from door.games.view import Stamp, TableView
from door.odds.adviser import NoAdvice
from door.odds.chart import Cell, best_action, row_of
from door.odds.hands import insurance_value
from door.players import mistakes
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text, unstyled
from door.ui.session.session import Session
from door.ui.widgets.page import Progress

_CLOSE_CALL = 0.02  # of a bet
# The turns at which each caller asked the coach. Following her advice shows no skill.
_coached: WeakKeyDictionary[Session, set[Stamp]] = WeakKeyDictionary()


class Decision(NamedTuple):
    rules: Rules
    cell: Cell
    legal: tuple[Action, ...]
    chosen: Action
    stamp: Stamp


_Verdicts = list[tuple[Decision, bool]]  # whether each matched the chart


def decision_on(view: TableView, felt: Felt, chosen: Action) -> Decision | None:
    """None for insurance, which is not on the chart."""
    if felt.phase is not Phase.PLAYING or felt.turn is None:
        return None
    row = row_of([card.points for card in felt.hand(*felt.turn).cards], Action.SPLIT in view.legal)
    return Decision(view.rules, Cell(row, felt.dealer[0].points), view.legal, chosen, view.stamp)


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
            _coached.setdefault(session, set()).add(view.stamp)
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


async def review(session: Session, decisions: Sequence[Decision]) -> str:
    """How many decisions matched the chart. That goes to the career, and the others will come up in Learn."""
    if not decisions:
        return ""
    progress = Progress(session, "Dot is checking your play")
    try:
        if (verdicts := await progress.await_or_quit(_judge(session, decisions, progress))) is None:
            await _record(session, await _judge(session, decisions))
            session.terminal.keys.appendleft("q")  # typed ahead for the lobby, which should still get it
            return ""
    except NoAdvice:
        return ""
    await _record(session, verdicts)
    return f"Decisions that matched the chart: {sum(is_match for _, is_match in verdicts)} of {len(decisions)}."


@asynccontextmanager
async def marking_if_cut_off(session: Session, decisions: Sequence[Decision]) -> AsyncIterator[None]:
    """For a sitting, so that its decisions count even if the line drops or the time runs out."""
    try:
        yield
    except HangUp:
        await _record(session, await _judge(session, decisions))
        raise


async def _judge(session: Session, decisions: Sequence[Decision], progress: Progress | None = None) -> _Verdicts:
    """Without `progress` nobody is waiting, so a hand whose odds are not known yet is left out."""
    charts = {}
    for rules in {decision.rules for decision in decisions}:
        cells = {one.cell for one in decisions if one.rules == rules and progress}
        charts[rules] = await session.services.adviser.chart(rules, cells, progress.advance if progress else _unseen)
    known = [one for one in decisions if one.cell in charts[one.rules]]
    return [(one, best_action(charts[one.rules][one.cell], one.legal) is one.chosen) for one in known]


def _unseen(done: int, total: int) -> None:
    """Progress that nobody is shown."""


async def _record(session: Session, verdicts: _Verdicts) -> None:
    coached = _coached.pop(session, set())
    if verdicts:
        wrong = [one.cell for one, is_match in verdicts if not is_match]
        unaided = [is_match for one, is_match in verdicts if one.stamp not in coached]
        await session.database.write(mistakes.mark_sitting, session.player, wrong, unaided)
