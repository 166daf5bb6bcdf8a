"""What every step of the course provides."""

import random
import zlib
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from door.engine import Card, Rules
from door.engine.cards import SUITS
from door.odds.chart import RANK_OF
from door.odds.counting import Indices
from door.players.school.counting import Key
from door.term.cells import Text
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.describe.words import Words
from door.ui.school.counting.question import CountingQuestion


class Mode(NamedTuple):
    """A way of doing a step, with a best of its own."""

    name: str  # stored
    choice: Choice


class CourseStep:
    """A key holds all that a question needs, so that a mistake can be asked again on a later call."""

    name: ClassVar[str]  # stored
    title: ClassVar[str]
    modes: ClassVar[tuple[Mode, ...]] = (Mode("", Choice("start", ENTER, "Start")),)
    length: ClassVar[int] = 10
    pass_score: ClassVar[int] = 9
    pass_seconds: ClassVar[int | None] = None
    least_seconds: ClassVar[float] = 0  # a quicker set was not read, and sets no best

    def __init__(self, rules: Rules, chance: random.Random) -> None:
        self.rules = rules
        self.chance = chance

    @classmethod
    def scope(cls, rules: Rules) -> int:
        """A mistake comes back only under rules with the same scope."""
        return zlib.crc32(repr(sorted(rules.as_profile().items())).encode())

    def lesson(self) -> Sequence[Words]:
        raise NotImplementedError

    def table(self) -> list[tuple[Text, str]]:
        """Rows to learn, under the lesson: each as it is drawn and as it is told."""
        return []

    def fresh(self, mode: str) -> list[Key]:
        """A whole set, in order."""
        raise NotImplementedError

    def subject(self, key: Key) -> Key | None:
        """What a set should ask about only once, if this step has such a thing."""
        return None

    def question(self, key: Key, mode: str, is_again: bool) -> CountingQuestion:
        """Raises ValueError, LookupError or a Refusal for a key that it could not have made."""
        raise NotImplementedError

    def some_card(self, points: int) -> Card:
        rank = self.chance.choice("TJQK") if points == 10 else RANK_OF[points]
        return Card(rank, self.chance.choice(SUITS))


class DerivedStep(CourseStep):
    """Its answers are worked out for the student's own rules."""

    def __init__(self, rules: Rules, chance: random.Random, indices: Indices) -> None:
        super().__init__(rules, chance)
        self.indices = indices


def in_turn(values: Sequence[int], chance: random.Random, count: int) -> list[int]:
    """Shuffled, so that each comes before any comes again, and none comes twice running."""
    drawn: list[int] = []
    while len(drawn) < count:
        more = chance.sample(values, len(values))
        if more[:1] == drawn[-1:]:
            more.reverse()
        drawn += more
    return drawn[:count]


def check_range(figure: int, least: int, most: int) -> None:
    if not least <= figure <= most:
        raise ValueError(f"{figure} is not from {least} to {most}")
