"""One set of questions: asking, timing, marking and explaining."""

from door.engine import Felt, events
from door.engine.words import card_name
from door.players.school import counting
from door.term import keys
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, DARK_GREY, GREY, WHITE, YELLOW, Span, Text
from door.ui.school.counting.classroom import Classroom
from door.ui.school.counting.hilo import count_words
from door.ui.school.counting.number import NumberField
from door.ui.school.counting.question import Exhibit, Question
from door.ui.school.counting.steps.step import Step
from door.ui.school.counting.stopwatch import Stopwatch
from door.ui.school.counting.syllabus import Item
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import figure
from door.ui.widgets.sounds import Tune

_ALIASES = {"=": "+", "1": "+", keys.UP: "+", keys.RIGHT: "0", keys.LEFT: "0", "_": "-", keys.DOWN: "-"}
_AGAIN = "You missed this one before."
_CARD_SECONDS, _SWEEP_SECONDS = 0.45, 2.0
_SHOWS_A_CARD = (events.Dealt, events.DealerDealt, events.HoleDealt, events.HoleTurned)
_BET_DIGITS = 7


class Quiz(Classroom):
    def __init__(self, session: Session, step: Step, items: list[Item]) -> None:
        super().__init__(session, step.rules, f"Counting · {step.title} · {rules_name(session)}")
        self.marks: list[bool] = []
        self.mended = 0
        self.stopwatch = Stopwatch(session)
        self._step, self._items = step, items
        self._remark = self._place = ""

    def status(self) -> Text:
        pips = [Span("■" if mark else "x", BRIGHT_GREEN if mark else BRIGHT_RED) for mark in self.marks]
        pips.append(Span("·" * (len(self._items) - len(self.marks)) + "   ", DARK_GREY))
        score = [*figure("Right", sum(self.marks)), *pips] if len(self._items) > 1 else []
        return [*score, Span(self._place + "   ", GREY), Span(self._remark, BRIGHT_GREEN)]

    def status_words(self) -> list[str]:
        return [*self.tell(), f"{self._place}. {sum(self.marks)} right so far."]

    async def run(self) -> bool:
        """Says whether the set was finished."""
        with self.session.showing(self):
            for number, item in enumerate(self._items, 1):
                self._place = f"Question {number} of {len(self._items)}"
                given = await self._ask(item)
                if given is None or not await self._mark(item, given):
                    return False
        return True

    def explain(self, question: Question, given: int) -> None:
        verdict = f"Wrong. You said {_answer_words(question, given)}."
        self.face, self.exhibit = "sorry", question.marked or question.exhibit
        self.words = [[Span(verdict, BRIGHT_RED)], [Span(question.why, WHITE)]]
        self.told = [verdict, *question.marked_told, question.why]

    async def _ask(self, item: Item) -> int | None:
        question, session = item.question, self.session
        again = [_AGAIN] * item.is_again
        self.face = "calm"
        if question.flashes and not await self._turn_cards(question, again):
            return None
        again *= not question.flashes
        self._put(question.words, again)
        # A round's question says where the count starts, so it comes before the cards.
        self.told = [*again, *question.told]
        self.told.insert(len(again) if question.dealing else len(self.told), question.words)
        await self._deal(question)
        is_swept = question.is_swept and session.animated  # whoever skipped the deal has yet to see the cards
        session.retell()
        if question.choices:
            return await self._choose(question)
        field = NumberField(question.label)
        if question.is_chips:
            field = NumberField(question.label, signed=False, digits=_BET_DIGITS)
        await self.stopwatch.start(field.prompt)
        if is_swept:
            await self._sweep()
        given = await field.read(session)
        self.stopwatch.stop()
        return given

    async def _choose(self, question: Question) -> int | None:
        values = {choice.partition("[")[2][0].lower(): value for choice, value in question.choices.items()}
        aliases = {alias: values[key] for alias, key in _ALIASES.items() if key in values}
        key = await self._timed_key(Prompt(tuple(question.choices), unlisted=tuple(aliases)))
        return (values | aliases).get(key)

    async def _timed_key(self, prompt: Prompt) -> str:
        await self.stopwatch.start(prompt)
        key = await self.session.choose(prompt)
        self.stopwatch.stop()
        return key

    async def _turn_cards(self, question: Question, again: list[str]) -> bool:
        session, shown, whole = self.session, 0, sum(map(len, question.flashes))
        self._put("Start at zero, and add each tag.", again)
        self.told = [*again, "Start at zero."]
        for cards in question.flashes:
            shown += len(cards)
            self.exhibit, self._place = Exhibit(cards), f"Card {shown} of {whole}"
            names = ", ".join(card_name(card, terse=True) for card in cards)
            session.say(names)
            self.told = [names]
            prompt = Prompt(("[Space] Next",), unlisted=(keys.ENTER, keys.RIGHT))
            # As a field, its keys are said once and not after every card.
            if session.terminal.plain and not session.terminal.is_browser:
                prompt = prompt._replace(lead=">", typed="")
            if await self._timed_key(prompt) == "q":
                return False
        return True

    async def _deal(self, question: Question) -> None:
        """No pause follows the last card, since a key pressed then is the start of the answer."""
        felt = Felt()
        if question.dealing:
            self.session.drop_typed_ahead(stop_at="q")
        for event in question.dealing:
            if isinstance(event, _SHOWS_A_CARD):
                self.exhibit = Exhibit(felt=felt)
                await self.session.beat(_CARD_SECONDS)
            felt = felt.after(event)
        self.exhibit = question.exhibit

    async def _sweep(self) -> None:
        """After a moment, or as soon as the student starts to answer."""
        terminal, deadline = self.session.terminal, self.session.now() + _SWEEP_SECONDS
        while not terminal.has_keys and self.session.now() < deadline:
            await terminal.wait_until(deadline)
        self.exhibit = Exhibit(figures=(("Running count", "?"),))

    async def _mark(self, item: Item, given: int) -> bool:
        """A right answer goes straight on. Says whether the student goes on."""
        session, question = self.session, item.question
        is_right = given == question.answer
        self.marks.append(is_right)
        is_mended = await session.database.write(counting.mark, session.player, self._step.name, item.key, is_right)
        self.mended += is_mended
        self._remark = "Right, and mended." if is_mended else "Right." if is_right else ""
        if is_right:
            session.say(self._remark)
            return True
        self.explain(question, given)
        session.retell()
        session.cue(Tune.BUST)
        session.drop_typed_ahead(stop_at="q")
        return await session.choose(Prompt(("[Enter] Go on",))) != "q"

    def _put(self, words: str, again: list[str]) -> None:
        self.words = [[Span(words, WHITE)], [], *([Span(line, YELLOW)] for line in again)]


def _answer_words(question: Question, given: int) -> str:
    for choice, value in question.choices.items():
        if value == given:
            return (choice.partition("] ")[2] or choice.replace("[", "").replace("]", "")).lower()
    return f"{given:,}" if question.is_chips else count_words(given)
