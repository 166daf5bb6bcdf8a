"""The end of a player's daily shoe."""

from door.engine import Felt
from door.engine.words import signed
from door.games import daily
from door.games.view import TableView
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, YELLOW, Span
from door.ui.scenes.scene import Scene
from door.ui.scoreboards.pages import ordinal
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt


async def show(session: Session, view: TableView) -> None:
    facts = [Span(f"All done: you finish on {view.chips:,}.", YELLOW)]
    if view.events:
        net = Felt().after_all(view.events).seats[0].net
        facts.append(Span(f"Last deal: {signed(net)}.", GREY))
    place = await session.database.read(daily.place_of, session.player)
    if place:
        facts.append(Span(f"You are {ordinal(place.rank)} of {place.finishers:,} so far.", BRIGHT_CYAN))
    if place and place.rank == 1:
        facts.append(Span("Stay on top for the crown at midnight.", BRIGHT_GREEN))
    else:
        facts.append(Span("The top stack gets a crown at midnight.", GREY))
    with session.showing(Scene(session, "daily", "The daily shoe", facts, "daily")):
        await session.choose(Prompt(("[Enter] Ranking",), unlisted=(" ",)))
