"""The knockout, from the lobby's door and back to it."""

import time

from door.games.knockout import actions
from door.games.knockout.actions import KnockoutCall, NoKnockout
from door.games.knockout.tableview import Entrance, KnockoutTableView
from door.ui import scores
from door.ui.describe.choices import QUIT
from door.ui.describe.words import hint
from door.ui.knockout.entrance import FRIENDLY, JOIN, LADDER, START_NOW, WAIT, EntranceScreen, WaitingScreen
from door.ui.knockout.sitting import KnockoutSitting
from door.ui.register import ROOMS
from door.ui.session.session import Session

# Between looks for other callers:
_ENTRANCE_SECONDS = 2
_WAITING_SECONDS = 0.25


async def enter(session: Session) -> str | None:
    session.note_room("knockout")
    caller = KnockoutCall(session.player, session.arrival.call)
    try:
        state = await session.database.write(actions.resume, caller) or await _choose(session, caller)
        if state is None:
            return None
        if state.now is None:
            state = await _wait_for_company(session, caller, state)
        if state is None:
            return "You left before the start, so no entry was spent."
        return await _sit(session, caller, state)
    except NoKnockout as refusal:
        return str(refusal)


async def _choose(session: Session, caller: KnockoutCall) -> KnockoutTableView | None:
    database = session.database
    screen = EntranceScreen(session, await database.read(actions.entrance, caller.player))
    with session.showing(screen):
        while (choice := await session.ask(screen.prompt(), session.now() + _ENTRANCE_SECONDS)) in (None, LADDER):
            if choice == LADDER:
                await scores.show_ladder(session)
            _update(screen, await database.read(actions.entrance, caller.player))
    if choice == QUIT:
        return None
    if choice in (WAIT, JOIN):
        return await database.write(actions.wait, caller, True)
    is_ranked = choice != FRIENDLY
    return await database.write(actions.start, caller, is_ranked)


def _update(screen: EntranceScreen, latest: Entrance) -> None:
    before = screen.entrance
    screen.entrance = latest
    if (latest.terms, latest.rules, latest.field) != (before.terms, before.rules, before.field):
        screen.session.retell()
    if latest.waiting != before.waiting:
        screen.session.say(screen.company_words())


async def _wait_for_company(
    session: Session, caller: KnockoutCall, state: KnockoutTableView
) -> KnockoutTableView | None:
    database = session.database
    basis = session.settings, False  # of the terms on the poster: company rules out a special
    screen = WaitingScreen(session, await database.read(actions.entrance, caller.player), state)
    with session.showing(screen):
        while state.now is None:
            before, screen.state = screen.state, state
            if (latest_basis := (session.settings, len(state.competitors) > 1)) != basis:
                basis = latest_basis
                screen.entrance = await database.read(actions.entrance, caller.player, len(state.competitors) > 1)
            if state.competitors != before.competitors:
                session.say(screen.company_words())
            choice = await session.ask(screen.prompt(), session.now() + _WAITING_SECONDS)
            if choice == START_NOW:
                state = await database.write(actions.begin_now, caller)
            elif state.deadline is not None and state.deadline <= time.time():
                state = await database.write(actions.nudge, caller)
            else:
                latest = await database.read(actions.look, caller)
                state = latest or await database.write(actions.nudge, caller)
            if choice == QUIT and state.now is None:
                await database.write(actions.step_away, caller)
                return None
    return state


async def _sit(session: Session, caller: KnockoutCall, state: KnockoutTableView) -> str | None:
    sitting = KnockoutSitting(session, caller, state)
    await sitting.run()
    if sitting.has_seen_finish:
        await session.database.write(actions.dismiss, caller)
        return None
    await session.database.write(actions.step_away, caller)
    if sitting.keeps_others_waiting:
        return session.word(hint("You bet the minimum and stand until you press {}.", ROOMS["knockout"].choice))
    return "Your knockout will wait for you."
