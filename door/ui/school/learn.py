"""Learn: the house's chart, and a drill with no chips at stake."""

from door.odds.adviser import NoAdvice
from door.odds.chart import ALL_CELLS
from door.term.keys import ENTER
from door.ui.school.chart import sentences
from door.ui.school.chartpage import ChartPage
from door.ui.school.drill import Drill
from door.ui.session.session import Session
from door.ui.widgets.page import Progress, page_through
from door.ui.widgets.prompt import Prompt

_DRILLS = {ENTER: "", "h": "hard", "s": "soft", "p": "pair"}


async def enter(session: Session) -> str | None:
    progress = Progress(session, "Basic strategy")
    try:
        chart = await progress.await_or_quit(
            session.services.adviser.chart(session.settings.rules, ALL_CELLS, progress.advance)
        )
    except NoAdvice as refusal:
        return str(refusal)
    if chart is None:
        return None
    page = ChartPage(session, chart)
    with session.showing(page):
        while (key := await session.choose(_prompt(session, page))) != "q":
            if key != "c":
                await Drill(session, chart, _DRILLS[key]).run()
            elif session.terminal.plain:
                await page_through(session, "Basic strategy", [], sentences(chart, session.options.terse))
            else:
                page.turn()
    return None


def _prompt(session: Session, page: ChartPage) -> Prompt:
    drills = "[Enter] Drill all", "[H]ard", "[S]oft", "[P]airs"
    if session.terminal.plain:
        return Prompt(("[C]hart", *drills))
    return Prompt((f"[C] {page.next_panel} chart", *drills) if session.is_lean else drills)
