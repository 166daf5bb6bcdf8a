"""The lobby, from which every other screen is reached."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import closing, suppress
from functools import partial
from importlib import import_module

from door.call import GUEST_REALM, HangUp
from door.games.knockout import seating
from door.games.lobby import look_around, standing_to_note
from door.games.upkeep.calls import LOBBY
from door.home.log import log
from door.players.career.progress import take_news
from door.players.ledger import top_up_words
from door.players.rankings import changes
from door.players.rankings.changes import RankSnapshot
from door.store.faults import DamagedRecord, DatabaseFault
from door.term.keys import ENTER
from door.ui.rooms.frontdesk import NAMES_SHOWN, Entry, FrontDesk
from door.ui.session.session import Session
from door.ui.session.title import say_goodbye
from door.ui.sysop.motd import in_brief, motd_for_callers
from door.ui.sysop.whereabouts import Whereabouts

_RECHECK_SECONDS = 1
_MOTD_SECONDS = 3  # a caller who leaves the lobby sooner has not read it
# Each module has `async def enter(session) -> str | None`, which may return a note for the lobby.
# The board has rows for twelve entries, and parts the groups with the rows that are spare.
MENU = (
    (
        Entry("[P]lay", "Just you and Dot", "table.solo"),
        Entry("[T]ables", "Play with others", "rooms.tables"),
        Entry("[K]nockout", "Last stack standing", "knockout.room"),
        Entry("[D]aily shoe", "Compete for a crown", "daily.room", admits_guests=False),
    ),
    (
        Entry("[H]andheld", "Pocket game for two", "handheld.buttons"),
        Entry("[L]earn", "Dot's school", "school.learn"),
        Entry("[C]areer", "Ranks, badges, goals", "career.room", admits_guests=False),
    ),
    (
        Entry("[S]cores", "See who is ahead", "rooms.scores"),
        Entry("[N]ews", "Big wins and losses", "news"),
        Entry("[W]all", "Leave a one-liner", "wall.room", is_talk=True),
    ),
    (
        Entry("[O]ptions", "Display and sound", "options.changing"),
        Entry("[Q]uit", "Say good night"),
    ),
)


async def stay_in_lobby(session: Session, last_room: str = "") -> None:
    """`last_room` is where a browser says that it was when it lost its connection."""
    with closing(Whereabouts(session.database, session.arrival.call)) as whereabouts:
        await _stay(session, whereabouts, last_room)


async def _stay(session: Session, whereabouts: Whereabouts, last_room: str) -> None:
    is_guest = session.arrival.name.mark == GUEST_REALM
    note = top_up_words(session.arrival.topped_up) if session.arrival.topped_up else ""
    if is_guest:
        note = "Guests are unranked, and have no daily shoe."
    if session.may_be_garbled and not session.terminal.plain:
        note = "Garbled? Press O, and then C until it clears."
    has_been_in, since, motd_seen = False, None, ""
    if session.ticket:
        from door.ui.rooms.wayback import go_back

        modules = _rooms(_menu(session)).values()
        note = await _visit(session, partial(go_back, session, whereabouts, last_room, modules)) or note
    while True:
        session.note_room(LOBBY)
        whereabouts.note(LOBBY)
        view = await session.database.read(look_around, session.player, NAMES_SHOWN, since)
        since, menu = view.since, _menu(session)
        rooms = _rooms(menu)
        if view.has_season_ending and not _has_typed_ahead(session, rooms):
            from door.ui.scenes import season

            if (key := await season.show(session, view.chips)) not in rooms:
                continue
        else:
            if view.career and view.career.has_news and not _has_typed_ahead(session, rooms):
                view = view._replace(earned=await _take_earned(session))
            desk, session.just_did = FrontDesk(session, view, menu, note, has_been_in, session.just_did), ""
            motd, shown_at = in_brief(motd_for_callers(session.services.home)), session.now()
            desk.motd = "" if motd == motd_seen else motd
            if not (key := await _choose(session, desk, menu, view.to_note)):
                continue
            if session.terminal.plain or session.now() - shown_at >= _MOTD_SECONDS:
                motd_seen = motd
        if key == "q":
            session.has_quit = True
            if session.ticket:
                await session.ticket.sign_out()
            await say_goodbye(session, view.chips)
            return
        whereabouts.enter(rooms[key])
        note, has_been_in = await _visit(session, partial(_enter, session, rooms[key])), True


def _menu(session: Session) -> list[list[Entry]]:
    is_guest = session.arrival.name.mark == GUEST_REALM
    return [[entry for entry in group if entry.is_open(is_guest, session.settings)] for group in MENU]


def _rooms(menu: list[list[Entry]]) -> dict[str, str]:
    """The module for each key. The desk takes R only while there is something to review."""
    rooms = {entry.key: entry.module for group in menu for entry in group}
    return rooms | {ENTER: rooms["p"], "r": "school.review.mistakes"}


async def _choose(session: Session, desk: FrontDesk, menu: list[list[Entry]], to_note: RankSnapshot | None) -> str:
    """A key, or "" if a reload has changed the menu.

    The prompt is made afresh each time, since the display may have changed to or from plain text.
    """
    with session.showing(desk):
        if to_note:
            session.present(desk.prompt())  # first, so that the lobby does not wait for the disk
            await _note(session, to_note)
        while menu == _menu(session):
            until = session.now() + _RECHECK_SECONDS if desk.tells_of_a_wait else None
            if key := await session.key(desk.prompt(), until, heed_news=False):
                return key
            if until:
                desk.note_waiting((await session.database.read(seating.glance, session.player)).waiting)
    return ""


async def _take_earned(session: Session) -> tuple[str, ...]:
    with suppress(DatabaseFault):  # then it is still untold next time
        return tuple(await session.database.write(take_news, session.player))
    return ()


def _has_typed_ahead(session: Session, keys: Collection[str]) -> bool:
    """A scene or a new honour would only flash past such a caller, so it waits until they are next in the lobby."""
    return any(key.lower() in keys for key in session.terminal.keys)


async def _enter(session: Session, module: str) -> str | None:
    note: str | None = await import_module(f"door.ui.{module}").enter(session)
    return note


async def _visit(session: Session, enter: Callable[[], Awaitable[str | None]]) -> str:
    try:
        return await enter() or ""
    except DamagedRecord as damage:
        log.error("%s; run `bjack check`", damage)
        await _leave_seats(session)
        return "That room is shut: its records are damaged."
    except HangUp:  # what the caller's own play did to their rank will be no news next time
        with suppress(DatabaseFault):
            if to_note := await session.database.read(standing_to_note, session.player):
                await _note(session, to_note)
        raise


async def _leave_seats(session: Session) -> None:
    from door.ui.rooms.wayback import leave_seats

    with suppress(DamagedRecord):  # which has just been logged
        await leave_seats(session)


async def _note(session: Session, snapshot: RankSnapshot) -> None:
    with suppress(DatabaseFault):  # at worst, the same news is told again
        await session.database.write(changes.note, session.player, snapshot)
