"""The day's paper again, with the sysop's message of the day."""

from door.engine import Rules
from door.home.settings import Settings
from door.term.cells import PINK, WHITE, Span
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Block, Document, Gap, Paragraph
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import DONE, MORE, Pager
from door.ui.help.page import HelpPage
from door.ui.paper import screen
from door.ui.session.session import Session
from door.ui.sysop.motd import motd_for_callers
from door.ui.widgets.screen import STATUS_WIDTH

_MOTD = "Message of the day"
_LEAD = "Today: "
_TO_THE_PAPER = MORE._replace(button="The paper")


async def enter(session: Session) -> None:
    """A message that fits the status row goes there. A longer one has a page of its own, before the paper."""
    motd = motd_for_callers(session.services.home)
    prompt = Prompt((DONE,), any_key=True)
    if len(motd) == 1 and len(_LEAD + motd[0]) <= STATUS_WIDTH:
        await screen.read(session, prompt, [Span(_LEAD, PINK), Span(motd[0], WHITE)], f"{_MOTD}: {motd[0]}")
    elif not motd or await _read_motd(session, motd) != QUIT:
        await screen.read(session, prompt)


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [DONE],
        [
            "Your first call of a day opens on the paper, and this is it again.",
            "It goes to press at midnight. The stop press has the best of today.",
        ],
    )


async def _read_motd(session: Session, paragraphs: list[str]) -> Choice | None:
    pager = Pager(session, _motd_page(paragraphs))
    pager.strip_art = screen.PaperScreen.strip_art
    return await pager.read(unlisted=(_TO_THE_PAPER,), goes_on=True)


def _motd_page(paragraphs: list[str]) -> Document:
    blocks: list[Block] = []
    for paragraph in paragraphs:
        blocks += [Paragraph(paragraph, WHITE), Gap()]
    return Document(_MOTD, blocks[:-1], "news", "news")
