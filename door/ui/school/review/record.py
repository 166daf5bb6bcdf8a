"""Your record: four pages on how well the player plays, with the way to the review and to a drill of their habits."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from door.engine import Rules
from door.games.review import accuracy, habits, luck, past, slips
from door.odds.chart import ALL_CELLS, Cell
from door.odds.outlook import NoAdvice
from door.term.cells import GREY, YELLOW, Span, Text
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Document
from door.ui.describe.phone import Part, PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Words, hint
from door.ui.display.pager import MORE, Pager
from door.ui.display.progress import Progress
from door.ui.school.chart import Chart
from door.ui.school.classes import STRIP_ART
from door.ui.school.drill import DEALT_CELLS, DrillScreen
from door.ui.school.review import accuracy as accuracy_page
from door.ui.school.review import habits as habits_page
from door.ui.school.review import luck as luck_page
from door.ui.school.review import past as past_page
from door.ui.school.review.mistakes import step_through
from door.ui.school.review.pages import empty_parts
from door.ui.session.session import Session
from door.ui.table.checking import mark_decisions, sum_rounds

REVIEW = Choice("review", "r", "Review", "Review mistakes")
ACCURACY = Choice("accuracy", "a", "Accuracy", "Accuracy")
HABITS = Choice("habits", "h", "Habits", "Habits")
LUCK = Choice("luck", "l", "Luck", "Luck and play")
PAST_HANDS = Choice("past hands", "p", "Past hands", "Past hands")
DRILL_HABITS = Choice("drill habits", "d", "Drill", "Drill your habits")

_TITLES = {ACCURACY: accuracy_page.TITLE, HABITS: habits_page.TITLE, LUCK: luck_page.TITLE, PAST_HANDS: past_page.TITLE}
_NOTHING_TO_REVIEW = "There are no mistakes to review."
_ALONG_THE_TOP = "Dot's card is along the top."


class RecordPage(Pager):
    strip_art = STRIP_ART

    def __init__(
        self,
        session: Session,
        choice: Choice,
        document: Document,
        phone_parts: Callable[[], Sequence[Part]],
        tip: Words = "",
    ) -> None:
        """`phone_parts` gives none for a page with nothing to show yet."""
        super().__init__(session, document._replace(help_topic="review"))
        self.choice = choice  # that opens it
        self.chart: Chart = {}
        self.to_drill: list[Cell] = []
        self.complaint = ""
        self.key_to_letters = ""  # in place of the tip, where the heat map is on one page and so has letters
        self.was_just_read = False
        self._tip = tip
        self._word = session.word
        self._phone_parts = phone_parts

    def for_phone(self) -> PhoneView:
        if self.key_to_letters and not self.complaint:  # that key is under the heat map
            return PhoneView(parts=self._parts, status=())
        return PhoneView(parts=self._parts)

    @cached_property
    def _parts(self) -> Sequence[Part]:
        return self._phone_parts() or empty_parts(self.document)

    def tell(self) -> list[str]:
        if self.was_just_read:
            self.was_just_read = False
            return [f"Back at: {self.heading}. {self._word(hint('Press {} to read it again.', self.choice))}"]
        return [*super().tell(), *self._page_number()]

    def status(self) -> Text:
        if self.complaint:
            return [Span(self.complaint, YELLOW)]
        page_number = self._page_number()
        if self.key_to_letters and not page_number:
            return [Span(self.key_to_letters, GREY)]
        return [Span(" ".join([*page_number, self._word(self._tip)]), GREY)]

    def prompt(self) -> Prompt:
        listed = [REVIEW, *(choice for choice in _TITLES if choice != self.choice)]
        if self.to_drill:
            listed.append(DRILL_HABITS)
        if self._page_number():
            listed.append(MORE)
        return Prompt(tuple(listed), unlisted=(self.choice,), shortcuts=(MORE,), button_order=(REVIEW, *_TITLES))

    def _page_number(self) -> list[str]:
        """As a sentence, if there are several."""
        number, count = self.position()
        if count == 1:
            return []
        return [f"Page {number} of {count}."]


async def enter(session: Session, rules: Rules) -> str | None:
    """`rules` are those of the heat map's chart and of its drill. Each mistake was judged by its own table's."""
    await mark_decisions(session)
    choice = ACCURACY
    try:
        while choice != QUIT:
            progress = Progress(session, _TITLES[choice])
            page = await progress.await_or_quit(_load(session, rules, choice, progress))
            if page is None:
                break
            choice = await _read(session, rules, page)
    except NoAdvice as refusal:
        return str(refusal)
    return None


async def _read(session: Session, rules: Rules, page: RecordPage) -> Choice:
    """The next page, or QUIT. More goes through the whole of every page, and round again."""
    with session.showing(page):
        while True:
            choice = await session.ask(page.prompt(), heed_news=False)
            if choice is None:
                continue
            page.complaint = ""
            if choice == REVIEW:
                await _review(session, page)
            elif choice == DRILL_HABITS:
                await DrillScreen(session, page.chart, "", rules, page.to_drill).run()
                page.was_just_read = True
            elif choice != MORE:
                return choice
            elif page.turn():
                session.retell()
            else:
                order = [*_TITLES, ACCURACY]
                return order[order.index(page.choice) + 1]


async def _review(session: Session, page: RecordPage) -> None:
    if found := await session.database.read(slips.latest, session.player):
        await step_through(session, found)
        page.was_just_read = True
    else:
        page.complaint = _NOTHING_TO_REVIEW
        session.say(page.complaint)


async def _load(session: Session, rules: Rules, choice: Choice, progress: Progress) -> RecordPage:
    if choice == ACCURACY:
        return await _load_accuracy(session)
    if choice == HABITS:
        return await _load_habits(session, rules, progress)
    if choice == LUCK:
        return await _load_luck(session, progress)
    rounds = await session.database.read(past.latest, session.player, past_page.ROUNDS)
    return RecordPage(session, PAST_HANDS, past_page.document(rounds), partial(past_page.phone_parts, rounds))


async def _load_accuracy(session: Session) -> RecordPage:
    history = await session.database.read(accuracy.history, session.player)
    found = await session.database.read(habits.dearest_first, session.player)
    met = sum(habit.met for habit in found)  # coached or not
    coached = max(met - sum(one.made for one in history), 0)
    tip: Words = ""
    if any(one.matched < one.made for one in history):
        tip = hint("{} lays out your latest mistakes again, with the better play for each.", REVIEW)
    return RecordPage(
        session,
        ACCURACY,
        accuracy_page.document(history, coached),
        partial(accuracy_page.phone_parts, history, coached),
        tip,
    )


async def _load_habits(session: Session, rules: Rules, progress: Progress) -> RecordPage:
    found = await session.database.read(habits.dearest_first, session.player)
    missed = [habit.cell for habit in found if habit.missed]
    if not missed:
        return RecordPage(session, HABITS, habits_page.document(found, {}), list)
    chart = await session.services.adviser.chart(rules, ALL_CELLS, progress.advance)
    to_drill = [cell for cell in missed if cell in DEALT_CELLS][: habits_page.NAMED]
    tip: Words = _ALONG_THE_TOP
    if to_drill:
        by_button = _ALONG_THE_TOP + " {} tries your costliest hands."
        tip = hint(_ALONG_THE_TOP + " {} drills your costliest hands.", DRILL_HABITS, with_buttons=by_button)
    page = RecordPage(
        session, HABITS, habits_page.document(found, chart), partial(habits_page.phone_parts, found, chart), tip
    )
    page.chart = chart
    page.to_drill = to_drill
    page.key_to_letters = habits_page.LETTERS
    return page


async def _load_luck(session: Session, progress: Progress) -> RecordPage:
    await sum_rounds(session, await session.database.read(luck.count_unsummed, session.player), progress)
    sums = await session.database.read(luck.totals, session.player)
    edges = {one.rules: await session.services.adviser.edge(one.rules) for one in sums}
    split = luck.split(sums, edges)
    return RecordPage(
        session, LUCK, luck_page.document(split), partial(luck_page.phone_parts, split), luck_page.COUNTED
    )
