"""The course's own page: the seven steps, with each one's best and pass mark."""

import random

from door.engine import Rules
from door.engine.words import counted
from door.odds.outlook import NoAdvice
from door.players.school import counting
from door.players.school.counting import CourseRecord
from door.term.cells import BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text
from door.term.keys import ENTER
from door.ui.display.progress import Progress
from door.ui.school.counting import syllabus
from door.ui.school.counting.attending import attend, list_plays
from door.ui.school.counting.classroom import Classroom
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.steps.derived import DerivedStep
from door.ui.school.counting.steps.plays import Plays
from door.ui.school.counting.steps.step import Step
from door.ui.school.counting.syllabus import STEPS
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt

_NUMBERS = tuple(str(at + 1) for at in range(len(STEPS)))
_WELCOME = "Counting tells you when the cards to come favor you. Learn the chart first."


async def enter(session: Session, rules: Rules) -> str | None:
    note = ""
    while not session.wanted_back:
        standing = await session.database.read(counting.standing, session.player)
        suggested = next((at for at, step in enumerate(STEPS) if not syllabus.has_passed(step, standing)), 0)
        choices = (f"[Enter] Step {suggested + 1}", *(f"[{number}]" for number in _NUMBERS), "[L]ist of plays")
        steps = (f"[{number}] {number}. {step.title}" for number, step in zip(_NUMBERS, STEPS, strict=True))
        buttons = (f"[Enter] Go on with step {suggested + 1}", *steps, choices[-1])
        with session.showing(course_page(session, rules, standing, note)):
            key = await session.choose(Prompt(choices, buttons=buttons))
        if key == "q":
            break
        try:
            note = ""
            await _open(session, rules, str(suggested + 1) if key == ENTER else key)
        except NoAdvice as refusal:
            note = str(refusal)
    return None


def course_page(session: Session, rules: Rules, standing: CourseRecord, note: str = "") -> Classroom:
    page = Classroom(session, rules, f"Counting cards · {rules_name(session)} · {counted(rules.decks, 'deck')}")
    page.has_menu = True
    slate, told = list[Text](), []
    for number, step in zip(_NUMBERS, STEPS, strict=True):
        best, owed = syllabus.best_of(step, standing), len(syllabus.owed(step, rules, standing))
        is_passed, mark = syllabus.has_passed(step, standing), syllabus.pass_words(step, session.terminal.plain)
        record = f"Best {syllabus.result_words(step, best)}" if best else ""
        state = ", ".join([*["Passed"] * is_passed, *[f"{owed} to mend"] * bool(owed)])
        title = f"[{number}] {step.title:<22}"
        heading = [Span(title[:4], YELLOW), Span(title[4:], WHITE), Span(state, BRIGHT_GREEN if is_passed else YELLOW)]
        slate.append([Span(title + state, WHITE)] if session.is_lean else heading)
        slate.append([Span(f"    {_brief_mark(mark):<22}{_briefly(record)}", GREY)])
        slate += [[]]
        told.append(". ".join(filter(None, (f"{number}: {step.title}", state, f"To pass: {mark}", record))) + ".")
    passed = sum(syllabus.has_passed(step, standing) for step in STEPS)
    words = [f"You have passed {passed} of the {len(STEPS)} steps." if passed else _WELCOME]
    if standing.table_counts:
        words.append(f"Practice table: {standing.table_counts_right:,} of {standing.table_counts:,} counts right.")
    page.exhibit, page.footer = Exhibit(slate=tuple(slate)), [Span(note, YELLOW)]
    page.words = [[Span("The Hi-Lo count", YELLOW)], [], *([Span(line, WHITE)] for line in words)]
    page.told = ["COUNTING CARDS", f"{rules_name(session)}.", *words, *told, note]
    return page


def _brief_mark(mark: str) -> str:
    return "Pass: " + mark.replace("be right", "a deck").replace(" seconds", "s")


def _briefly(result: str) -> str:
    return result.replace(" in ", ", ").replace(" seconds", "s")


async def _open(session: Session, rules: Rules, key: str) -> None:
    if key == "l":
        if isinstance(plays := await _prepare(session, rules, Plays), Plays):
            await list_plays(session, plays)
        return
    for kind in STEPS[_NUMBERS.index(key) :]:
        step = await _prepare(session, rules, kind)
        if step is None or not await attend(session, step):
            return


async def _prepare(session: Session, rules: Rules, kind: type[Step]) -> Step | None:
    """None if the student gives up waiting for the odds."""
    if not issubclass(kind, DerivedStep):
        return kind(rules, random.Random())
    progress = Progress(session, f"{kind.title} · {rules_name(session)}")
    indices = await progress.await_or_quit(session.services.adviser.indices(rules, progress.advance))
    return indices and kind(rules, random.Random(), indices)
