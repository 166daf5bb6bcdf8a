"""Learn: the school's front door, from which every class is reached."""

import asyncio
from importlib import import_module

from door.engine import Rules
from door.home.log import log
from door.odds.outlook import NoAdvice
from door.players.school import students
from door.store.faults import DamagedRecord
from door.ui.describe.choices import QUIT, Choice
from door.ui.school import rulespage, strategy
from door.ui.school.classes import CLASSES, DRILLS, OTHER_RULES, Detour, SchoolClass
from door.ui.school.frontpage import PROMPT, ClassProgress, SchoolScreen
from door.ui.school.profiles import Offer, SchoolMemory, house_offer, offer_for
from door.ui.session.session import Session


async def enter(session: Session, *first_keys: str) -> None:
    """`first_keys` lead straight on to a class, for a caller who is coming back to it."""
    settings = session.settings
    chosen, note = await _last_chosen(session)
    pending = [choice for key in first_keys if (choice := PROMPT.choice_for(key))]
    while True:
        if settings is not session.settings:  # a server has reloaded
            settings = session.settings
            chosen, _ = await _last_chosen(session)
        session.note_room("lobby")
        session.memory(SchoolMemory).rules_name = chosen.name
        rules = chosen.rules or session.settings.rules
        choice = pending.pop(0) if pending else await _ask(session, rules, note)
        if choice == QUIT:
            return
        if choice == OTHER_RULES:
            chosen = await _choose_rules(session, chosen)
            note = ""
        else:
            try:
                note = await _attend(session, rules, choice)
            except Detour as detour:
                pending = list(detour.choices)


async def _ask(session: Session, rules: Rules, note: str) -> Choice:
    screen = SchoolScreen(session, rules, [await _progress_in(session, offered) for offered in CLASSES], note)
    with session.showing(screen):
        return await session.wait_for(screen.prompt())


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
    if picked := await rulespage.pick(session, chosen):
        await session.database.write(students.choose_rules, session.player, picked.key)
    return picked or chosen


async def _progress_in(session: Session, offered: SchoolClass) -> ClassProgress:
    if offered.progress is None:
        return ClassProgress(offered)
    try:
        return ClassProgress(offered, *await session.database.read(offered.progress, session.player))
    except DamagedRecord as damage:
        log.error("%s; run `bjack check`", damage)
        return ClassProgress(offered, "Record damaged", True)


async def _attend(session: Session, rules: Rules, choice: Choice) -> str:
    try:
        if choice in DRILLS:
            await strategy.drill(session, rules, DRILLS[choice])
            return ""
        module = next(offered.module for offered in CLASSES if offered.choice == choice)
        return await import_module(f"door.ui.school.{module}").enter(session, rules) or ""
    except NoAdvice as refusal:
        return str(refusal)
