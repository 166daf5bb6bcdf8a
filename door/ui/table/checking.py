"""Checks a sitting's decisions against the chart, once the player has got up."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from door.call import GUEST_REALM, HangUp
from door.games import marking
from door.games.marking import Decision
from door.games.view import Stamp
from door.odds.adviser import NoAdvice
from door.odds.chart import best_action
from door.players.career.form import form_of
from door.store.faults import DatabaseFault
from door.ui.session.session import Session
from door.ui.widgets.page import Progress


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
