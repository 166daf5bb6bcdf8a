"""The league between boards: how each is linked, and hiding another board's player."""

from door.call import MAX_NAME
from door.engine.words import counted
from door.games import sysop
from door.games.league import hiding, status, views
from door.games.league.hiding import RemotePlayer
from door.games.league.status import BoardStatus
from door.players.sysop.search import MOST_FOUND
from door.term.cells import BRIGHT_RED, CYAN, WHITE, YELLOW, Span
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Block, Gap, Heading, Paragraph
from door.ui.office.pages import FIND, Item, Office
from door.ui.sysop.reports import heard_words, trouble_words

HIDE = Choice("hide", "h", "Hide a player")
_IN_NO_LEAGUE = "This board is in no league. At a shell, `bjack league` makes or joins one."
_TITLE = "Other boards' players"
_INDENT = (Span("  "),)


async def show_state(office: Office) -> str | None:
    while league := await office.database.read(views.heading):
        boards = await office.database.read(status.boards)
        blocks: list[Block] = [Heading(f"{league.name}: {counted(len(boards), 'board')}", YELLOW), Gap()]
        for board in sorted(boards, key=lambda board: not board.trouble):
            blocks += _board_blocks(board)
        if await office.read("The league", blocks, [HIDE]) != HIDE:
            return None
        await _hide_or_show(office)
    return _IN_NO_LEAGUE


def _board_blocks(board: BoardStatus) -> list[Block]:
    title = board.tag if board.name == board.tag else f"{board.tag}, {board.name}"
    if board.is_hub:
        title += ", the hub"
    blocks: list[Block] = [Paragraph([Span(f"{title}: ", WHITE), Span(heard_words(board), CYAN)])]
    return blocks + [Paragraph(line, BRIGHT_RED, _INDENT) for line in trouble_words(board)]


async def _hide_or_show(office: Office) -> None:
    typed = ""
    while True:
        found = await office.database.read(hiding.find, typed, MOST_FOUND)
        lead = f"{counted(len(found), 'player')}, the hidden first."
        if len(found) == MOST_FOUND:
            lead = f"The first {lead}"
        picked = await office.pick(_TITLE, lead, list(map(_item, found)), "Hide or show", FIND)
        if picked == FIND:
            about = "Type any part of a name, or a board's tag."
            typed = await office.type_line(_TITLE, about, "Find:", 2 * MAX_NAME) or ""
        elif isinstance(picked, int):
            await office.attempt(_switch(office, found[picked]))
        else:
            return


def _item(one: RemotePlayer) -> Item:
    return Item(str(one.name), detail="HIDDEN on this board" if one.is_hidden else "Shown on this board")


async def _switch(office: Office, one: RemotePlayer) -> str | None:
    if one.is_hidden:
        return await office.controls.change(sysop.show_remote, one)
    if not await office.confirm(_TITLE, f"Hide {one.name} from this board's screens?", "Other boards still show them."):
        return None
    return await office.controls.change(sysop.hide_remote, one)
