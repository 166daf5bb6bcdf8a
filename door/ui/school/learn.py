"""Learn: the school's front door, from which every class is reached."""

import asyncio
from importlib import import_module

from door.engine import Rules
from door.home.log import log
from door.odds.outlook import NoAdvice
from door.players.school import students
from door.store.faults import DamagedRecord
from door.ui.school import strategy
from door.ui.school.classes import CLASSES, Class, Detour
from door.ui.school.frontpage import FrontPage, Line
from door.ui.school.profiles import Offer, house_offer, offer_for
from door.ui.session.session import Session


async def enter(session: Session, *first_keys: str) -> None:
    chosen, note = await _last_chosen(session)
    pending, settings = list(first_keys), session.settings
    while True:
        if settings is not session.settings:  # a server has reloaded
            settings, chosen = session.settings, (await _last_chosen(session))[0]
        session.note_room("lobby")
        rules, session.studied_rules_name = chosen.rules or session.settings.rules, chosen.name
        key = pending.pop(0) if pending else await _ask(session, rules, note)
        if key == "q":
            return
        if key == "o":
            chosen, note = await _choose_rules(session, chosen), ""
        else:
            try:
                note = await _attend(session, rules, key)
            except Detour as detour:
                pending = list(detour.keys)


async def _ask(session: Session, rules: Rules, note: str) -> str:
    page = FrontPage(session, rules, [await _line_for(session, offered) for offered in CLASSES], note)
    with session.showing(page):
        return await session.choose(page.prompt())


async def _last_chosen(session: Session) -> tuple[Offer, str]:
    """The rules that the student last chose, or else the house's and the reason."""
    house = house_offer(session.settings)
    if not (key := (await session.database.read(students.student, session.player)).rules_key):
        return house, ""
    offer = await asyncio.to_thread(offer_for, session.services.home, session.settings, key, session.services.profiles)
    if offer is None:
        await session.database.write(students.choose_rules, session.player, house.key)
        return house, "The rules that you chose have left this board, so these are the house's."
    if offer.rules is None:
        return house, f"The file of {offer.name} is broken, so these are the house's."
    return offer, ""


async def _choose_rules(session: Session, chosen: Offer) -> Offer:
    from door.ui.school.rulespage import pick

    if picked := await pick(session, chosen):
        await session.database.write(students.choose_rules, session.player, picked.key)
    return picked or chosen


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
