"""The news."""

from door.players import news
from door.ui.scoreboards import pages
from door.ui.session.session import Session
from door.ui.widgets.page import Page, page_through

_HEADLINES = 40


async def enter(session: Session) -> None:
    board = pages.headlines(await session.database.read(news.latest, _HEADLINES))
    room = Page(session, board.heading, art=board.art)
    room.help_topic = "news"  # for the pages that open over it
    with session.showing(room):
        await page_through(session, board.heading, board.lines, board.paragraphs, board.art)
