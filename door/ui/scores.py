"""The scores: five pages, a key for each."""

from door.games import daily
from door.players.rankings import ladder, seasons, standings
from door.term.keys import ENTER
from door.ui.scoreboards import pages
from door.ui.scoreboards.ladder import ladder_page
from door.ui.scoreboards.marks import todays_marks, with_marks
from door.ui.session.session import Session
from door.ui.widgets.page import Page, page_through
from door.ui.widgets.prompt import Prompt

_CHOICES = {"s": "[S]eason", "d": "[D]aily shoe", "k": "[K]nockout", "h": "[H]all of fame", "y": "[Y]our record"}
_PROMPT = Prompt(tuple(_CHOICES.values()), unlisted=(" ", ENTER))
_PLAY = "[R] Your play"
_RECORD_PROMPT = Prompt(
    (*_PROMPT.choices[:-1], _PLAY), unlisted=("y", *_PROMPT.unlisted), buttons=(*_PROMPT.choices, _PLAY)
)
_LADDER_PROMPT = Prompt(("[Space] Go on",), unlisted=(" ", ENTER))


async def enter(session: Session) -> None:
    await browse(session, "s")


async def browse(session: Session, key: str) -> None:
    """Space and Enter turn to the next page, and leave after the last."""
    order = [*_CHOICES, "q"]
    while key != "q":
        prompt = _RECORD_PROMPT if key == "y" else _PROMPT
        key = await _show(session, await _scoreboard(session, key), prompt) or order[order.index(key) + 1]
        if key == "r":
            from door.ui.school.review import record

            if trouble := await record.enter(session, session.settings.rules):
                await page_through(session, "Your play", [], [trouble])
            key = "y"


async def show_ladder(session: Session) -> None:
    """That page alone, for the knockout's own room."""
    await _show(session, await _scoreboard(session, "k"), _LADDER_PROMPT)


async def _show(session: Session, board: pages.Scoreboard, prompt: Prompt = _PROMPT) -> str:
    """The key that was chosen, or "" for paging past the end. Only a lean picture is too short for a whole board."""
    page = Page(session, board.heading, paragraphs=board.paragraphs, art=board.art)
    page.help_topic = "scores"
    sheets = board.sheets(page.art["body"].height)
    if len(sheets) > 1 and not session.terminal.plain:
        prompt = prompt.also("[Space] More")
    with session.showing(page):
        for number, lines in enumerate(sheets, 1):
            page.lines = lines
            where = session.hint(f"Page {number} of {len(sheets)}. Space turns it.", "[Space] More")
            page.note = where if len(sheets) > 1 else ""
            if (key := await session.choose(prompt)) not in (" ", ENTER):
                return key
            if session.terminal.plain:  # which has told the whole board
                break
    return ""


async def _scoreboard(session: Session, key: str) -> pages.Scoreboard:
    read, me = session.database.read, session.player
    if key == "s":
        return pages.season(await read(seasons.race, pages.PLACES), me)
    if key == "d":
        marks = await todays_marks(session.database, session.settings)
        ranking = pages.daily_shoe(*await read(daily.dated_ranking, pages.PLACES), me)
        return with_marks(ranking, marks, session.gallery["scores"]["body"].height)
    if key == "k":
        rows = session.gallery["scores"]["body"].height
        return ladder_page(await read(ladder.survey, pages.PLACES, me), rows, me, session.is_lean)
    if key == "h":
        return pages.hall_of_fame(await read(seasons.hall_of_fame, pages.CHAMPIONS), session.is_lean)
    return pages.own_record(await read(standings.record_of, me, pages.GRAPH_POINTS), session.is_lean)
