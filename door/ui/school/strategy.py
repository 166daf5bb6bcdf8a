"""The class in basic strategy: the chart, and the drills that start from it or from the front page."""

from door.engine import Rules
from door.odds.chart import ALL_CELLS
from door.players.school import students
from door.term.keys import ENTER
from door.ui.display.progress import Progress
from door.ui.school.chart import Chart, sentences
from door.ui.school.chartpage import ChartPage
from door.ui.school.classes import Detour
from door.ui.school.drill import Drill
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.page import Pager
from door.ui.widgets.prompt import Prompt

DRILLS = {ENTER: "", "h": "hard", "s": "soft", "p": "pair"}
DRILL_CHOICES = ("[Enter] Drill all", "[H]ard", "[S]oft", "[P]airs")
DRILL_BUTTONS = ("[Enter] Drill all", "[H] Drill hard", "[S] Drill soft", "[P] Drill pairs")
_OTHER_RULES = "[O]ther rules"


async def enter(session: Session, rules: Rules) -> None:
    if (chart := await _await_chart(session, rules)) is None:
        return
    page = ChartPage(session, chart, rules, rules_name(session))
    if session.terminal.plain:
        await _read_aloud(session, page, chart, rules)
        return
    with session.showing(page):
        while (key := await session.choose(_prompt(session, page))) != "q":
            if key in DRILLS:
                await _quiz(session, chart, rules, key)
            elif key == "o":
                raise Detour("o", "c")
            elif session.terminal.plain:  # the window has shrunk
                await _read_aloud(session, page, chart, rules)
            else:
                page.turn()


async def drill(session: Session, rules: Rules, key: str) -> None:
    if (chart := await _await_chart(session, rules)) is not None:
        await _quiz(session, chart, rules, key)


async def _quiz(session: Session, chart: Chart, rules: Rules, key: str) -> None:
    quiz = Drill(session, chart, DRILLS[key], rules)
    quiz.offers_lesson = await session.database.read(students.is_beginner, session.player)
    await quiz.run()


async def _await_chart(session: Session, rules: Rules) -> Chart | None:
    progress = Progress(session, f"Basic strategy · {rules_name(session)}")
    return await progress.await_or_quit(session.services.adviser.chart(rules, ALL_CELLS, progress.advance))


async def _read_aloud(session: Session, page: ChartPage, chart: Chart, rules: Rules) -> None:
    """Enter pages on here, so it drills only from the last page."""
    paragraphs = [*page.introduction()[1:], *sentences(chart, session.options.terse)]
    key = await Pager(session, "Basic strategy", [], paragraphs).read((*DRILL_CHOICES[1:], _OTHER_RULES))
    if key == "o":
        raise Detour("o", "c")
    if key in DRILLS:
        await _quiz(session, chart, rules, key)


def _prompt(session: Session, page: ChartPage) -> Prompt:
    buttons = (*DRILL_BUTTONS, _OTHER_RULES)
    if session.terminal.plain:
        return Prompt(("[C]hart", *DRILL_CHOICES, _OTHER_RULES))
    if session.is_lean:
        turn = f"[C] {page.next_panel} chart"
        return Prompt((turn, "[Enter] Drill", *DRILL_CHOICES[1:], "[O] Rules"), buttons=(turn, *buttons))
    return Prompt((*DRILL_CHOICES, _OTHER_RULES), buttons=buttons)
