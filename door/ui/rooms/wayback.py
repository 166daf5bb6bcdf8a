"""Taking a browser straight back to the room that it was in. The page names the room, so it may be anything."""

from collections.abc import Collection
from importlib import import_module

from door.ui.session.session import Session
from door.ui.sysop.whereabouts import Whereabouts

# What each room gives to `Session.note_room`: its module in the lobby's menu, and the keys that lead on from there.
_WAYS = {
    "solo": ("rooms.solo",),
    "daily": ("rooms.daily",),
    "knockout": ("knockout.room",),
    "handheld": ("handheld.buttons",),
    "practice": ("school.learn", "t"),
}


async def go_back(session: Session, whereabouts: Whereabouts, room: str, open_modules: Collection[str]) -> str | None:
    """Only to where the lobby would let this caller go. It may return a note for the lobby."""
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
