"""The class in basic strategy: the chart, and the drills that start from it or from the front page."""

from door.engine import Rules
from door.odds.chart import ALL_CELLS
from door.players.school import students
from door.ui.describe.choices import QUIT
from door.ui.display.pager import DONE, Pager
from door.ui.display.progress import Progress
from door.ui.school.chart import Chart
from door.ui.school.chartscreen import ChartScreen
from door.ui.school.classes import CHART, DRILL_HARD, DRILL_PAIRS, DRILL_SOFT, DRILLS, OTHER_RULES, Detour
from door.ui.school.drill import DrillScreen
from door.ui.school.profiles import rules_name
from door.ui.school.whypages import WHY, explain
from door.ui.session.session import Session


async def enter(session: Session, rules: Rules) -> None:
    chart = await _await_chart(session, rules)
    if chart is None:
        return
    screen = ChartScreen(session, chart, rules, rules_name(session))
    with session.showing(screen):
        while not session.wanted_back:
            reading = Pager(session, screen.in_words)
            _, pages = reading.position()
            if pages > 1:  # there is no picture to stand in for the words, and Enter pages through them
                choice = await reading.read((DRILL_HARD, DRILL_SOFT, DRILL_PAIRS, OTHER_RULES))
            else:
                choice = await session.ask(screen.prompt(), heed_news=False)

            if choice in (QUIT, DONE):
                return
            if choice == OTHER_RULES:
                raise Detour(OTHER_RULES, CHART)
            if choice in DRILLS:
                await _run_drill(session, chart, rules, DRILLS[choice])
                if pages > 1:  # a listener is spared the whole chart again
                    return
            elif choice in WHY:
                await explain(session, chart, rules, WHY[choice])
            elif choice is not None:
                screen.turn()


async def drill(session: Session, rules: Rules, kind: str) -> None:
    if (chart := await _await_chart(session, rules)) is not None:
        await _run_drill(session, chart, rules, kind)


async def _run_drill(session: Session, chart: Chart, rules: Rules, kind: str) -> None:
    screen = DrillScreen(session, chart, kind, rules)
    screen.offers_lesson = await session.database.read(students.is_beginner, session.player)
    await screen.run()


async def _await_chart(session: Session, rules: Rules) -> Chart | None:
    progress = Progress(session, f"Basic strategy · {rules_name(session)}")
    return await progress.await_or_quit(session.services.adviser.chart(rules, ALL_CELLS, progress.advance))
