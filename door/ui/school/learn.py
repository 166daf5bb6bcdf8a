"""Learn: the school's front door, from which every class is reached."""

from importlib import import_module

from door.engine import Rules
from door.home.log import log
from door.odds.adviser import NoAdvice
from door.store.faults import DamagedRecord
from door.ui.school import strategy
from door.ui.school.classes import CLASSES, Class
from door.ui.school.frontpage import FrontPage, Line
from door.ui.session.session import Session


async def enter(session: Session) -> None:
    rules, note = session.settings.rules, ""
    while True:
        page = FrontPage(session, rules, [await _line_for(session, offered) for offered in CLASSES], note)
        with session.showing(page):
            key = None
            while key is None:  # the prompt changes with the display
                key = await session.key(page.prompt(), heed_news=False)
        if key == "q":
            return
        note = await _attend(session, rules, key)


async def _line_for(session: Session, offered: Class) -> Line:
    if offered.progress is None:
        return Line(offered)
    try:
        return Line(offered, *await session.database.read(offered.progress, session.player))
    except DamagedRecord as damage:
        log.error("%s; run `bjack check`", damage)
        return Line(offered, "Record damaged", True)


async def _attend(session: Session, rules: Rules, key: str) -> str:
    try:
        if key in strategy.DRILLS:
            await strategy.drill(session, rules, key)
            return ""
        module = next(offered.module for offered in CLASSES if offered.key == key)
        return await import_module(f"door.ui.school.{module}").enter(session, rules) or ""
    except NoAdvice as refusal:
        return str(refusal)
