"""The school's front page: Dot at a blackboard that lists the classes."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Rules
from door.term.cells import BLACK, BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Frame, Place, Span, Text
from door.ui.school.classes import Class
from door.ui.school.profiles import rules_name
from door.ui.school.strategy import DRILL_BUTTONS, DRILL_CHOICES
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt, highlighted
from door.ui.widgets.screen import Screen

_FREE = "Nothing in the school costs chips."
_POINTER = "NEXT "


class Line(NamedTuple):
    offered: Class
    progress: str = ""
    is_finished: bool = False


class FrontPage(Screen):
    help_topic = "learn"
    rows_to_an_entry = 2

    def __init__(self, session: Session, rules: Rules, lines: Sequence[Line], note: str = "") -> None:
        self._session, self.rules, self._lines, self._note = session, rules, lines, note
        self.heading = f"Dot's school · {rules_name(session)}"
        self._next = next((line for line in lines if line.offered.progress and not line.is_finished), None)

    def prompt(self) -> Prompt:
        classes = tuple(line.offered.label for line in self._lines)
        other = "[O]ther rules"
        prompt = Prompt(
            (*classes, *DRILL_CHOICES, other), drawn=len(classes), buttons=(*classes, *DRILL_BUTTONS, other)
        )
        return prompt._replace(main_key=self._next.offered.key) if self._next else prompt

    def draw(self) -> Frame:
        art = self._session.gallery["school"]
        frame, board = art.picture.copy(), art["classes"]
        step = min((board.height + 1) // len(self._lines), 3)
        for at, line in enumerate(self._lines):
            self._chalk(frame, Place(board.col, board.row + at * step, board.width), line)
        return frame

    def menus(self) -> Sequence[Place]:
        return [self._session.gallery["school"]["classes"]]

    def status(self) -> Text:
        return [Span(self._note, YELLOW) if self._note else Span(_FREE, GREY)]

    def tell(self) -> list[str]:
        if self._session.has_heard_classes:
            return [f"DOT'S SCHOOL {rules_name(self._session)}.", *self._news()]
        self._session.has_heard_classes = True
        return self.status_words()

    def status_words(self) -> list[str]:
        terse = self._session.options.terse
        told = ["DOT'S SCHOOL", f"{rules_name(self._session)}.", *[_FREE] * (not terse)]
        for line in self._lines:
            parts = (line.offered.title, "" if terse else line.offered.about, line.progress)
            told.append(" ".join(f"{part}." for part in parts if part))
        return [*told, *self._news()]

    def _news(self) -> list[str]:
        take_next = f"Take next: {self._next.offered.title}." if self._next else ""
        return [*filter(None, [take_next, self._note])]

    def _chalk(self, frame: Frame, place: Place, line: Line) -> None:
        if line is self._next:
            frame.write(place, [Span(_POINTER.strip(), BLACK, GREY)])
        place = place.indented(len(_POINTER))
        frame.write(place, highlighted(line.offered.label))
        frame.write(place, [Span(line.progress, BRIGHT_GREEN if line.is_finished else BRIGHT_CYAN)], ">")
        about = Span(line.offered.about, WHITE if line is self._next else GREY)
        frame.write(place._replace(row=place.row + 1), [about])
