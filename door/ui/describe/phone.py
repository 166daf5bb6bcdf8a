"""A screen as a phone shows it: a picture, and real elements under it. The bars and the prompt are added for it.

A picture is stretched to the phone's width. One with any text in it is `WIDTH` columns, so that it can be read.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from door.term.cells import Frame, Place, Text
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Block, Content

WIDTH, TABLE_HEIGHT = 40, 22  # a table of this size leaves room for its buttons in a window of 360 by 640

# With "icons", each picture is a third of its size, and stays beside its words in up to two columns.
# "newsprint" is one sheet with dark inks, on which a tile that stands out is the headline.
TileStyle = Literal["plain", "icons", "newsprint"]


class Picture(NamedTuple):
    """Art among the elements, at the size that it would have on a table, or smaller if it is wider than one."""

    frame: Frame


class Tile(NamedTuple):
    """One thing in a list: a room, a rival, a trophy. With a choice, all of it is that choice's button."""

    title: Content
    lines: Sequence[Content] = ()
    picture: Frame | None = None
    choice: Choice | None = None
    value: Content = ""  # at the right of the title
    stands_out: bool = False  # such as the caller's own row, or what is waiting for them


class Tiles(NamedTuple):
    tiles: Sequence[Tile]
    columns: int = 1  # with more than one, a tile's picture goes above its words
    style: TileStyle = "plain"


Part = Block | Picture | Tiles


class PhoneView(NamedTuple):
    """A table is all in view at once, and has no parts. Anything else scrolls."""

    picture: Frame | None = None  # without one, it gets the strip of its room
    parts: Sequence[Part] = ()
    is_table: bool = False
    places: Sequence[tuple[Choice, Place]] = ()  # on the picture, which can be tapped
    talk: Sequence[Text] = ()  # what has been said at the table, oldest first; it is shown while the caller types
    status: Text | None = None  # in place of the screen's own status row
    heading: str = ""  # in place of the screen's own, of which a phone has room for about 40 letters


def blank_table() -> Frame:
    return Frame(WIDTH, TABLE_HEIGHT)
