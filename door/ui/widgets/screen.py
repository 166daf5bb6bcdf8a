"""What every screen provides, and how it shows a player's name."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from door.engine import Rules
from door.players.names import Name
from door.term.art import Gallery
from door.term.cells import (
    BRIGHT_CYAN,
    CYAN,
    PINK,
    WHITE,
    WIDTH,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    cell,
    length,
    parts,
    shortened,
    unstyled,
)
from door.term.terminal import Terminal
from door.ui.describe.choices import Choice
from door.ui.describe.phone import PhoneView
from door.ui.describe.words import Words

CROWN = "▐▄█▄▌"  # its half-blank last column sets it off from the name
ASCII_CROWN = r"\^^^/"
_CROWN_PEAK = cell("█", YELLOW)
TITLE_COLOUR = PINK
STATUS_WIDTH = WIDTH - 2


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
    rules: Rules | None = None  # for the help to describe, if not the house's
    strip_art = ""  # the picture whose `strip` heads it on a phone, and any page that is opened from it
    reloads_followed = 0

    def follow_reload(self) -> None:
        """Before it is next drawn, a screen that keeps a picture takes it from the gallery again."""

    def draw(self) -> Frame:
        """A new frame, for callers with ANSI."""
        raise NotImplementedError

    def draw_lean(self) -> Frame:
        """For a slow line, where its lean picture alone does not make the screen cheap enough."""
        return self.draw()

    def for_phone(self) -> PhoneView:
        """What the picture shows, laid out for a narrow window."""
        return PhoneView()

    def tell(self) -> Sequence[Words]:
        """The same as paragraphs, for callers without."""
        raise NotImplementedError

    def status(self) -> Text:
        return ()

    def spots(self) -> Sequence[Spot]:
        """The parts of the picture that a browser can click. Those that the prompt would refuse are left out later."""
        return ()

    def help_keys(self) -> Sequence[Choice] | None:
        """For the help to list, if not those of its topic."""
        return None

    def status_words(self) -> Sequence[Words]:
        """What the status key says: where things stand, as paragraphs."""
        return self.tell()


class ScreenHost(Protocol):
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


def name_spans(name: Name, width: int, fg: int = WHITE, mark_fg: int = CYAN) -> Text:
    """A name within `width`. Its crown and mark are never what is cut."""
    crown = [Span(CROWN, YELLOW)] if name.crowned else []
    mark = [Span(f" ({name.mark})", mark_fg)] if name.mark else []
    return [*crown, Span(shortened(name.text, max(width - length(crown + mark), 4)), fg), *mark]


def redraw_crowns_in_ascii(frame: Frame) -> None:
    """For lean screens, which have no blocks. Glyph for glyph, a 7-bit terminal would get `|_#_|`."""
    for number in range(frame.height):
        row = frame.row(number)
        if _CROWN_PEAK in row:
            glyphs = "".join(parts(packed)[0] for packed in row)
            for crown in re.finditer(CROWN, glyphs):
                if _CROWN_PEAK in row[crown.start() : crown.end()]:
                    frame.put(crown.start(), number, ASCII_CROWN, YELLOW)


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
