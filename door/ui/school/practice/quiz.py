"""Dot asks for the running count, the true count or the decks left, and explains a wrong answer."""

import math
import random
from collections.abc import Sequence
from itertools import cycle

from door.engine import DECK, Card
from door.engine.words import counted
from door.players.school.counting import record_count
from door.ui.describe.choices import Choice
from door.ui.describe.prompt import Prompt
from door.ui.school.counting.hilo import count_words, deck_step, decks_words, division_words, running_count, true_count
from door.ui.school.counting.number import NumberField
from door.ui.school.counting.steps.discards import Discards
from door.ui.school.practice.screen import PracticeScreen
from door.ui.school.practice.spread import tell_spread

_ROUNDS_BETWEEN = (3, 5, 4, 6, 3, 4, 7)
_RUNNING, _TRUE, _DECKS = "What is the running count?", "What is the true count?", "How many decks are left?"
_QUESTIONS = (_RUNNING, _DECKS, _RUNNING, _TRUE, _RUNNING, _TRUE)
_CORNER = (Choice("quiz off", "z", "Quiz off"), Choice("skip", "q", "Skip"))


class Quiz:
    def __init__(self, screen: PracticeScreen) -> None:
        self._screen, self._gaps = screen, cycle(_ROUNDS_BETWEEN)
        self._gap, self._rounds = next(self._gaps), 0
        self._questions = cycle(_QUESTIONS)

    def start_again(self) -> None:
        """The caller has just been given the count."""
        self._rounds = 0

    def is_due_after_round(self) -> bool:
        """Counts the round. A burn is one too."""
        aids = self._screen.aids
        self._rounds = 0 if aids.shows_count or not self._screen.seen else self._rounds + 1
        return aids.quizzes and self._rounds >= self._gap

    async def ask(self, last_cards: Sequence[Card]) -> bool:
        """Says whether the caller wants to be asked again."""
        screen, session, question = self._screen, self._screen.session, next(self._questions)
        self._gap, self._rounds = next(self._gaps), 0
        screen.face, screen.patter = "wink", question
        session.drop_typed_ahead(stop_at="q")  # a bet is no answer
        if question != _RUNNING:  # in place of a look at the tray
            session.say(f"{counted(len(screen.seen), 'card')} of {screen.rules.decks * len(DECK)} have gone.")
        session.say(f"Dot: {question}")
        answer = await (self._read_decks() if question == _DECKS else self._read_count(question))
        if isinstance(answer, str):
            screen.face, screen.patter = "calm", ""
            return answer == "q"
        if question == _DECKS:
            self._mark_decks(answer)
        elif question == _TRUE:
            await session.database.write(record_count, session.player, self._mark_true(int(answer)))
        else:
            await session.database.write(record_count, session.player, answer == screen.count.running)
            self._mark(int(answer), last_cards)
        return True

    async def _read_count(self, question: str) -> int | str:
        """The answer, or the key that declined to give one."""
        field = NumberField("True count:" if question == _TRUE else "Count:")
        while (choice := await self._screen.session.wait_for(field.prompt._replace(corner=_CORNER))) not in _CORNER:
            if (answer := field.press(choice)) is not None:
                return answer
        return choice.key

    async def _read_decks(self) -> float | str:
        screen = self._screen
        choices = Discards(screen.rules, random.Random()).question((len(screen.seen),), "", False).choices
        chosen = await screen.session.wait_for(Prompt(tuple(choices), corner=_CORNER))
        decks = {choice: steps * deck_step(screen.rules.decks) for choice, steps in choices.items()}
        return decks.get(chosen, chosen.key)

    def _fair_estimates(self) -> set[float]:
        """This tray is smaller than the course's, so the step on either side of the truth will do."""
        step = deck_step(self._screen.rules.decks)
        steps = (self._screen.rules.decks - len(self._screen.seen) / len(DECK)) / step
        return {max(whole, 1) * step for whole in (math.floor(steps), math.ceil(steps))}

    def _mark_decks(self, answer: float) -> None:
        left = self._screen.count.decks_left
        verdict = "Right!" if answer == left else "Close enough." if answer in self._fair_estimates() else ""
        self._reply(bool(verdict), f"{verdict or f'Not {answer:g}.'} About {decks_words(left)} left.")

    def _mark_true(self, answer: int) -> bool:
        screen, count = self._screen, self._screen.count
        is_fair = answer in {true_count(count.running, decks) for decks in self._fair_estimates()}
        verdict = "Right!" if answer == count.true else "Close enough." if is_fair else f"Not {count_words(answer)}."
        self._reply(is_fair, f"{verdict} It is {count_words(count.true)}.")
        if answer != count.true:
            screen.note = f"The running count is {count_words(count.running)}. {division_words(*count)}"
            screen.session.say(screen.note)
        return is_fair

    def _reply(self, is_right: bool, words: str) -> None:
        self._screen.face, self._screen.patter = "smile" if is_right else "sorry", words
        self._screen.session.say(f"Dot: {words}")

    def _mark(self, answer: int, last_cards: Sequence[Card]) -> None:
        screen, session, right = self._screen, self._screen.session, self._screen.count.running
        if answer == right:
            self._reply(True, f"Right! It is {count_words(right)}.")
            return
        screen.face, screen.patter = "sorry", f"Not {count_words(answer)}. It is {count_words(right)}."
        added = running_count(card.points for card in last_cards)
        screen.note = (
            f"It was {count_words(right - added)} before these cards, and their tags add up to {count_words(added)}."
        )
        screen.spread, screen.spread_has_tags = last_cards, True
        session.say(f"Dot: {screen.patter}", f"The last cards: {tell_spread(last_cards, True)}", screen.note)
