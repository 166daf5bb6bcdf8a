"""The wall, where callers leave a line for whoever calls next."""

import time

from door.call import GUEST_REALM, plain_text
from door.engine.words import counted
from door.games import wall
from door.games.shared import talk
from door.home.orders import WALL_CHANGED, Order
from door.players.names import Name
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, CYAN, GREY, WHITE, YELLOW, Span, Text, folded
from door.term.keys import ENTER
from door.ui.rooms import graffiti
from door.ui.session.session import Session
from door.ui.table.remarks import is_muted, mute_button, switch_mute
from door.ui.widgets.field import read_line
from door.ui.widgets.page import Page, Pager
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import name_spans, name_words

_HEADING = "The wall"
_BARE = "The wall is bare. Press W and be the first."
_HOW_TO_WRITE = f"Up to {talk.MAX_LENGTH} characters. Enter writes it, and an empty line cancels."
_AGE_WIDTH, _NAME_WIDTH = 4, 30
_AGES = (("year", 365 * 86400), ("week", 7 * 86400), ("day", 86400), ("hour", 3600), ("minute", 60))
_NAMES_AT_ONCE = 9  # a digit for each


async def enter(session: Session) -> str | None:
    def heed(order: Order) -> None:
        if order == WALL_CHANGED:
            session.has_news = True
            session.terminal.wake()

    try:
        with session.services.orders.listening(heed):
            return await _visit(session)
    finally:
        session.has_news = False


async def _visit(session: Session) -> str | None:
    """Lines that were new on coming in stay bright for the whole visit. The regulars' come below all callers'."""
    view = await session.database.read(wall.look, session.player)
    last_read, note = view.last_read, ""
    while session.settings.talk:
        if view.lines and view.lines[0].id > view.last_read:
            await session.database.write(wall.mark_read, session.player, view.lines[0].id)
        house = graffiti.house_lines(session, time.time())
        pager = _pager(session, view.lines + house, last_read, note)
        key = await pager.read(("[W]rite", "M[U]te"), heed_news=True)
        if key in ("w", "u") and not session.settings.talk:
            break
        if key == "w":
            note = await _write(session, pager)
        elif key == "u":
            note = await _mute(session, view, house)
        elif key:
            return None
        session.has_news = False
        view = await session.database.read(wall.look, session.player)
    return "The sysop has closed the wall."


def _pager(session: Session, remarks: list[talk.Remark], last_read: int, note: str) -> Pager:
    width, now = session.gallery["wall"]["body"].width - _AGE_WIDTH, time.time()
    lines: list[Text] = []
    paragraphs = []
    for remark in remarks:
        is_mine = remark.player == session.player
        is_new = remark.id > last_read and not is_mine and remark.player not in graffiti.WRITERS
        short_age, age = _age(now - remark.at)
        colour = BRIGHT_GREEN if is_mine else BRIGHT_CYAN if is_new else CYAN
        words = Span(f": {remark.text}", WHITE if is_new else GREY)
        first, *rest = folded([*name_spans(remark.name, _NAME_WIDTH, colour), words], width)
        lines.append([Span(short_age.ljust(_AGE_WIDTH), YELLOW if is_new else GREY), *first])
        lines += [[Span(" " * _AGE_WIDTH), *line] for line in rest]
        paragraphs.append(f'{"New. " * is_new}{age}, {name_words(remark.name)} wrote: "{remark.text}"')
    if not remarks:
        bare = session.hint(_BARE, "[W]rite")
        lines, paragraphs = [*[[]] * 4, [Span(bare.center(width + _AGE_WIDTH), GREY)]], [bare]
    footer = [Span(note, YELLOW)] if note else []
    pager = Pager(session, _HEADING, lines, [note, *paragraphs] if note else paragraphs, "wall", footer)
    pager.help_topic = "wall"
    return pager


def _age(seconds: float) -> tuple[str, str]:
    """For the margin, and in words."""
    for unit, size in _AGES:
        if seconds >= size:
            count = int(min(seconds / size, 99))
            return f"{count}{unit[0]}", f"{counted(count, unit)} ago"
    return "now", "Just now"


async def _write(session: Session, behind: Page) -> str:
    """What to tell the caller."""
    how = session.hint(_HOW_TO_WRITE, "[Enter] OK")
    page = Page(session, _HEADING, behind.lines, [how], "wall")
    page.note = how
    with session.showing(page):
        line = await read_line(session.choose, "Write:", talk.MAX_LENGTH)
    if not plain_text(line):
        return ""
    try:
        await session.database.write(wall.write, session.player, line)
    except talk.TooChatty as refusal:
        return str(refusal)
    is_guest = session.arrival.name.mark == GUEST_REALM
    return "A guest's line stays up until the call ends." if is_guest else "Your line is up."


async def _mute(session: Session, view: wall.WallView, house: list[talk.Remark]) -> str:
    """Offers the latest writers first, and then whoever is muted already. Returns what to tell the caller."""
    names = {remark.player: remark.name for remark in view.lines if remark.player != session.player} | view.muted
    silenced = set(view.muted)
    if session.settings.regulars:
        silenced |= {writer for writer, regular in graffiti.WRITERS.items() if is_muted(session, regular.key)}
        writers = [remark.player for remark in house] + [one for one in graffiti.WRITERS if one in silenced]
        names |= {writer: graffiti.name_of(writer) for writer in writers}
    if not names:
        return "There is nobody to mute."
    if (other := await _pick(session, names, silenced)) is None:
        return ""
    muted = other not in silenced
    if other in graffiti.WRITERS:
        await switch_mute(session, graffiti.WRITERS[other].key)
    else:
        await session.database.write(wall.set_muted, session.player, other, muted)
    return f"{names[other]} is {'now' if muted else 'no longer'} muted."


async def _pick(session: Session, names: dict[int, Name], muted: set[int]) -> int | None:
    players, about = list(names), "Muting hides a player's words, here and at the tables."
    for top in range(0, len(players), _NAMES_AT_ONCE):
        offered = {str(key): player for key, player in enumerate(players[top : top + _NAMES_AT_ONCE], 1)}
        lines: list[Text] = [[Span(about, GREY)], []]
        paragraphs = [about]
        for key, player in offered.items():
            state = ", muted" if player in muted else ""
            lines.append([Span(f"[{key}] ", YELLOW), *name_spans(names[player], 42), Span(state, YELLOW)])
            paragraphs.append(f"{key}: {name_words(names[player])}{state}.")
        page = Page(session, "Muting", lines, paragraphs, "wall")
        page.help_topic, page.menu_columns = "wall", 1
        more = ("[Space] More",) if top + _NAMES_AT_ONCE < len(players) else ()
        buttons = tuple(mute_button(key, names[player], player in muted) for key, player in offered.items())
        lead = "" if session.terminal.is_browser else "A number mutes or unmutes."
        with session.showing(page):
            key = await session.choose(Prompt(more, lead, unlisted=(*offered, ENTER), buttons=buttons + more))
        if key != " ":
            return offered.get(key)
    return None
