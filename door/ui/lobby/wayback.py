"""Taking a browser straight back to the room that it was in. The page names the room, so the name may be anything."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from door.games.review import summaries
from door.ui.register import Room
from door.ui.session.recent import RecentPlay
from door.ui.session.session import Session
from door.ui.sysop.whereabouts import Whereabouts


async def go_back(session: Session, whereabouts: Whereabouts, noted: str, open_rooms: Iterable[Room]) -> str | None:
    """Only to where the lobby would let this caller go. It may return a note for the lobby.

    The call has been given the seats of the one before it, and keeps only a seat in the room that it goes back to.
    """
    await leave_seats(session, but_in=noted)
    session.memory(RecentPlay).to_review = await session.database.read(summaries.to_review, session.player)
    note = None
    if room := next((room for room in open_rooms if room.noted_as and fnmatchcase(noted, room.noted_as)), None):
        whereabouts.note(room.name)
        note = await _enter(session, room, noted)
    if noted == "knockout" or noted.startswith("table:"):  # it may have closed, and so never have been entered or left
        await leave_seats(session)
    return note


async def leave_seats(session: Session, but_in: str = "") -> None:
    from door.games.upkeep import returning  # it loads the shared tables and the knockout

    table = None
    if named := re.fullmatch("table:([0-9]{1,18})", but_in):
        table = int(named[1])
    await session.database.write(
        returning.leave_seats, session.player, session.arrival.call, but_table=table, but_knockout=but_in == "knockout"
    )


async def _enter(session: Session, room: Room, noted: str) -> str | None:
    module = room.load()
    if hasattr(module, "return_to"):
        entering = module.return_to(session, noted)
    else:
        entering = module.enter(session, *room.first_keys)
    note: str | None = await entering
    return note
