"""A question as plain data, which the classroom can draw or tell."""

from collections.abc import Mapping
from typing import NamedTuple

from door.engine import Card, Felt
from door.engine.events import Event
from door.term.cells import Text
from door.ui.describe.choices import Choice
from door.ui.describe.words import Words


class Tray(NamedTuple):
    decks: int  # in the whole shoe
    cards: int  # that have been played


class Exhibit(NamedTuple):
    """What is on the stage. Figures go to the left of cards or a tray; a round or a slate has it all."""

    cards: tuple[Card, ...] = ()
    up: Card | None = None
    figures: tuple[tuple[str, str], ...] = ()  # each a label and a number
    tray: Tray | None = None
    felt: Felt | None = None
    prose: tuple[str, ...] = ()  # paragraphs at the top of the slate
    slate: tuple[Text, ...] = ()
    lean_slate: tuple[Text, ...] = ()  # in fewer colours, where the slate would cost a slow line too much
    is_marked: bool = False  # a tray has its scale, and each seat its tags' sum


class CountingQuestion(NamedTuple):
    words: str
    exhibit: Exhibit
    told: tuple[Words, ...]  # the exhibit, in words
    answer: int
    why: str  # the right answer and its reason
    choices: Mapping[Choice, int] = {}  # with the answer that each gives; with none, the answer is typed
    label: str = ""  # of the typed answer
    is_chips: bool = False
    marked: Exhibit | None = None  # shown with `why`, if it is not the exhibit itself
    marked_told: tuple[str, ...] = ()
    flashes: tuple[tuple[Card, ...], ...] = ()  # turned up first, at the student's own pace
    dealing: tuple[Event, ...] = ()  # a round that is dealt first
    is_swept: bool = False  # and then cleared away before the question
