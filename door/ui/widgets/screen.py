"""What every screen provides, and the bars that frame it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import NamedTuple, Protocol

from door.engine import Rules
from door.players.names import Name
from door.term.art import Gallery
from door.term.cells import (
    BLUE,
    BRIGHT_CYAN,
    CYAN,
    GREY,
    HEIGHT,
    PINK,
    RED,
    WHITE,
    WIDTH,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    length,
    shortened,
    unstyled,
)
from door.term.terminal import Terminal
from door.ui.describe.choices import Choice
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Words
from door.ui.widgets import prompt as labelled
from door.ui.widgets.promptrow import PromptRow

CROWN = "╚╩╝"
TITLE_COLOUR = PINK
STATUS_WIDTH = WIDTH - 2
_STATUS = Place(1, 0, STATUS_WIDTH)
_PLATE_LETTERS, _PLATE_ROWS = 900, 13


class Spot(NamedTuple):
    """Where a click in a browser presses a key."""

    key: str
    place: Place


class Screen:
    heading = ""
    has_bars = True
    keys_meanwhile: tuple[Choice, ...] = ()  # offered during an animation
    can_be_hurried = False  # its animations are long, so a browser gets a button that skips them
    help_topic = ""  # the room whose keys `?` opens at, such as "table"
    has_status_rows = False  # each paragraph of `status_words` starts a row, where there is room
    rows_to_an_entry = 1  # in its `menus`
    printed_choices: tuple[str, ...] = ()  # that its picture may have anywhere, and a browser can click
    rules: Rules | None = None  # for the help to describe, if not the house's
    reloads_followed = 0

    def follow_reload(self) -> None:
        """Before it is next drawn, a screen that keeps a picture takes it from the gallery again."""

    def draw(self) -> Frame:
        """A new frame, for callers with ANSI."""
        raise NotImplementedError

    def draw_lean(self) -> Frame:
        """For a slow line, where its lean picture alone does not make the screen cheap enough."""
        return self.draw()

    def tell(self) -> Sequence[Words]:
        """The same as paragraphs, for callers without."""
        raise NotImplementedError

    def status(self) -> Text:
        return ()

    def spots(self) -> Sequence[Spot]:
        """The parts of the picture that a browser can click. Those that the prompt would refuse are left out later."""
        return ()

    def menus(self) -> Sequence[Place]:
        """Where `draw` lists choices one below another, each with its key in brackets. They can be clicked too."""
        return ()

    def status_words(self) -> Sequence[Words]:
        """What the status key says: where things stand, as paragraphs."""
        return self.tell()

    def glance_words(self) -> Sequence[Words]:
        """What a phone keeps in view, where it has room for only a few lines."""
        return self.status_words()

    def rivals_words(self) -> Sequence[Words]:
        """A few words on each of the other seats, for small print under those."""
        return []


class Display(Protocol):
    """What a widget needs of the session that shows it."""

    terminal: Terminal
    help_is_open: bool
    wanted_back: bool
    has_news: bool

    @property
    def gallery(self) -> Gallery: ...

    @property
    def is_lean(self) -> bool: ...

    def now(self) -> float: ...

    def showing(self, screen: Screen) -> AbstractContextManager[None]: ...

    def retell(self) -> None: ...

    def paint(self) -> None: ...

    async def choose(self, prompt: labelled.Prompt) -> str: ...

    async def key(
        self, prompt: labelled.Prompt, until: float | None = None, *, heed_news: bool = True
    ) -> str | None: ...


def name_spans(name: Name, width: int, fg: int = WHITE, mark_fg: int = CYAN) -> Text:
    """A name within `width`. Its crown and mark are never what is cut."""
    crown = [Span(CROWN + " ", YELLOW)] if name.crowned else []
    mark = [Span(f" ({name.mark})", mark_fg)] if name.mark else []
    return [*crown, Span(shortened(name.text, max(width - length(crown + mark), 4)), fg), *mark]


def titled_spans(name: Name, width: int, fg: int = WHITE, mark_fg: int = CYAN, title_fg: int = TITLE_COLOUR) -> Text:
    """The same, and then the rank's title if there is room to spare. Nothing is cut for a title."""
    spans, title = name_spans(name, width, fg, mark_fg), Span(f" ({name.title})", title_fg)
    return [*spans, title] if name.title and length([*spans, title]) <= width else spans


def short_name(name: Name, width: int) -> str:
    return unstyled(name_spans(name._replace(crowned=False), width))


def name_words(name: Name) -> str:
    return f"{name} (crowned)" if name.crowned else str(name)


def titled_words(name: Name) -> str:
    return f"{name_words(name)} ({name.title})" if name.title else name_words(name)


def figure(label: str, value: int) -> tuple[Span, ...]:
    return Span(label + " ", BRIGHT_CYAN), Span(f"{value:,}   ", WHITE)


