"""The news."""

from door.players import news
from door.term.cells import PINK, WHITE, Span, Text, folded
from door.ui.scoreboards import pages
from door.ui.session.session import Session
from door.ui.sysop.motd import motd_for_callers
from door.ui.widgets.page import Page, page_through

_HEADLINES = 40
_MOTD = "Message of the day:"


async def enter(session: Session) -> None:
    board = pages.headlines(await session.database.read(news.latest, _HEADLINES))
    lines, paragraphs = list(board.lines), list(board.paragraphs)
    if motd := motd_for_callers(session.services.home):
        lines[:0], paragraphs[:0] = _motd_lines(motd, session.gallery[board.art]["body"].width), [_MOTD, *motd, ""]
    room = Page(session, board.heading, art=board.art)
    room.help_topic = "news"  # for the pages that open over it
    with session.showing(room):
        await page_through(session, board.heading, lines, paragraphs, board.art)


def _motd_lines(paragraphs: list[str], width: int) -> list[Text]:
    lines: list[Text] = [[Span(_MOTD, PINK)]]
    for paragraph in paragraphs:
        lines += [*folded([Span(paragraph, WHITE)], width), []]
    return lines
