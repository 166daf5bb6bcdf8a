"""Your record: four pages on how well the player plays, with the way to the review and to a drill of their habits."""

from collections.abc import Callable
from functools import partial

from door.engine import Rules
from door.games.review import accuracy, habits, luck, past, slips
from door.odds.chart import ALL_CELLS, Cell
from door.odds.outlook import NoAdvice
from door.term.cells import GREY, YELLOW, Frame, Span, Text, unstyled
from door.term.keys import ENTER
from door.ui.display.progress import Progress
from door.ui.school.chart import Chart
from door.ui.school.drill import DEALT_CELLS, Drill
from door.ui.school.review import accuracy as accuracy_page
from door.ui.school.review import habits as habits_page
from door.ui.school.review import luck as luck_page
from door.ui.school.review import past as past_page
from door.ui.school.review.mistakes import step_through
from door.ui.school.review.sheets import Form, Sheet
from door.ui.session.session import Session
from door.ui.table.checking import mark_decisions, sum_rounds
from door.ui.widgets.page import Page
from door.ui.widgets.prompt import Prompt

_PAGES = {"a": "[A]ccuracy", "h": "[H]abits", "l": "[L]uck", "p": "[P]ast hands"}
_HEADINGS = {"a": "Your accuracy", "h": "Your costliest habits", "l": "Luck and play", "p": "Your past hands"}
_NOTHING_TO_REVIEW = "There are no mistakes to review."