@lru_cache(maxsize=256)
def top_bar(heading: str, sound: bool, minutes: int | None, warning: str) -> Frame:
    bar = Frame(WIDTH, 1)
    bar.fill(Place(0, 0, WIDTH), BLUE if warning else RED)
    words = warning or heading
    while len(words) > STATUS_WIDTH and " · " in words:  # more than a whole row: drop an item, never part of a number
        words = words.rpartition(" · ")[0]
    name = [Span("BJACK  ", YELLOW)]
    switch = [Span("Sound on ", YELLOW) if sound else Span("Sound off", GREY)]
    time_left, time = (
        [] if minutes is None else [Span(f"  {minutes:>2} {unit}", WHITE)] for unit in ("min left", "min")
    )
    # Everything else gives way to the words, a little at a time.
    forms: list[tuple[Text, Text]] = [
        (name, switch + time_left),
        (name, switch + time),
        ((), switch + time),
        ((), time),
    ]
    left, right = next((form for form in forms if sum(map(length, form)) + len(words) < STATUS_WIDTH), ((), ()))
    bar.write(_STATUS, [*left, Span(words, YELLOW if warning else WHITE)])
    bar.write(_STATUS, right, ">")
    return bar


def add_status_plate(frame: Frame, paragraphs: Sequence[str], in_rows: bool = False) -> None:
    """The status key's answer, run together so as to hide little. Of a long one, as many paragraphs as fit."""
    rows = [row for words in paragraphs if in_rows and words for row in _hanging(words)]
    if 0 < len(rows) <= _PLATE_ROWS:
        _add_plate(frame, rows)
        return
    words = ""
    for paragraph in filter(None, paragraphs):
        if words and len(words) + len(paragraph) > _PLATE_LETTERS:
            break
        words = f"{words}  {paragraph}".lstrip()
    _add_plate(frame, folded([Span(words, WHITE, BLUE)], STATUS_WIDTH))


def _hanging(paragraph: str) -> list[Text]:
    first, *rest = folded([Span(paragraph, WHITE, BLUE)], STATUS_WIDTH - 2 * (len(paragraph) > STATUS_WIDTH))
    return [first, *([Span("  ", WHITE, BLUE), *row] for row in rest)]


def _add_plate(frame: Frame, lines: Sequence[Text]) -> None:
    plate = Place(0, HEIGHT - 2 - len(lines), WIDTH, len(lines))
    frame.fill(plate, BLUE)
    frame.write_lines(plate._replace(col=_STATUS.col, width=STATUS_WIDTH), lines)


def add_bottom_bars(frame: Frame, status: Text, prompt: Prompt) -> None:
    """A status ends with any message. One that does not fit beside the figures gets rows of its own above them."""
    above, row = _status_rows(tuple(status))
    if above:
        _add_plate(frame, above)
    frame.set_row(HEIGHT - 2, row)
    frame.set_row(HEIGHT - 1, _prompt_row(prompt) if prompt.typed is None else _prompt_row.__wrapped__(prompt))
    if prompt.typed is not None:
        frame.cursor = (min(_STATUS.col + len(str(prompt.lead)) + 1 + len(prompt.typed), WIDTH - 1), HEIGHT - 1)


def rows_of_bottom_bars(status: Text) -> int:
    return 2 + len(_fitted(status)[0])


def _fitted(status: Text) -> tuple[list[Text], Text]:
    """The rows above the status row, and the row itself."""
    if length(status) <= STATUS_WIDTH or len(unstyled(status).rstrip()) <= STATUS_WIDTH:
        return [], status
    *figures, message = status
    above, beside = _shared_out(message.text, STATUS_WIDTH - length(figures))
    return folded([Span(above, YELLOW, BLUE)], STATUS_WIDTH), [*figures, Span(beside, YELLOW)]


def _shared_out(message: str, room: int) -> tuple[str, str]:
    """A second row would hide a hand's total, so the message's end goes beside the figures if that saves one."""
    for mark in ".,:;" if len(message) > STATUS_WIDTH else "":
        above = message[: STATUS_WIDTH + 1].rpartition(f"{mark} ")[0] + mark
        if len(above) > 1 and len(message) - len(above) - 1 <= room:
            return above, message[len(above) + 1 :]
    return message, ""


@lru_cache(maxsize=2048)
def _status_rows(status: Text) -> tuple[list[Text], Frame]:
    above, beside = _fitted(status)
    return above, _row(beside)


def _row(left: Text, right: Text = ()) -> Frame:
    row = Frame(WIDTH, 1)
    row.write(_STATUS, left)
    if right:
        row.write(_STATUS, right, ">")
    return row


@lru_cache(maxsize=256)
def _prompt_row(prompt: Prompt) -> Frame:
    row = PromptRow(prompt, str(prompt.lead))
    return _row(row.left, row.right)
