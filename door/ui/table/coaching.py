"""The coach at the table, and the review on leaving it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from door.call import GUEST_REALM, HangUp
from door.engine import Action, Felt, Phase, Rules
from door.engine.legal import least_stake
from door.games import decisions, marking
from door.games.marking import Decision
from door.games.view import Stamp, TableView
from door.odds.adviser import NoAdvice
from door.odds.chart import best_action
from door.odds.hands import insurance_value
from door.players.career.form import form_of
from door.store.faults import DatabaseFault
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text, unstyled
from door.ui.session.session import Session
from door.ui.widgets.page import Progress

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


async def review(session: Session, turns: Sequence[Stamp]) -> str:
    """How many of a sitting's decisions matched the chart, and the skill now. The others will come up in Learn."""
    marked, mine = await mark_decisions(session) if turns else {}, set(turns)
    verdicts = [is_match for decision, is_match in marked.items() if decision.stamp in mine]
    if not verdicts:
        return ""
    words = f"Decisions that matched the chart: {sum(verdicts)} of {len(verdicts)}."
    if session.arrival.name.mark == GUEST_REALM:
        return words
    return f"{words} Skill {(await session.database.read(form_of, session.player)).skill:,}."


async def mark_decisions(session: Session) -> dict[Decision, bool]:
    """Bring the player's skill up to date, with whatever an earlier call left unmarked. They may decline to wait."""
    if not (kept := await session.database.read(marking.unmarked, session.player)):
        return {}
    progress = Progress(session, "Dot is checking your play")
    try:
        verdicts = await progress.await_or_quit(_judge(session, kept, progress))
    except NoAdvice:
        return {}
    await session.database.write(marking.mark, session.player, verdicts or await _judge(session, kept))
    if verdicts is None:
        session.terminal.keys.appendleft("q")  # typed ahead for the next screen, which should still get it
    return verdicts or {}


@asynccontextmanager
async def marking_if_cut_off(session: Session, turns: Sequence[Stamp]) -> AsyncIterator[None]:
    """For a sitting, so that its decisions count today even if the line drops or the time runs out."""
    try:
        yield
    except HangUp:
        if turns:
            with suppress(DatabaseFault):  # then they wait for the next call
                kept = await session.database.read(marking.unmarked, session.player)
                await session.database.write(marking.mark, session.player, await _judge(session, kept))
        raise


async def _judge(session: Session, kept: Sequence[Decision], progress: Progress | None = None) -> dict[Decision, bool]:
    """Whether each matched the chart. Without `progress` nobody is waiting, so only known odds are used."""
    charts = {}
    for rules in {decision.rules for decision in kept}:
        cells = {one.cell for one in kept if one.rules == rules and progress}
        charts[rules] = await session.services.adviser.chart(rules, cells, progress.advance if progress else _unseen)
    known = [one for one in kept if one.cell in charts[one.rules]]
    return {one: best_action(charts[one.rules][one.cell], one.legal) is one.chosen for one in known}


def _unseen(done: int, total: int) -> None:
    """Progress that nobody is shown."""