class RecordPage(Page):
    help_topic = "review"

    def __init__(self, session: Session, key: str, sheets: Callable[[Form], list[Sheet]]) -> None:
        super().__init__(session, _HEADINGS[key])
        self._session, self._key, self._make_sheets = session, key, sheets
        self._sheets: dict[Form, list[Sheet]] = {}
        self._turns = 0
        self.chart: Chart = {}
        self.to_drill: list[Cell] = []
        self.hint = ""
        self.key_to_letters = ""  # in place of the hint, on the one form that has letters
        self.was_just_read = False

    def draw(self) -> Frame:
        self.lines = self._sheet(self._form)
        return super().draw()

    def tell(self) -> list[str]:
        if self.was_just_read:
            self.was_just_read = False
            again = self._session.hint(f"Press {self._key.upper()} to read it again.", *_PAGES.values())
            return [f"Back at: {self.heading}. {again}"]
        lines = [unstyled(line) for sheet in self._sheets_told() for line in sheet]
        return [self.heading.upper(), *lines, *filter(None, [self._position()])]

    def status(self) -> Text:
        if self.note:
            return [Span(self.note, YELLOW)]
        if self.key_to_letters and self._form is Form.FULL:
            return [Span(self.key_to_letters, GREY)]
        return [Span(f"{self._position()} {self.hint}".strip(), GREY)]

    def prompt(self) -> Prompt:
        others = (label for key, label in _PAGES.items() if key != self._key)
        more = ["[Space] More"] * (len(self._all(self._form)) > 1)
        choices = ("[R]eview", *others, *["[D]rill"] * bool(self.to_drill), *more)
        buttons = ("[R]eview", *_PAGES.values(), *choices)  # the pages keep their places
        return Prompt(choices, unlisted=(self._key, " ", ENTER), buttons=buttons)

    def turn(self) -> bool:
        """False if that was the last sheet."""
        self._turns += 1
        return self._turns < len(self._all(self._form))

    @property
    def _form(self) -> Form:
        return Form.PLAIN if self._session.terminal.plain else Form.LEAN if self._session.is_lean else Form.FULL

    def _all(self, form: Form) -> list[Sheet]:
        if form not in self._sheets:
            self._sheets[form] = self._make_sheets(form)
        return self._sheets[form]

    def _sheet(self, form: Form) -> Sheet:
        return self._all(form)[self._turns % len(self._all(form))]

    def _sheets_told(self) -> list[Sheet]:
        """A browser's picture may have fewer sheets than its words, and all of those must be told."""
        if not self._session.terminal.is_browser:
            return [self._sheet(Form.PLAIN)]
        told, count = self._all(Form.PLAIN), len(self._all(self._form))
        start, stop = (at * len(told) // count for at in (self._turns % count, self._turns % count + 1))
        return told[start : max(stop, start + 1)]

    def _position(self) -> str:
        count = len(self._all(self._form))
        return f"Page {self._turns % count + 1} of {count}." if count > 1 else ""


async def enter(session: Session, rules: Rules) -> str | None:
    """`rules` are those of the heat map's chart and of its drill. Each mistake was judged by its own table's."""
    await mark_decisions(session)
    key = "a"
    try:
        while key != "q":
            progress = Progress(session, _HEADINGS[key])
            page = await progress.await_or_quit(_load(session, rules, key, progress))
            key = await _read(session, rules, page, key) if page else "q"
    except NoAdvice as refusal:
        return str(refusal)
    return None


async def _read(session: Session, rules: Rules, page: RecordPage, shown: str) -> str:
    """The key of the next page. Space and Enter go through every sheet of every page, and round again."""
    order = [*_PAGES, "a"]
    with session.showing(page):
        while True:
            if (key := await session.key(page.prompt(), heed_news=False)) is None:
                continue
            page.note = ""
            if key == "r":
                if found := await session.database.read(slips.latest, session.player):
                    await step_through(session, found)
                    page.was_just_read = session.terminal.hears_words
                else:
                    page.note = _NOTHING_TO_REVIEW
                    session.say(page.note)
            elif key == "d":
                await Drill(session, page.chart, "", rules, page.to_drill).run()
                page.was_just_read = session.terminal.hears_words
            elif key not in (" ", ENTER):
                return key
            elif page.turn():
                session.retell()
            else:
                return order[order.index(shown) + 1]


async def _load(session: Session, rules: Rules, key: str, progress: Progress) -> RecordPage:
    read, player = session.database.read, session.player
    if key == "a":
        history = await read(accuracy.history, player)
        met = sum(habit.met for habit in await read(habits.dearest_first, player))  # coached or not
        coached = max(met - sum(one.made for one in history), 0)
        page = RecordPage(session, key, partial(accuracy_page.sheets, history, coached=coached))
        if any(one.matched < one.made for one in history):
            page.hint = session.hint(
                "R lays out your latest mistakes again, with the better play for each.", "[R]eview"
            )
    elif key == "h":
        page = await _load_habits(session, rules, progress)
    elif key == "l":
        page = RecordPage(session, key, partial(luck_page.sheets, await _split(session, progress)))
        page.hint = luck_page.COUNTED
    else:
        page = RecordPage(session, key, partial(past_page.sheets, await read(past.latest, player, past_page.ROUNDS)))
    return page


async def _load_habits(session: Session, rules: Rules, progress: Progress) -> RecordPage:
    found = await session.database.read(habits.dearest_first, session.player)
    missed = [habit.cell for habit in found if habit.missed]
    chart = await session.services.adviser.chart(rules, ALL_CELLS, progress.advance) if missed else {}
    page = RecordPage(session, "h", partial(habits_page.sheets, found, chart))
    page.chart, page.to_drill = chart, [cell for cell in missed if cell in DEALT_CELLS][: habits_page.NAMED]
    if missed:
        page.key_to_letters = habits_page.LETTERS
        drills = "Drill tries" if session.terminal.is_browser else "D drills"
        page.hint = "Dot's card is along the top." + f" {drills} your costliest hands." * bool(page.to_drill)
    return page


async def _split(session: Session, progress: Progress) -> luck.ResultBreakdown:
    await sum_rounds(session, await session.database.read(luck.count_unsummed, session.player), progress)
    sums = await session.database.read(luck.totals, session.player)
    return luck.split(sums, {one.rules: await session.services.adviser.edge(one.rules) for one in sums})
