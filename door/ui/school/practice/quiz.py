"""Dot asks for the running count, the true count or the decks left, and explains a wrong answer."""

import math
import random
from collections.abc import Sequence
from enum import StrEnum
from itertools import cycle

from door.engine import DECK, Card
from door.engine.words import counted
from door.odds.counting import deck_step, running_count, true_count
from door.players.school.counting import record_count
from door.ui.describe.choices import Choice
from door.ui.describe.prompt import Prompt
from door.ui.school.counting.hilo import count_words, decks_words, division_words
from door.ui.school.counting.number import NumberField
from door.ui.school.counting.steps.discards import Discards
from door.ui.school.practice.screen import PracticeScreen
from door.ui.school.practice.spread import tell_spread

_ROUNDS_BETWEEN = (3, 5, 4, 6, 3, 4, 7)
_QUIZ_OFF = Choice("quiz off", "z", "Quiz off")
_SKIP = Choice("skip", "q", "Skip")
_CORNER = (_QUIZ_OFF, _SKIP)


class _Ask(StrEnum):
    RUNNING = "What is the running count?"
    TRUE = "What is the true count?"
    DECKS = "How many decks are left?"


class CountQuiz:
    def __init__(self, screen: PracticeScreen) -> None:
        self._screen = screen
        self._questions = cycle((_Ask.RUNNING, _Ask.DECKS, _Ask.RUNNING, _Ask.TRUE, _Ask.RUNNING, _Ask.TRUE))
        self._gaps = cycle(_ROUNDS_BETWEEN)
        self._gap = next(self._gaps)
        self._rounds = 0

    def start_again(self) -> None:
        """The caller has just been given the count."""
        self._rounds = 0

    def is_due_after_round(self) -> bool:
        """Counts the round. A burn is one too."""
        aids = self._screen.aids
        self._rounds += 1
        if aids.shows_count or not self._screen.seen:
            self.start_again()
        return aids.quizzes and self._rounds >= self._gap

    async def ask(self, last_cards: Sequence[Card]) -> bool:
        """Says whether the caller wants to be asked again."""
        screen, session = self._screen, self._screen.session
        question = next(self._questions)
        self._gap = next(self._gaps)
        self.start_again()
        screen.speak(question.value, "wink")
        session.drop_typed_ahead(stop_at=_SKIP.key)  # a bet is no answer
        if question is not _Ask.RUNNING:  # in place of a look at the tray
            session.say(f"{counted(len(screen.seen), 'card')} of {screen.rules.decks * len(DECK)} have gone.")
        session.say(f"Dot: {question}")
        if question is _Ask.DECKS:
            answer = await self._read_decks()
        else:
            answer = await self._read_count("True count:" if question is _Ask.TRUE else "Count:")
        if isinstance(answer, Choice):
            screen.speak("")
            return answer != _QUIZ_OFF
        if question is _Ask.DECKS:
            self._mark_decks(answer)
        elif question is _Ask.TRUE:
            await session.database.write(record_count, session.player, self._mark_true(int(answer)))
        else:
            await session.database.write(record_count, session.player, answer == screen.count.running)
            self._mark(int(answer), last_cards)
        return True

    async def _read_count(self, label: str) -> int | Choice:
        """The answer, or the choice that declined to give one."""
        field = NumberField(label)
        while (choice := await self._screen.session.wait_for(field.prompt._replace(corner=_CORNER))) not in _CORNER:
            if (answer := field.press(choice)) is not None:
                return answer
        return choice

    async def _read_decks(self) -> float | Choice:
        screen = self._screen
        choices = Discards(screen.rules, random.Random()).question((len(screen.seen),), "", False).choices
        chosen = await screen.session.wait_for(Prompt(tuple(choices), corner=_CORNER))
        decks = {choice: steps * deck_step(screen.rules.decks) for choice, steps in choices.items()}
        return decks.get(chosen, chosen)

    def _fair_estimates(self) -> set[float]:
        """This tray is smaller than the course's, so the step on either side of the truth will do."""
        step = deck_step(self._screen.rules.decks)
        steps = (self._screen.rules.decks - len(self._screen.seen) / len(DECK)) / step
        return {max(whole, 1) * step for whole in (math.floor(steps), math.ceil(steps))}

    def _mark_decks(self, answer: float) -> None:
        left = self._screen.count.decks_left
        is_fair = answer == left or answer in self._fair_estimates()
        verdict = _verdict(answer == left, is_fair, f"{answer:g}")
        self._reply(is_fair, f"{verdict} About {decks_words(left)} left.")

    def _mark_true(self, answer: int) -> bool:
        screen, count = self._screen, self._screen.count
        is_fair = answer in {true_count(count.running, decks) for decks in self._fair_estimates()}
        verdict = _verdict(answer == count.true, is_fair, count_words(answer))
        self._reply(is_fair, f"{verdict} It is {count_words(count.true)}.")
        if answer != count.true:
            screen.note = f"The running count is {count_words(count.running)}. {division_words(*count)}"
            screen.session.say(screen.note)
        return is_fair

    def _reply(self, is_right: bool, words: str) -> None:
        self._screen.speak(words, "smile" if is_right else "sorry")
        self._screen.session.say(f"Dot: {words}")

    def _mark(self, answer: int, last_cards: Sequence[Card]) -> None:
        screen = self._screen
        right = screen.count.running
        if answer == right:
            self._reply(True, f"Right! It is {count_words(right)}.")
            return
        self._reply(False, f"Not {count_words(answer)}. It is {count_words(right)}.")
        added = running_count(card.points for card in last_cards)
        screen.note = (
            f"It was {count_words(right - added)} before these cards, and their tags add up to {count_words(added)}."
        )
        screen.spread = last_cards
        screen.spread_has_tags = True
        screen.session.say(f"The last cards: {tell_spread(last_cards, True)}", screen.note)


def _verdict(is_exact: bool, is_fair: bool, answer: str) -> str:
    if is_exact:
        return "Right!"
    if is_fair:
        return "Close enough."
    return f"Not {answer}."
