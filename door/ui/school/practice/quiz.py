"""Dot asks for the running count, and goes over the last cards after a wrong answer."""

from collections.abc import Sequence
from itertools import cycle

from door.engine import Card
from door.players.counting import record_count
from door.ui.school.counting.hilo import count_words, running_count
from door.ui.school.counting.number import NumberField
from door.ui.school.practice.scene import PracticeScene
from door.ui.school.practice.spread import tell_spread

_ROUNDS_BETWEEN = (3, 5, 4, 6, 3, 4, 7)
_QUESTION = "What is the running count?"
_NOT_NOW, _NO_MORE = "[Q] Skip", "Qui[Z] off"


class Quiz:
    def __init__(self, scene: PracticeScene) -> None:
        self._scene, self._gaps = scene, cycle(_ROUNDS_BETWEEN)
        self._gap, self._rounds = next(self._gaps), 0

    def start_again(self) -> None:
        """The caller has just been given the count."""
        self._rounds = 0

    def is_due_after_round(self) -> bool:
        """Counts the round. A burn is one too."""
        aids = self._scene.aids
        self._rounds = 0 if aids.shows_count or not self._scene.seen else self._rounds + 1
        return aids.quizzes and self._rounds >= self._gap

    async def ask(self, last_cards: Sequence[Card]) -> bool:
        """Says whether the caller wants to be asked again."""
        scene, session, field = self._scene, self._scene.session, NumberField("Count:")
        self._gap, self._rounds = next(self._gaps), 0
        scene.face, scene.patter = "wink", _QUESTION
        session.drop_typed_ahead(stop_at="q")  # a bet is no answer
        session.say(f"Dot: {_QUESTION}")
        answer = None
        while answer is None:
            key = await session.choose(field.prompt._replace(corner=(_NO_MORE, _NOT_NOW)))
            if key in ("q", "z"):
                scene.face, scene.patter = "calm", ""
                return key == "q"
            answer = field.press(key)
        await session.database.write(record_count, session.player, answer == scene.count.running)
        self._mark(answer, last_cards)
        return True

    def _mark(self, answer: int, last_cards: Sequence[Card]) -> None:
        scene, session, right = self._scene, self._scene.session, self._scene.count.running
        if answer == right:
            scene.face, scene.patter = "smile", f"Right! It is {count_words(right)}."
            session.say(f"Dot: {scene.patter}")
            return
        scene.face, scene.patter = "sorry", f"Not {count_words(answer)}. It is {count_words(right)}."
        added = running_count(card.points for card in last_cards)
        scene.note = (
            f"It was {count_words(right - added)} before these cards, and their tags add up to {count_words(added)}."
        )
        scene.spread, scene.spread_has_tags = last_cards, True
        session.say(f"Dot: {scene.patter}", f"The last cards: {tell_spread(last_cards, True)}", scene.note)
