"""A page to be read, described once. A display lays it out in cells, or says it in sentences.

Each block is said as it is written, unless it has `words` of its own. Empty words say nothing.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, GREY, Frame, Text
from door.ui.describe.choices import Choice
from door.ui.describe.words import Wording, Words

Content = str | Wording | Text  # spans have their own colours


class Heading(NamedTuple):
    text: str
    colour: int = BRIGHT_CYAN
    words: Words | None = None


class Paragraph(NamedTuple):
    """With a `marker` it is an item of a list, and its later rows hang under its first."""

    content: Content
    colour: int = GREY
    marker: Text = ()
    align: str = "<"  # or ^ or >
    words: Words | None = None
    choice: Choice | None = None  # that a click on it makes
    shortest_ending: int = 0  # letters; of two rows, the first gives up words so that the second has this many
    lean_colour: int | None = None  # for all of it on a slow line, where each change of colour costs bytes


class Spoken(NamedTuple):
    """Said, and not drawn."""

    words: Words


class Gap(NamedTuple):
    rows: int = 1
    is_said: bool = False  # as an empty line


class Column(NamedTuple):
    title: str
    width: int
    align: str = "<"
    colour: int = GREY
    lean_colour: int | None = None  # for all its cells on a slow line


class Row(NamedTuple):
    """Without words, each cell is said after its column's title."""

    cells: Sequence[str | Text]
    words: Words | None = None
    choice: Choice | None = None  # that a click on it makes


class Grid(NamedTuple):
    """A table, with titles if any column has one. A cell may run on into room that the next does not need."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    title_colour: int = BRIGHT_CYAN


class Menu(NamedTuple):
    """Choices one below another, each with its help. A browser can click them."""

    choices: Sequence[Choice]
    label_width: int = 0  # where the help starts; without it, the help is left out
    columns: int = 1
    words: Sequence[Words] = ()
    lean_colour: int | None = None


class Figure(NamedTuple):
    """A graph or a drawing, which only its words can stand in for."""

    lines: Sequence[Text]
    words: Sequence[Words] = ()
    lean_lines: Sequence[Text] | None = None  # a cheaper drawing, for a slow line
    own_page: bool = False  # a pager shows it whole, and alone


class Pane(NamedTuple):
    col: int
    width: int
    blocks: Sequence["Block"]


class Panes(NamedTuple):
    """Parts of the page, side by side and from the left. They are said row by row."""

    panes: Sequence[Pane]


Block = Heading | Paragraph | Spoken | Gap | Grid | Menu | Figure | Panes


class Poster(NamedTuple):
    """A board drawn on a picture of its own, in place of its blocks in a frame. The blocks are still what is said."""

    art: str
    sheets: Sequence[Callable[[Art, Art], Frame]]  # each is given that picture, and the portraits
    legend: Text = ()  # for the status row


class Document(NamedTuple):
    title: str
    blocks: Sequence[Block]
    art: str = "page"  # the picture that frames it
    help_topic: str = ""
    header_rows: int = 0  # that start each of its sheets, if it is shown as `Sheets`
    running_head: Sequence[Text] = ()  # drawn at the top of every page, and not said
    lean_rows: int | None = None  # the most to a page on a slow line, where a short page is worth more than a full one
    poster: Poster | None = None  # if it is shown as `Sheets`
