"""One set of questions: asking, timing, marking and explaining."""

from door.engine import Felt, events
from door.engine.words import card_name
from door.players.school import counting
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, DARK_GREY, GREY, WHITE, YELLOW, Span, Text
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.phone import PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording, Words
from door.ui.school.counting.classroom import ClassroomScreen
from door.ui.school.counting.hilo import count_words
from door.ui.school.counting.number import NumberField
from door.ui.school.counting.question import CountingQuestion, Exhibit
from door.ui.school.counting.steps.countdown import NEXT_CARD
from door.ui.school.counting.steps.step import CourseStep
from door.ui.school.counting.syllabus import SetQuestion
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.screen import figure
from door.ui.widgets.sounds import Tune
from door.ui.widgets.stopwatch import Stopwatch

_AGAIN = "You missed this one before."
_SWEPT = "The cards are soon swept away. With animation off, they stay and are read out."
_CARD_SECONDS = 0.45
_SWEEP_SECONDS = 2.0
_SHOWS_A_CARD = (events.Dealt, events.DealerDealt, events.HoleDealt, events.HoleTurned)
_BET_DIGITS = 7
_PIPS = {True: Span("■", BRIGHT_GREEN), False: Span("x", BRIGHT_RED)}
_BARE_CURSOR = Wording(">", with_picture="", with_buttons="")
_GO_ON = GO_ON._replace(other_keys=())  # a Space that was meant for the cards must not skip the explanation


class QuizScreen(ClassroomScreen):
    def __init__(self, session: Session, step: CourseStep, items: list[SetQuestion]) -> None:
        super().__init__(session, step.rules, f"Counting · {step.title} · {rules_name(session)}")
        self.marks: list[bool] = []
        self.mended = 0
        self.stopwatch = Stopwatch(session)
        self._step = step
        self._items = items
        self._position = ""
        self._remark = ""
        self._is_explaining = False

    def for_phone(self) -> PhoneView:
        if self._is_explaining:
            return super().for_phone()
        return PhoneView(self._phone_classroom().table(self.words, self.exhibit), is_table=True)

    def status(self) -> Text:
        where = [Span(self._position + "   ", GREY), Span(self._remark, BRIGHT_GREEN)]
        if len(self._items) == 1:
            return where
        to_come = Span("·" * (len(self._items) - len(self.marks)) + "   ", DARK_GREY)
        return [*figure("Right", sum(self.marks)), *(_PIPS[mark] for mark in self.marks), to_come, *where]

    def status_words(self) -> list[Words]:
        return [*self.tell(), f"{self._position}. {sum(self.marks)} right so far."]

    async def run(self) -> bool:
        """Says whether the set was finished."""
        with self.session.showing(self):
            for number, item in enumerate(self._items, 1):
                self._position = f"Question {number} of {len(self._items)}"
                given = await self._ask(item)
                if given is None or not await self._mark(item, given):
                    return False
        return True

    def explain(self, question: CountingQuestion, given: int) -> None:
        verdict = f"Wrong. You said {_answer_words(question, given)}."
        self.face = "sorry"
        self._is_explaining = True
        self.exhibit = question.marked or question.exhibit
        self.words = [[Span(verdict, BRIGHT_RED)], [Span(question.why, WHITE)]]
        self.told = [verdict, *question.marked_told, question.why]

    async def _ask(self, item: SetQuestion) -> int | None:
        question, session = item.question, self.session
        reminder = _AGAIN if item.is_again else ""
        self.face = "calm"
        self._is_explaining = False
        if question.flashes:
            if not await self._turn_cards(question, reminder):
                return None
            reminder = ""
        self._put(question.words, reminder)
        session.retell()
        is_swept = False
        if question.dealing:  # a round's question says where the count starts, so it comes before the cards
            self.told = [reminder, question.words]
            await self._deal(question)
            is_swept = question.is_swept and session.animated  # whoever skipped the deal has yet to see the cards
            cards = [_SWEPT] if is_swept else question.told  # words would outlast the cards
            session.say(*cards)
            self.told = [*self.told, *cards]
        else:
            self.told = [reminder, *question.told, question.words]
            self.exhibit = question.exhibit
        if question.choices:
            return question.choices.get(await self._timed_choice(Prompt(tuple(question.choices))))

        field = NumberField(question.label)
        if question.is_chips:
            field = NumberField(question.label, signed=False, digits=_BET_DIGITS)
        await self.stopwatch.start(field.prompt)
        if is_swept:
            await self._sweep()
        given = await field.read(session)
        self.stopwatch.stop()
        return given

    async def _timed_choice(self, prompt: Prompt) -> Choice:
        await self.stopwatch.start(prompt)
        choice = await self.session.wait_for(prompt)
        self.stopwatch.stop()
        return choice

    async def _turn_cards(self, question: CountingQuestion, reminder: str) -> bool:
        """Says whether the student saw them all."""
        shown, whole = 0, sum(map(len, question.flashes))
        self._put("Start at zero, and add each tag.", reminder)
        self.told = [reminder, "Start at zero."]
        for cards in question.flashes:
            shown += len(cards)
            self.exhibit = Exhibit(cards)
            self._position = f"Card {shown} of {whole}"
            names = ", ".join(card_name(card, terse=True) for card in cards)
            self.session.say(names)
            self.told = [names]
            prompt = Prompt((NEXT_CARD,))
            if cursor := self.session.word(_BARE_CURSOR):  # as a field, its keys are not said again after every card
                prompt = prompt._replace(lead=cursor, typed="")
            if await self._timed_choice(prompt) == QUIT:
                return False
        return True

    async def _deal(self, question: CountingQuestion) -> None:
        """No pause follows the last card, since a key pressed then is the start of the answer."""
        felt = Felt()
        self.session.drop_typed_ahead(stop_at="q")
        for event in question.dealing:
            if isinstance(event, _SHOWS_A_CARD):
                self.exhibit = Exhibit(felt=felt)
                await self.session.beat(_CARD_SECONDS)
            felt = felt.after(event)
        self.exhibit = question.exhibit

    async def _sweep(self) -> None:
        """After a moment, or as soon as the student starts to answer."""
        terminal = self.session.terminal
        deadline = self.session.now() + _SWEEP_SECONDS
        while not terminal.has_keys and self.session.now() < deadline:
            await terminal.wait_until(deadline)
        self.exhibit = Exhibit(figures=(("Running count", "?"),))

    async def _mark(self, item: SetQuestion, given: int) -> bool:
        """A right answer goes straight on. Says whether the student goes on."""
        session = self.session
        is_right = given == item.question.answer
        self.marks.append(is_right)
        is_mended = await session.database.write(counting.mark, session.player, self._step.name, item.key, is_right)
        if is_right:
            self._remark = "Right."
            if is_mended:
                self.mended += 1
                self._remark = "Right, and mended."
            session.say(self._remark)
            return True
        self._remark = ""
        self.explain(item.question, given)
        session.retell()
        session.cue(Tune.BUST)
        session.drop_typed_ahead(stop_at="q")
        return await session.wait_for(Prompt((_GO_ON,))) != QUIT

    def _put(self, question: str, reminder: str) -> None:
        self.words = [[Span(question, WHITE)], [], [Span(reminder, YELLOW)]]


def _answer_words(question: CountingQuestion, given: int) -> str:
    for choice, value in question.choices.items():
        if value == given:
            return choice.label.lower()
    if question.is_chips:
        return f"{given:,}"
    return count_words(given)
