"""The knockout, from the lobby's door and back to it."""

import time

from door.games.knockout import actions
from door.games.knockout.actions import KnockoutCall, NoKnockout
from door.games.knockout.tableview import KnockoutTableView
from door.term.keys import ENTER
from door.ui.knockout.entrance import Poster, WaitingRoom
from door.ui.knockout.sitting import KnockoutSitting
from door.ui.session.session import Session

_POSTER_SECONDS, _WAITING_SECONDS = 2, 0.25  # between looks for other callers


async def enter(session: Session) -> str | None:
    session.note_room("knockout")
    caller = KnockoutCall(session.player, session.arrival.call)
    try:
        sight = await session.database.write(actions.resume, caller) or await _choose(session, caller)
        if sight and not sight.now and not (sight := await _wait_for_company(session, caller, sight)):
            return "You left before the start, so no entry was spent."
        return await _sit(session, caller, sight) if sight else None
    except NoKnockout as refusal:
        return str(refusal)


async def _choose(session: Session, caller: KnockoutCall) -> KnockoutTableView | None:
    database = session.database
    poster = Poster(session, await database.read(actions.entrance, caller.player))
    with session.showing(poster):
        while (key := await session.key(poster.prompt(), session.now() + _POSTER_SECONDS)) not in (ENTER, *"wfq"):
            if key == "l":
                from door.ui import scores

                await scores.show_ladder(session)
            before, latest = poster.entrance, await database.read(actions.entrance, caller.player)
            poster.entrance = latest._replace(field=before.field) if len(latest.field) == len(before.field) else latest
            if (latest.terms, latest.rules) != (before.terms, before.rules):
                session.retell()
            if latest.waiting != before.waiting:
                session.say(poster.company_words())
    if key == "q":
        return None
    if key == "w":
        return await database.write(actions.wait, caller, True)
    return await database.write(actions.start, caller, key == ENTER, [one.regular for one in poster.entrance.field])


async def _wait_for_company(
    session: Session, caller: KnockoutCall, sight: KnockoutTableView
) -> KnockoutTableView | None:
    database = session.database
    room = WaitingRoom(session, await database.read(actions.entrance, caller.player), sight)
    settings = session.settings
    with session.showing(room):
        while sight.now is None:
            if settings != session.settings:
                settings, room.entrance = session.settings, await database.read(actions.entrance, caller.player)
            before, room.sight = room.sight, sight
            if sight.competitors != before.competitors:
                session.say(room.company_words())
            key = await session.key(room.prompt(), session.now() + _WAITING_SECONDS)
            if key == ENTER:
                sight = await database.write(actions.begin_now, caller)
                continue
            is_due = sight.deadline is not None and sight.deadline <= time.time()
            latest = None if is_due else await database.read(actions.look, caller)
            sight = latest or await database.write(actions.nudge, caller)
            if key == "q" and sight.now is None:
                await database.write(actions.step_away, caller)
                return None
    return sight


async def _sit(session: Session, caller: KnockoutCall, sight: KnockoutTableView) -> str | None:
    sitting = KnockoutSitting(session, caller, sight)
    await sitting.run()
    if sitting.has_seen_finish:
        await session.database.write(actions.dismiss, caller)
        return None
    await session.database.write(actions.step_away, caller)
    if sitting.keeps_others_waiting:
        return session.hint("You bet the minimum and stand until you press K.", "[K]nockout")
    return "Your knockout will wait for you."
