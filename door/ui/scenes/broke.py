"""Going broke."""

from door.players.ledger import top_up_words
from door.term.cells import GREY, Span
from door.term.keys import ENTER
from door.ui.session.session import Session
from door.ui.widgets.page import Page
from door.ui.widgets.prompt import Prompt


async def show(session: Session, gift: int) -> None:
    """`gift` is today's top-up if one was just given. Q is left for the table, so that it leaves that too."""
    most = session.settings.top_up_to
    later = f"Call tomorrow, and the house tops you up to {most:,}." if most else "This house gives no top-ups."
    facts = ["You are broke.", top_up_words(gift) if gift else later]
    with session.showing(Page(session, "Broke", [[Span(fact, GREY)] for fact in facts], facts)):
        key = await session.choose(Prompt(("[Enter] Go on",), unlisted=(" ", ENTER)))
    if key == "q" and not session.wanted_back:
        session.terminal.keys.appendleft(key)
