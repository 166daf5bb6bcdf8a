"""What every screen provides, and the bars that frame it."""

from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Protocol

from door.engine import Rules
from door.players.names import Name
from door.term.art import Gallery
from door.term.cells import (
    BLUE,
    BRIGHT_CYAN,
    CYAN,
    GREY,
    HEIGHT,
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
from door.ui.widgets.prompt import Prompt

CROWN = "╚╩╝"
STATUS_WIDTH = WIDTH - 2
_STATUS = Place(1, 0, STATUS_WIDTH)


class Screen:
    heading = ""
    has_bars = True
    help_topic = ""  # the room whose keys `?` opens at, such as "table"
    rules: Rules | None = None  # for the help to describe, if not the house's

    def draw(self) -> Frame:
        """A new frame, for callers with ANSI."""
        raise NotImplementedError

    def tell(self) -> list[str]:
        """The same as paragraphs, for callers without."""
        raise NotImplementedError

    def status(self) -> Text:
        return ()

    def status_words(self) -> list[str]:
        """What the status key says: where things stand, as paragraphs."""
        return self.tell()


class Display(Protocol):
    """What a widget needs of the session that shows it."""

    terminal: Terminal
    help_is_open: bool

    @property
    def gallery(self) -> Gallery: ...

    def now(self) -> float: ...

    def showing(self, screen: Screen) -> AbstractContextManager[None]: ...

    def retell(self) -> None: ...

    async def choose(self, prompt: Prompt) -> str: ...

    async def key(self, prompt: Prompt, until: float | None = None) -> str | None: ...


def name_spans(name: Name, width: int, fg: int = WHITE, mark_fg: int = CYAN) -> Text:
    """A name within `width`. Its crown and mark are never what is cut."""
    crown = [Span(CROWN + " ", YELLOW)] if name.crowned else []
    mark = [Span(f" ({name.mark})", mark_fg)] if name.mark else []
    return [*crown, Span(shortened(name.text, max(width - length(crown + mark), 4)), fg), *mark]


def short_name(name: Name, width: int) -> str:
    return unstyled(name_spans(name._replace(crowned=False), width))


def name_words(name: Name) -> str:
    return f"{name} (crowned)" if name.crowned else str(name)


def figure(label: str, value: int) -> tuple[Span, ...]:
    return Span(label + " ", BRIGHT_CYAN), Span(f"{value:,}   ", WHITE)


@lru_cache(maxsize=256)
def top_bar(heading: str, sound: bool, minutes: int | None, warning: str) -> Frame:
    bar = Frame(WIDTH, 1)
    bar.fill(Place(0, 0, WIDTH), BLUE if warning else RED)
    right = [Span("Sound on ", YELLOW) if sound else Span("Sound off", GREY)]
    if minutes is not None:
        right.append(Span(f"  {minutes:>2} min left", WHITE))
    room = _STATUS.width - length(right) - 1
    while len(f"BJACK  {heading}") > room and " · " in heading:  # drop a whole item, never part of a number
        heading = heading.rpartition(" · ")[0]
    words = Span(warning, YELLOW) if warning else Span(heading, WHITE)
    bar.write(_STATUS._replace(width=room), [Span("BJACK  ", YELLOW), words])
    bar.write(_STATUS, right, ">")
    return bar


def add_bottom_bars(frame: Frame, status: Text, prompt: Prompt) -> None:
    """A status ends with any message. One that does not fit beside the figures gets rows of its own above them."""
    if length(status) > STATUS_WIDTH and len(unstyled(status).rstrip()) > STATUS_WIDTH:
        *status, message = status
        lines = folded([Span(message.text, YELLOW, BLUE)], STATUS_WIDTH)
        plate = Place(0, HEIGHT - 2 - len(lines), WIDTH, len(lines))
        frame.fill(plate, BLUE)
        frame.write_lines(plate._replace(col=_STATUS.col, width=STATUS_WIDTH), lines)
    frame.paste(_row(tuple(status)), 0, HEIGHT - 2)
    frame.paste(_prompt_row(prompt) if prompt.typed is None else _prompt_row.__wrapped__(prompt), 0, HEIGHT - 1)
    if prompt.typed is not None:
        frame.cursor = (min(_STATUS.col + len(prompt.lead) + 1 + len(prompt.typed), WIDTH - 1), HEIGHT - 1)


@lru_cache(maxsize=2048)
def _row(left: Text, right: Text = ()) -> Frame:
    row = Frame(WIDTH, 1)
    row.write(_STATUS, left)
    row.write(_STATUS, right, ">")
    return row


@lru_cache(maxsize=256)
def _prompt_row(prompt: Prompt) -> Frame:
    return _row.__wrapped__(*prompt.line())
