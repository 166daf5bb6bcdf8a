"""Checks a sitting's decisions against the chart, once the player has got up."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress

from door.call import GUEST_REALM, HangUp
from door.games import marking
from door.games.review import luck, summaries
from door.games.review.choices import (
    ChosenMove,
    MoveVerdict,
    is_by_the_chart,
    is_index_play,
    verdict_on_hand,
    verdict_on_insurance,
)
from door.games.view import Stamp
from door.odds.chart import Values
from door.odds.outlook import NoAdvice, insurance_value
from door.players.career.skills import skill_record_of
from door.store.faults import DatabaseFault
from door.ui.describe.choices import QUIT
from door.ui.display.progress import Progress
from door.ui.session.recent import RecentPlay
from door.ui.session.session import Session

_ROUNDS_AT_A_TIME = 50  # so that no other caller waits long for the database
_SPARE_ROUNDS = 10


async def review(session: Session, turns: Sequence[Stamp]) -> str:
    """How many of a sitting's decisions matched the chart, and the skill now. The lobby offers to show the others."""
    if not turns and not await session.database.read(summaries.is_owed, session.player):
        return ""
    # Some rounds need no decision. Any that this leaves out are summed when the record is opened.
    if not await mark_decisions(session, 2 * len(turns) + _SPARE_ROUNDS):
        return ""
    made, coached, mistakes = await session.database.write(summaries.take, session.player, turns)
    if not made:
        return ""
    session.memory(RecentPlay).to_review = mistakes
    with_coach = ""
    if coached:
        with_coach = f" ({coached} with the coach)"
    words = f"Decisions that matched the chart: {made - len(mistakes)} of {made}{with_coach}."
    if session.arrival.name.mark == GUEST_REALM:
        return words
    return f"{words} Skill {(await session.database.read(skill_record_of, session.player)).skill:,}."


async def mark_decisions(session: Session, rounds: int = 0) -> bool:
    """Bring the player's skill up to date, with whatever an earlier call left unmarked. They may decline to wait.

    The latest `rounds` finished rounds are summed too, while the odds of their moves are at hand. Says whether all
    is marked.
    """
    if not (kept := await session.database.read(marking.unmarked, session.player)):
        return True
    progress = Progress(session, "Dot is checking your play")
    choices = [decision.choice for decision in kept]

    async def check() -> dict[ChosenMove, MoveVerdict]:
        verdicts = await judge(session, choices, progress)
        await sum_rounds(session, rounds, progress)
        return verdicts

    try:
        verdicts = await progress.await_or_quit(check())
    except NoAdvice:
        return False
    await session.database.write(marking.mark, session.player, verdicts or await judge(session, choices))
    if verdicts is None:
        session.terminal.keys.appendleft(QUIT.key)  # typed ahead for the next screen, which should still get it
        return False
    return True


async def sum_rounds(session: Session, most: int, progress: Progress) -> None:
    """Add the latest finished rounds to the sums that part luck from play."""
    for done in range(0, most, _ROUNDS_AT_A_TIME):
        rounds = await session.database.read(luck.unsummed, session.player, min(most - done, _ROUNDS_AT_A_TIME))
        if not rounds:
            return
        verdicts = await judge(session, [one for round in rounds.values() if round for one in round.choices], progress)
        sums = {number: luck.sums_of(round, verdicts) if round else None for number, round in rounds.items()}
        progress.advance(done, most)
        await session.database.write(luck.add_rounds, session.player, sums)
        if len(rounds) < _ROUNDS_AT_A_TIME:
            return


@asynccontextmanager
async def marking_if_cut_off(session: Session, turns: Sequence[Stamp]) -> AsyncIterator[None]:
    """For a sitting, so that its decisions count today even if the line drops or the time runs out."""
    try:
        yield
    except HangUp:
        if turns:
            with suppress(DatabaseFault):  # then they wait for the next call
                kept = await session.database.read(marking.unmarked, session.player)
                verdicts = await judge(session, [decision.choice for decision in kept])
                await session.database.write(marking.mark, session.player, verdicts)
        raise


async def judge(
    session: Session, choices: Collection[ChosenMove], progress: Progress | None = None
) -> dict[ChosenMove, MoveVerdict]:
    """Without `progress` nobody is waiting, so any choice whose odds are not yet known gets no verdict."""
    adviser = session.services.adviser
    verdicts = {}
    charts = {}
    hands = [choice for choice in choices if not choice.is_insurance]
    for rules in {choice.rules for choice in hands}:
        if progress:
            cells = {one.cell for one in hands if one.rules == rules}
            charts[rules] = await adviser.chart(rules, cells, progress.advance)
        else:
            charts[rules] = await adviser.chart(rules, (), lambda done, total: None)
    for one in choices:
        square: Values = {}
        if one.is_insurance:
            verdict = verdict_on_insurance(one, insurance_value(one.rules.decks, one.points))
        elif (square := charts[one.rules].get(one.cell, {})) and is_by_the_chart(one, square):
            verdict = MoveVerdict()
        elif square and progress:
            exact = await adviser.hand(one.rules, one.points, one.up.points, one.legal, one.hands)
            verdict = verdict_on_hand(one, square, exact)
        else:
            continue
        if not verdict.is_right and one.true_count is not None:
            if not progress:
                continue
            if is_index_play(one, await adviser.indices(one.rules, progress.advance), square):
                verdict = MoveVerdict()
        verdicts[one] = verdict
    return verdicts
