"""The course's own page: the seven steps, with each one's best and pass mark."""

import random

from door.engine import Rules
from door.engine.words import counted
from door.odds.outlook import NoAdvice
from door.players.school import counting
from door.players.school.counting import CourseRecord
from door.term.cells import BRIGHT_GREEN, GREY, WHITE, YELLOW, Place, Span, Text
from door.term.keys import ENTER
from door.ui.describe.choices import QUIT, Choice, Group
from door.ui.describe.documents import Content, Paragraph
from door.ui.describe.phone import PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.display.progress import Progress
from door.ui.school.counting import syllabus
from door.ui.school.counting.attending import attend, list_plays
from door.ui.school.counting.classroom import ClassroomScreen
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.steps.plays import LIST, IndexPlays
from door.ui.school.counting.steps.step import CourseStep, DerivedStep
from door.ui.school.counting.syllabus import STEPS
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.screen import Spot

_STEP_CHOICES = tuple(
    Choice(step.name, str(number), f"{number}. {step.title}", "Open a step") for number, step in enumerate(STEPS, 1)
)
OPEN_A_STEP = Group(f"1-{len(STEPS)}", "Any step", _STEP_CHOICES)
LIST_OF_PLAYS = LIST._replace(label="List of plays")
_WELCOME = "Counting tells you when the cards to come favor you. Learn the chart first."
_ROWS_TO_A_STEP = 3


async def enter(session: Session, rules: Rules) -> None:
    note = ""
    while not session.wanted_back:
        standing = await session.database.read(counting.standing, session.player)
        suggested = next((at for at, step in enumerate(STEPS) if not syllabus.has_passed(step, standing)), 0)
        go_on = Choice("go on", ENTER, f"Step {suggested + 1}", button=f"Go on with step {suggested + 1}")
        with session.showing(CourseScreen(session, rules, standing, note)):
            choice = await session.wait_for(Prompt((go_on, OPEN_A_STEP, LIST_OF_PLAYS)))
        note = ""
        try:
            if choice == QUIT:
                return
            if choice == LIST_OF_PLAYS:
                await _list_plays(session, rules)
            elif choice == go_on:
                await _attend_from(session, rules, suggested)
            else:
                await _attend_from(session, rules, _STEP_CHOICES.index(choice))
        except NoAdvice as refusal:
            note = str(refusal)


class CourseScreen(ClassroomScreen):
    def __init__(self, session: Session, rules: Rules, standing: CourseRecord, note: str = "") -> None:
        super().__init__(session, rules, f"Counting cards · {rules_name(session)} · {counted(rules.decks, 'deck')}")
        summary = _summary(standing)
        self.words = [[Span("The Hi-Lo count", YELLOW)], [], *([Span(line, WHITE)] for line in summary)]
        self.footer = [Span(note, YELLOW)]

        slate: list[Text] = []
        lean_slate: list[Text] = []
        steps_told = []
        self._tiles: list[Tile] = []
        for number, step in enumerate(STEPS, 1):
            state = _state(step, rules, standing)
            mark = session.word(syllabus.pass_words(step))
            record = ""
            if best := syllabus.best_of(step, standing):
                record = f"Best {syllabus.result_words(step, best)}"
            key, title = f"[{number}] ", f"{step.title:<22}"
            colour = BRIGHT_GREEN if syllabus.has_passed(step, standing) else YELLOW
            details = [Span(f"    {_brief_mark(mark):<22}{_briefly(record)}", GREY)]
            slate += [[Span(key, YELLOW), Span(title, WHITE), Span(state, colour)], details, []]
            lean_slate += [[Span(key + title + state, WHITE)], details, []]
            choice = _STEP_CHOICES[number - 1]
            lines: list[Content] = [[Span(state, colour)], f"To pass: {mark}", record]
            self._tiles.append(Tile(choice.button_label, lines, choice=choice))
            parts = [f"{number}: {step.title}", state, f"To pass: {mark}", record]
            steps_told.append(" ".join(f"{part}." for part in parts if part))
        self.exhibit = Exhibit(slate=tuple(slate), lean_slate=tuple(lean_slate))
        self.told = ["COUNTING CARDS", f"{rules_name(session)}.", *summary, *steps_told, note]

    def for_phone(self) -> PhoneView:
        headline, *summary = self.words
        return PhoneView(self._phone_classroom().strip(headline), [*map(Paragraph, summary), Tiles(self._tiles)])

    def spots(self) -> list[Spot]:
        stage = self.session.gallery["counting"]["stage"]
        return [
            Spot(choice.key, Place(stage.col, stage.row + 1 + at * _ROWS_TO_A_STEP, stage.width, 2))
            for at, choice in enumerate(_STEP_CHOICES)
        ]


def _summary(standing: CourseRecord) -> list[str]:
    sentences = [_WELCOME]
    if passed := sum(syllabus.has_passed(step, standing) for step in STEPS):
        sentences = [f"You have passed {passed} of the {len(STEPS)} steps."]
    if standing.table_counts:
        sentences.append(f"Practice table: {standing.table_counts_right:,} of {standing.table_counts:,} counts right.")
    return sentences


def _state(step: type[CourseStep], rules: Rules, standing: CourseRecord) -> str:
    parts = []
    if syllabus.has_passed(step, standing):
        parts.append("Passed")
    if owed := syllabus.owed(step, rules, standing):
        parts.append(f"{len(owed)} to mend")
    return ", ".join(parts)


def _brief_mark(mark: str) -> str:
    return "Pass: " + mark.replace("be right", "a deck").replace(" seconds", "s")


def _briefly(result: str) -> str:
    return result.replace(" in ", ", ").replace(" seconds", "s")


async def _list_plays(session: Session, rules: Rules) -> None:
    step = await _prepare(session, rules, IndexPlays)
    if isinstance(step, IndexPlays):
        await list_plays(session, step)


async def _attend_from(session: Session, rules: Rules, first: int) -> None:
    for kind in STEPS[first:]:
        step = await _prepare(session, rules, kind)
        if step is None or not await attend(session, step):
            return


async def _prepare(session: Session, rules: Rules, kind: type[CourseStep]) -> CourseStep | None:
    """None if the student gives up waiting for the odds."""
    if not issubclass(kind, DerivedStep):
        return kind(rules, random.Random())
    progress = Progress(session, f"{kind.title} · {rules_name(session)}")
    indices = await progress.await_or_quit(session.services.adviser.indices(rules, progress.advance))
    if indices is None:
        return None
    return kind(rules, random.Random(), indices)
