"""The school's classes, in order from beginner to counter. To add a class, add a line."""

from collections.abc import Callable
from typing import NamedTuple

from door.players.school import counting, students


class Detour(Exception):
    """Leaves a class, and acts as though these keys were pressed on the front page."""

    def __init__(self, *keys: str) -> None:
        self.keys = keys


class Class(NamedTuple):
    """Its module has `async def enter(session, rules) -> str | None`, which may return a note for the front page.

    `progress` is a transaction that takes the player. It gives a few words (at most 17 letters), and whether the class
    is finished. The first class that has a `progress` and is not finished is picked out as the one to take next.
    """

    label: str  # with its key in brackets: at most 21 letters
    about: str  # at most 44 letters
    module: str  # within door.ui.school
    progress: Callable[..., tuple[str, bool]] | None = None

    @property
    def key(self) -> str:
        return self.label.partition("[")[2][0].lower()

    @property
    def title(self) -> str:
        return self.label.replace("[", "").replace("]", "").capitalize()


CLASSES = (
    Class("[F]irst steps", "Dot teaches you to play, in five minutes", "lesson.teaching", students.lesson_progress),
    Class("[C]hart and drills", "The best play for every hand, and a quiz", "strategy", students.drill_progress),
    Class("[R]eview and record", "Your mistakes, your habits and your luck", "review.record"),
    Class("[K]eeping count", "Counting cards with Hi-Lo, in seven steps", "counting.course", counting.progress),
    Class("Practice [T]able", "Count a real shoe, with free chips", "practice.sitting"),
)
