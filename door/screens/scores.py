"""The scores: four boards, a key for each."""

from door.screens import boards
from door.screens.page import Page
from door.screens.prompt import Prompt
from door.screens.visit import Visit
from door.term.keys import ENTER

_BOARDS = {
    "s": ("[S]eason", boards.season),
    "d": ("[D]aily shoe", boards.daily_shoe),
    "h": ("[H]all of fame", boards.hall_of_fame),
    "y": ("[Y]our record", boards.own_record),
}


async def enter(visit: Visit) -> None:
    await browse(visit, "s")


async def browse(visit: Visit, key: str) -> None:
    """Space and Enter turn to the next board, and leave after the last."""
    order = [*_BOARDS, "q"]
    prompt = Prompt(tuple(label for label, _ in _BOARDS.values()), unlisted=(" ", ENTER))
    while key != "q":
        board = await visit.cashier.read(_BOARDS[key][1], visit.player)
        with visit.showing(Page(visit, *board)):
            chosen = await visit.choose(prompt)
        key = chosen if chosen in order else order[order.index(key) + 1]
