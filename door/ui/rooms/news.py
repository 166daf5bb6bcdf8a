"""The news."""

from door.players import news
from door.ui.scoreboards import pages
from door.ui.session.session import Session
from door.ui.widgets.page import page_through

_HEADLINES = 40


async def enter(session: Session) -> None:
    await page_through(session, *pages.headlines(await session.database.read(news.latest, _HEADLINES)))
