"""The school's front page: Dot at a blackboard that lists the classes."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Rules
from door.term.cells import BLACK, BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Frame, Place, Span, Text
from door.ui.describe.documents import Paragraph
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording, Words, aside
from door.ui.school.classes import CLASSES, DRILLS, OTHER_RULES, STRIP_ART, SchoolClass
from door.ui.school.payout import short_pay_words
from door.ui.school.profiles import SchoolMemory, rules_name
from door.ui.session.session import Session
from door.ui.widgets.promptrow import choice_spans
from door.ui.widgets.screen import Screen, Spot

PROMPT = Prompt((*DRILLS, OTHER_RULES), drawn=tuple(offered.choice for offered in CLASSES))
_FREE = "Nothing in the school costs chips."
_POINTER = "NEXT "


class ClassProgress(NamedTuple):
    offered: SchoolClass
    words: str = ""
    is_finished: bool = False

    @property
    def spans(self) -> Text:
        return [Span(self.words, BRIGHT_GREEN if self.is_finished else BRIGHT_CYAN)]


class SchoolScreen(Screen):
    help_topic = "learn"
    strip_art = STRIP_ART

    def __init__(self, session: Session, rules: Rules, classes: Sequence[ClassProgress], note: str = "") -> None:
        self.rules = rules
        self.heading = f"Dot's school · {rules_name(session)}"
        self._session = session
        self._classes = classes
        self._note = note
        self._short_pay = short_pay_words(rules)
        self._next = next((one for one in classes if one.offered.progress and not one.is_finished), None)

    def prompt(self) -> Prompt:
        if self._next:
            return PROMPT._replace(main=self._next.offered.choice)
        return PROMPT

    def draw(self) -> Frame:
        frame = self._session.gallery["school"].picture.copy()
        for progress, place in self._places():
            self._chalk(frame, place, progress)
        return frame

    def for_phone(self) -> PhoneView:
        """The drills come after the classes, since a keypad of them would hide two."""
        parts: list[Part] = [
            Tiles([self._tile(progress) for progress in self._classes]),
            Tiles([Tile(choice.button_label, choice=choice) for choice in DRILLS], columns=2),
            Tiles([Tile(OTHER_RULES.button_label, choice=OTHER_RULES)]),
            Paragraph(_FREE),
        ]
        if self._note or self._short_pay:
            return PhoneView(parts=parts)
        return PhoneView(parts=parts, status=())

    def spots(self) -> list[Spot]:
        return [Spot(progress.offered.choice.key, place) for progress, place in self._places()]

    def status(self) -> Text:
        if self._note:
            return [Span(self._note, YELLOW)]
        if self._short_pay:
            return [Span(self._short_pay, YELLOW)]
        return [Span(_FREE, GREY)]

    def tell(self) -> list[Words]:
        memory = self._session.memory(SchoolMemory)
        if memory.has_heard_classes:
            return [f"DOT'S SCHOOL {rules_name(self._session)}.", *self._news()]
        memory.has_heard_classes = True
        return self.status_words()

    def status_words(self) -> list[Words]:
        told: list[Words] = ["DOT'S SCHOOL", f"{rules_name(self._session)}.", aside(_FREE)]
        for offered, words, _ in self._classes:
            title = offered.choice.label
            told.append(Wording(_sentences(title, offered.about, words), terse=_sentences(title, words)))
        return [*told, *self._news()]

    def _news(self) -> list[str]:
        news = []
        if self._short_pay:
            news.append(self._short_pay)
        if self._next:
            news.append(f"Take next: {self._next.offered.choice.label}.")
        if self._note:
            news.append(self._note)
        return news

    def _places(self) -> list[tuple[ClassProgress, Place]]:
        """Each class has two rows, and a blank one after them if the board has room."""
        board = self._session.gallery["school"]["classes"]
        step = min((board.height + 1) // len(self._classes), 3)
        return [
            (progress, Place(board.col, board.row + at * step, board.width, 2))
            for at, progress in enumerate(self._classes)
        ]

    def _tile(self, progress: ClassProgress) -> Tile:
        choice, is_next = progress.offered.choice, progress is self._next
        about = [Span(progress.offered.about, GREY)]
        if is_next:
            about.insert(0, Span(_POINTER, YELLOW))
        return Tile(choice.button_label, [about, progress.spans], choice=choice, stands_out=is_next)

    def _chalk(self, frame: Frame, place: Place, progress: ClassProgress) -> None:
        about = Span(progress.offered.about, GREY)
        if progress is self._next:
            frame.write(place, [Span(_POINTER.strip(), BLACK, GREY)])
            about = about._replace(fg=WHITE)
        place = place.indented(len(_POINTER))
        frame.write(place, choice_spans(progress.offered.choice))
        frame.write(place, progress.spans, ">")
        frame.write(place.line(1), [about])


def _sentences(*parts: str) -> str:
    return " ".join(f"{part}." for part in parts if part)
