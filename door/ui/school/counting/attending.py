"""One step, from its lesson through a set to the result."""

from door.engine.words import counted, signed
from door.players.career.deeds import Deed
from door.players.career.progress import take_news_but_rank
from door.players.school import counting
from door.players.school.counting import Best, CourseRecord
from door.term.cells import BRIGHT_GREEN, GREY, WHITE, YELLOW, Span
from door.term.keys import ENTER
from door.ui.career.news import news_in_brief, news_lines
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Paragraph, Row
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import Pager
from door.ui.school.classes import STRIP_ART
from door.ui.school.counting import syllabus
from door.ui.school.counting.classroom import ClassroomScreen
from door.ui.school.counting.hilo import ROUNDING
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.quiz import QuizScreen
from door.ui.school.counting.steps.countdown import QUICK_SECONDS, CountDown
from door.ui.school.counting.steps.plays import LIST, IndexPlays
from door.ui.school.counting.steps.step import CourseStep
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.sounds import Tune

AGAIN = Choice("again", ENTER, "Again", "Another set")
NEXT_STEP = Choice("next step", "n", "Next step", "The next step")
_PLAY_COLUMNS = (
    Column("", 4),
    Column("Hand", 37),
    Column("Play", 10),
    Column("Count", 9),
    Column("Below it", 14),
)
_WITHOUT_SURRENDER = '"No surrender" is for a hand that has already hit or split.'
_TOO_QUICK = "That was too quick for the cards to be read, so it does not pass and sets no best."


class _PlaysPage(Pager):
    strip_art = STRIP_ART

    def __init__(self, session: Session, document: Document, phone_parts: list[Part]) -> None:
        super().__init__(session, document)
        self._phone_parts = phone_parts

    def for_phone(self) -> PhoneView:
        return PhoneView(parts=self._phone_parts)


async def attend(session: Session, step: CourseStep) -> bool:
    """Says whether the student asked for the next step."""
    mode = await _teach(session, step)
    if mode is None:
        return False
    prompt = Prompt((AGAIN, NEXT_STEP))
    if type(step) is syllabus.STEPS[-1]:
        prompt = Prompt((AGAIN,))
    while True:
        standing = await session.database.read(counting.standing, session.player)
        items, unusable = syllabus.make_set(step, mode, syllabus.owed(type(step), step.rules, standing))
        await session.database.write(counting.forget, session.player, step.name, unusable)
        quiz = QuizScreen(session, step, items)
        if not await quiz.run():
            return False
        with session.showing(await _result_screen(session, step, mode, quiz)):
            session.drop_typed_ahead(stop_at="q")
            choice = await session.wait_for(prompt)
        if choice != AGAIN:
            return choice == NEXT_STEP


def lesson_screen(session: Session, step: CourseStep, standing: CourseRecord) -> ClassroomScreen:
    kind = type(step)
    title = f"Step {syllabus.STEPS.index(kind) + 1}: {step.title}"
    facts = [_pass_mark(session, step)]
    for mode in step.modes:
        if best := standing.bests.get((step.name, mode.name)):
            label = f"Best, {mode.name}" if mode.name else "Best"
            facts.append(f"{label}: {syllabus.result_words(kind, best)}.")
    if owed := syllabus.owed(kind, step.rules, standing):
        facts.append(f"{counted(len(owed), 'mistake')} to mend.")
    lesson = tuple(map(session.word, step.lesson()))
    table = step.table()

    screen = ClassroomScreen(session, step.rules, f"Counting · {step.title} · {rules_name(session)}")
    screen.words = [[Span(title, YELLOW)], *([Span(fact, GREY)] for fact in facts)]
    screen.exhibit = Exhibit(prose=lesson, slate=tuple(row for row, _ in table))
    screen.told = [title.upper(), *lesson, *(told for _, told in table), *facts]
    return screen


