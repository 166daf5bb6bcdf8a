"""The school's classes, in order from beginner to counter, and its other choices. To add a class, add a line."""

from collections.abc import Callable
from typing import NamedTuple

from door.players.school import counting, students
from door.term.keys import ENTER
from door.ui.describe.choices import Choice

STRIP_ART = "phone/school"

FIRST_STEPS = Choice("first steps", "f", "First steps", "First steps")
CHART = Choice("chart", "c", "Chart and drills", "The chart")
RECORD = Choice("record", "r", "Review and record", "Review and record")
COUNTING = Choice("counting", "k", "Keeping count", "Counting cards")
PRACTICE = Choice("practice", "t", "Practice table", "Practice table")
DRILL_ALL = Choice("drill all", ENTER, "Drill all", "Drill every hand")
DRILL_HARD = Choice("drill hard", "h", "Hard", "Drill hard hands", button="Drill hard")
DRILL_SOFT = Choice("drill soft", "s", "Soft", "Drill soft hands", button="Drill soft")
DRILL_PAIRS = Choice("drill pairs", "p", "Pairs", "Drill pairs", button="Drill pairs")
OTHER_RULES = Choice("other rules", "o", "Other rules", "Other rules")

DRILLS = {DRILL_ALL: "", DRILL_HARD: "hard", DRILL_SOFT: "soft", DRILL_PAIRS: "pair"}  # the kind of row that each asks


class Detour(Exception):
    """Leaves a class, and acts as though these choices were made on the front page."""

    def __init__(self, *choices: Choice) -> None:
        self.choices = choices


class SchoolClass(NamedTuple):
    """Its module has `async def enter(session, rules) -> str | None`, which may return a note for the front page.

    `progress` is a transaction that takes the player. It gives a few words (at most 17 letters), and whether the class
    is finished. The first class that has a `progress` and is not finished is picked out as the one to take next.
    """

    choice: Choice  # its label has at most 19 letters
    about: str  # at most 44 letters
    module: str  # within door.ui.school
    progress: Callable[..., tuple[str, bool]] | None = None


CLASSES = (
    SchoolClass(FIRST_STEPS, "Dot teaches you to play, in five minutes", "lesson.teaching", students.lesson_progress),
    SchoolClass(CHART, "The best play for every hand, and a quiz", "strategy", students.drill_progress),
    SchoolClass(RECORD, "Your mistakes, your habits and your luck", "review.record"),
    SchoolClass(COUNTING, "Counting cards with Hi-Lo, in seven steps", "counting.course", counting.progress),
    SchoolClass(PRACTICE, "Count a real shoe, with free chips", "practice.sitting"),
)
