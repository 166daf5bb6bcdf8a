"""Taking a browser straight back to the room that it was in. The page names the room, so it may be anything."""

import re
from collections.abc import Collection
from importlib import import_module

from door.games.upkeep import returning
from door.ui.session.session import Session
from door.ui.sysop.whereabouts import Whereabouts

# What each room gives to `Session.note_room`: its module in the lobby's menu, and the keys that lead on from there.
_WAYS = {
    "solo": ("table.solo",),
    "daily": ("daily.room",),
    "knockout": ("knockout.room",),
    "handheld": ("handheld.buttons",),
    "practice": ("school.learn", "t"),
}


async def go_back(session: Session, whereabouts: Whereabouts, room: str, open_modules: Collection[str]) -> str | None:
    """Only to where the lobby would let this caller go. It may return a note for the lobby.

    The call has been given the seats of the one before it, and keeps only a seat in the room that it goes back to.
    """
    await leave_seats(session, but_in=room)
    note = await _enter(session, whereabouts, room, open_modules)
    if room == "knockout" or room.startswith("table:"):  # it may have closed, and so never have been entered or left
        await leave_seats(session)
    return note


async def leave_seats(session: Session, but_in: str = "") -> None:
    table = None
    if named := re.fullmatch("table:([0-9]{1,18})", but_in):
        table = int(named[1])
    await session.database.write(
        returning.leave_seats, session.player, session.arrival.call, but_table=table, but_knockout=but_in == "knockout"
    )


async def _enter(session: Session, whereabouts: Whereabouts, room: str, open_modules: Collection[str]) -> str | None:
    if room.startswith("table:") and "rooms.tables" in open_modules:
        from door.ui.rooms import tables

        whereabouts.enter("rooms.tables")
        return await tables.return_to(session, room)
    if room not in _WAYS or _WAYS[room][0] not in open_modules:
        return None
    module, *keys = _WAYS[room]
    whereabouts.enter(module)
    note: str | None = await import_module(f"door.ui.{module}").enter(session, *keys)
    return note