async def list_plays(session: Session, step: IndexPlays) -> None:
    rows, tiles = [], []
    for number, play in enumerate(step.plays, 1):
        # Each row reads by itself, since only the first page has the columns' titles.
        when, otherwise = f"from {signed(play.index):>2}", f"else {play.otherwise.word}"
        cells = f"{number:>3}", play.name, play.play.word.capitalize(), when, otherwise
        colour = WHITE if number <= step.length else GREY
        rows.append(Row([[Span(cell, colour)] for cell in cells], play.rule))
        tiles.append(
            Tile(
                [Span(f"{number}. {play.name}", colour)],
                [f"{play.play.word.capitalize()} from {signed(play.index)}, {otherwise}"],
            )
        )
    about = Paragraph("The most valuable come first. Make the play at its true count or more.")
    notes = [about, Paragraph(ROUNDING)]
    if any(play.without_surrender for play in step.plays):
        notes.append(Paragraph(_WITHOUT_SURRENDER))
    blocks: list[Block] = [*notes, Gap(), Grid(_PLAY_COLUMNS, rows)]
    document = Document(f"Index plays · {rules_name(session)}", blocks)
    await _PlaysPage(session, document, [*notes, Tiles(tiles)]).read()


async def _teach(session: Session, step: CourseStep) -> str | None:
    """The name of the mode that the student chooses."""
    standing = await session.database.read(counting.standing, session.player)
    modes = {mode.choice: mode.name for mode in step.modes}
    with session.showing(lesson_screen(session, step, standing)):
        if not isinstance(step, IndexPlays):
            return modes.get(await session.wait_for(Prompt(tuple(modes))))
        while (choice := await session.wait_for(Prompt((*modes, LIST)))) == LIST:
            await list_plays(session, step)
        return modes.get(choice)


def _pass_mark(session: Session, step: CourseStep) -> str:
    return f"To pass: {session.word(syllabus.pass_words(type(step)))}."


async def _result_screen(session: Session, step: CourseStep, mode: str, quiz: QuizScreen) -> ClassroomScreen:
    kind, database = type(step), session.database
    score = sum(quiz.marks)
    seconds = quiz.stopwatch.seconds
    was_read = seconds >= step.least_seconds
    passed = was_read and syllabus.passes(kind, score, seconds, quiz.stopwatch.includes_listening)
    result = Best(score, round(seconds * 1000), passed)

    facts = [f"{syllabus.result_words(kind, result).capitalize()}."]
    if not was_read:
        facts.append(_TOO_QUICK)
    elif not passed:
        facts.append(_pass_mark(session, step))
    if was_read and score:
        facts += await _keep_result(session, step, mode, result, seconds)
    if quiz.mended:
        facts.append(f"You mended {counted(quiz.mended, 'mistake')}.")
    if owed := syllabus.owed(kind, step.rules, await database.read(counting.standing, session.player)):
        facts.append(f"{counted(len(owed), 'mistake')} will come back.")
    news = await database.write(take_news_but_rank, session.player)

    screen = ClassroomScreen(session, step.rules, quiz.heading)
    verdict = Span("Not passed yet.", YELLOW)
    if passed:
        verdict = Span("Passed!", BRIGHT_GREEN)
        screen.face = "smile"
        session.cue(Tune.WIN)
    time = f"{seconds:.1f}" if seconds < 99.95 else f"{min(seconds, 999):.0f}"
    screen.words = [[verdict], *([Span(fact, WHITE)] for fact in facts)]
    screen.exhibit = Exhibit(figures=((f"Right, out of {step.length}", str(score)), ("Seconds", time)))
    screen.footer = [Span(news_in_brief(news), YELLOW)]
    screen.told = [verdict.text, *facts, *(line.in_full for line in news_lines(news))]
    return screen


async def _keep_result(session: Session, step: CourseStep, mode: str, result: Best, seconds: float) -> list[str]:
    """Returns how it compares with the student's best."""
    deeds = []
    if isinstance(step, CountDown) and seconds <= QUICK_SECONDS:
        deeds.append(Deed.QUICK_DECK)
    before = await session.database.write(
        counting.finish_set, session.player, step.name, mode, result, deeds, step.pass_seconds
    )
    if before and result.merit <= before.merit:
        return [f"Your best: {syllabus.result_words(type(step), before)}."]
    if result.passed:
        return ["That is a new personal best!"]
    if before:
        return ["That is better than before."]
    return []
