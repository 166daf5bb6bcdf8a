"""What the office does for the whole house: its messages, the wall, the notices and a backup."""

import asyncio

from door.call import MAX_MESSAGE
from door.engine.words import counted
from door.games import sysop, wall
from door.games.upkeep import officebackup
from door.home.log import log
from door.players import notices
from door.players.sysop import callers
from door.store.backups import KEPT_OF_A_KIND
from door.term.cells import CYAN, WHITE
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Block, Gap, Paragraph
from door.ui.office.pages import Item, Office, OfficePage
from door.ui.sysop import controls, motd
from door.ui.sysop.reports import NO_LINES, NO_MOTD, NO_NOTICES, local_time

WRITE = Choice("write", "w", "Write")
CLEAR = Choice("clear", "c", "Clear")
_MOTD = "Message of the day"


async def say(office: Office) -> str | None:
    about = f"Up to {MAX_MESSAGE} characters, for the top of every caller's screen."
    if not (typed := await office.type_line("Say", about, "Say:", MAX_MESSAGE)):
        return None
    controls.say(office.home, controls.message(typed), office.by)
    return controls.said_to(await office.database.read(callers.hearers))


async def message_of_the_day(office: Office) -> str | None:
    """One that cannot be read can still be replaced."""
    has_file = office.home.override(motd.FILE_NAME) is not None
    blocks: list[Block] = []

    async def read() -> None:
        for paragraph in motd.read_motd(office.home) or [NO_MOTD]:
            blocks.extend([Gap(), Paragraph(paragraph, WHITE)])

    await office.attempt(read())
    choice = await office.read(_MOTD, blocks, [WRITE, CLEAR] if has_file else [WRITE])
    if choice == CLEAR and await office.confirm(_MOTD, "Remove the message of the day?"):
        return motd.clear_motd(office.home, office.by)
    if choice != WRITE:
        return None
    about = f"Up to {MAX_MESSAGE} characters, for callers to read in the lobby and the news."
    if not (typed := await office.type_line(_MOTD, about, "Message:", MAX_MESSAGE)):
        return None
    if has_file and not await office.confirm(_MOTD, "Replace the message of the day with this?", typed):
        return None
    return motd.set_motd(office.home, typed, office.by)


async def tend_wall(office: Office) -> None:
    while True:
        lines = (await office.database.read(wall.every_line))[::-1]
        items = [Item(str(line.name), local_time(line.at)[:16], line.text) for line in lines]
        lead = f"{counted(len(lines), 'line')}, the newest first. Pick one to remove it." if lines else NO_LINES
        picked = await office.pick("The wall", lead, items, "Remove")
        if isinstance(picked, Choice):
            return
        line = lines[picked]
        if await office.confirm("The wall", "Remove this from the wall?", f"{line.name}: {line.text}"):
            await office.attempt(office.controls.change(sysop.remove_lines, [line]))


async def read_notices(office: Office) -> str | None:
    waiting = await office.database.read(notices.waiting)
    if not waiting:
        return NO_NOTICES
    blocks: list[Block] = []
    for notice in reversed(waiting):
        blocks += [Paragraph(local_time(notice.at), CYAN), Paragraph(notice.text), Gap()]
    if await office.read("Notices", blocks[:-1], [CLEAR]) != CLEAR:
        return None
    if not await office.confirm("Notices", f"Forget {counted(len(waiting), 'notice')}?", "The log keeps them."):
        return None
    return await office.controls.change(sysop.clear_notices, waiting)


async def back_up(office: Office) -> str | None:
    kept = f"Play goes on meanwhile. Of the backups that are made from the office, the last {KEPT_OF_A_KIND} are kept."
    if not await office.confirm("Backup", "Copy the database into the game folder's backups?", kept):
        return None
    log.info("%s: began a backup", office.by)
    with office.session.showing(OfficePage(office.session, "Backup", [Gap(), Paragraph("Copying...", WHITE)])):
        office.session.paint()
        copy = await asyncio.to_thread(officebackup.make, office.home)
    log.info("%s: made the backup %s", office.by, copy)
    return f"The backup is {copy.relative_to(office.home.path)}."
