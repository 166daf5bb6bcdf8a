"""The news, under the sysop's message of the day."""

from door.engine import Rules
from door.home.settings import Settings
from door.players import news
from door.term.cells import PINK, WHITE
from door.ui.describe.documents import Block, Gap, Heading, Paragraph, Spoken
from door.ui.display.pager import BACK, MORE, Pager
from door.ui.help.page import HelpPage
from door.ui.scoreboards.headlines import front_page
from door.ui.session.session import Session
from door.ui.sysop.motd import motd_for_callers

_HEADLINES = 40


async def enter(session: Session) -> None:
    page = front_page(await session.database.read(news.latest, _HEADLINES))
    if motd := motd_for_callers(session.services.home):
        page = page._replace(blocks=[*_motd_blocks(motd), *page.blocks])
    await Pager(session, page).read()


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [MORE, BACK],
        [
            "Big wins, streaks, going broke, new leaders and champions make the news.",
            "The newest comes first, and the lobby shows it too.",
        ],
    )


def _motd_blocks(paragraphs: list[str]) -> list[Block]:
    blocks: list[Block] = [Heading("Message of the day:", PINK)]
    for paragraph in paragraphs:
        blocks += [Paragraph(paragraph, WHITE), Gap()]
    return [*blocks, Spoken("")]
