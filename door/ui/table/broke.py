"""Going broke."""

from door.players.ledger import top_up_words
from door.term.cells import BRIGHT_GREEN, GREY, WHITE, YELLOW, Span
from door.ui.describe.choices import QUIT
from door.ui.describe.prompt import Prompt
from door.ui.session.session import Session
from door.ui.table.choices import BACK_TO_TABLE
from door.ui.widgets.scene import Scene


async def show(session: Session, gift: int) -> None:
    """`gift` is today's top-up if one was just given. Q is left for the table, so that it leaves that too."""
    scene = Scene(session, "broke", "Broke", [Span("You are broke.", WHITE), *_way_back(session, gift)], "table")
    with session.showing(scene):
        choice = await session.wait_for(Prompt((BACK_TO_TABLE,)))
    if choice == QUIT and not session.wanted_back:
        session.terminal.keys.appendleft(QUIT.key)


def _way_back(session: Session, gift: int) -> list[Span]:
    settings = session.settings
    if gift:
        return [Span(top_up_words(gift), BRIGHT_GREEN), Span("There is no other until tomorrow.", GREY)]
    if settings.top_up_to >= settings.rules.min_bet:
        relief = f"Your next top-up comes after midnight, and brings you to {settings.top_up_to:,} chips."
    elif settings.season != "never":
        relief = f"The next season starts you again on {settings.starting_chips:,} chips."
    else:
        relief = "Only the sysop can give you more chips."
    return [Span(relief, YELLOW), Span("The handheld and the drills are free.", GREY)]
