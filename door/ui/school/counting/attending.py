"""One step, from its lesson through a set to the result."""

from door.engine.words import counted, signed
from door.players.career.deeds import Deed
from door.players.career.progress import take_news
from door.players.school import counting
from door.players.school.counting import Best, CourseRecord
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text
from door.term.keys import ENTER
from door.ui.school.counting import syllabus
from door.ui.school.counting.classroom import Classroom
from door.ui.school.counting.hilo import ROUNDING
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.quiz import Quiz
from door.ui.school.counting.steps.countdown import QUICK_SECONDS, CountDown
from door.ui.school.counting.steps.plays import Plays
from door.ui.school.counting.steps.step import Step
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.page import page_through
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.sounds import Tune

_PLAY_ROW = "{:>3}  {:<30}{:<11}{:>10}   {}"


async def attend(session: Session, step: Step) -> bool:
    """Says whether the student asked for the next step."""
    if (form := await _teach(session, step)) is None:
        return False
    key = ENTER
    while key == ENTER:
        standing = await session.database.read(counting.standing, session.player)
        items, unusable = syllabus.make_set(step, form, syllabus.owed(type(step), step.rules, standing))
        await session.database.write(counting.forget, session.player, step.name, unusable)
        quiz = Quiz(session, step, items)
        if not await quiz.run():
            return False
        with session.showing(await _result(session, step, form, quiz)):
            session.drop_typed_ahead(stop_at="q")
            is_last = type(step) is syllabus.STEPS[-1]
            key = await session.choose(Prompt(("[Enter] Again", *["[N]ext step"] * (not is_last))))
    return key == "n"


def lesson_page(session: Session, step: Step, standing: CourseRecord) -> Classroom:
    kind, table = type(step), step.table()
    title = f"Step {syllabus.STEPS.index(kind) + 1}: {step.title}"
    page = Classroom(session, step.rules, f"Counting · {step.title} · {rules_name(session)}")
    facts = [f"To pass: {syllabus.pass_words(kind, session.terminal.plain)}."]
    for form in step.forms:
        if best := standing.bests.get((step.name, form.name)):
            facts.append(f"Best{form.name and ', ' + form.name}: {syllabus.result_words(kind, best)}.")
    if owed := syllabus.owed(kind, step.rules, standing):
        facts.append(f"{counted(len(owed), 'mistake')} to mend.")
    page.words = [[Span(title, YELLOW)], *([Span(fact, GREY)] for fact in facts)]
    lesson = [session.hint(words, "[Space] Next", "[L]ist") for words in step.lesson()]
    page.write_on_slate(lesson, [row for row, _ in table])
    page.told = [title.upper(), *lesson, *(told for _, told in table), *facts]
    return page


async def list_plays(session: Session, step: Plays) -> None:
    about = "The most valuable come first. Make the play at its true count or more."
    lines: list[Text] = [[Span(about)], [Span(ROUNDING)], []]
    lines.append([Span(_PLAY_ROW.format("", "Hand", "Play", "True count", "Below it"), BRIGHT_CYAN)])
    for at, play in enumerate(step.plays, 1):
        row = _PLAY_ROW.format(at, play.name, play.play.word.capitalize(), signed(play.index), play.otherwise.word)
        lines.append([Span(row, WHITE if at <= step.length else GREY)])
    await page_through(
        session, f"Index plays · {rules_name(session)}", lines, [about, ROUNDING, *(play.rule for play in step.plays)]
    )


async def _teach(session: Session, step: Step) -> str | None:
    """The form that the student chooses."""
    standing = await session.database.read(counting.standing, session.player)
    prompt = Prompt((*(form.choice for form in step.forms), *["[L]ist"] * isinstance(step, Plays)))
    with session.showing(lesson_page(session, step, standing)):
        while (key := await session.choose(prompt)) == "l" and isinstance(step, Plays):
            await list_plays(session, step)
    return next(
        (form.name for form in step.forms if Prompt((form.choice,), corner=()).described().choice_for(key)), None
    )


async def _result(session: Session, step: Step, form: str, quiz: Quiz) -> Classroom:
    kind, score, seconds, database = type(step), sum(quiz.marks), quiz.stopwatch.seconds, session.database
    was_read = seconds >= step.least_seconds
    result = Best(
        score, round(seconds * 1000), was_read and syllabus.passes(kind, score, seconds, session.terminal.plain)
    )
    facts = [f"{syllabus.result_words(kind, result).capitalize()}."]
    if was_read and not result.passed:
        facts.append(f"To pass: {syllabus.pass_words(kind, session.terminal.plain)}.")
    if not was_read:
        facts.append("That was too quick for the cards to be read, so it does not pass and sets no best.")
    elif score:
        deeds = [Deed.QUICK_DECK] * (kind is CountDown and seconds <= QUICK_SECONDS)
        before = await database.write(counting.finish_set, session.player, step.name, form, result, deeds)
        if before and result.merit <= before.merit:
            facts.append(f"Your best: {syllabus.result_words(kind, before)}.")
        elif result.passed:
            facts.append("That is a new personal best!")
        elif before:
            facts.append("That is better than before.")
    if quiz.mended:
        facts.append(f"You mended {counted(quiz.mended, 'mistake')}.")
    if owed := syllabus.owed(kind, step.rules, await database.read(counting.standing, session.player)):
        facts.append(f"{counted(len(owed), 'mistake')} will come back.")
    news = await database.write(take_news, session.player)
    if result.passed:
        session.cue(Tune.WIN)
    page, verdict = Classroom(session, step.rules, quiz.heading), "Passed!" if result.passed else "Not passed yet."
    page.face = "smile" if result.passed else "calm"
    page.words = [[Span(verdict, BRIGHT_GREEN if result.passed else YELLOW)], *([Span(fact, WHITE)] for fact in facts)]
    time = f"{seconds:.1f}" if seconds < 99.95 else f"{min(seconds, 999):.0f}"
    page.exhibit = Exhibit(figures=((f"Right, out of {step.length}", str(score)), ("Seconds", time)))
    page.footer, page.told = [Span(" ".join(news), YELLOW)], [verdict, *facts, *news]
    return page
