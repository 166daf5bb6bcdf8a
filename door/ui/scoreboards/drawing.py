"""What the posters share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from door.games.daily_marks import Mark
from door.games.paper.people import Person
from door.players.names import Name
from door.term.art import Art
from door.term.cells import Frame, Place, Span, Text, folded, length, unstyled
from door.ui.describe.phone import Tile, Tiles
from door.ui.widgets.portraits import portrait, worn_portrait
from door.ui.widgets.screen import titled_spans

Item = TypeVar("Item")
FACES_ACROSS = 4  # on a phone


def in_parts(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """At least one part, so that an empty board has a sheet."""
    return [items[start : start + size] for start in range(0, max(len(items), 1), size)]


def face_of(person: Person, portraits: Art) -> Frame:
    key = person.portrait
    if person.holder > 0:
        key = worn_portrait(person.portrait)
    return portrait(portraits, key)


def draw_face(frame: Frame, place: Place, portraits: Art, person: Person) -> None:
    frame.paste(face_of(person, portraits), place.col, place.row)


def mark_tiles(marks: Sequence[Mark], portraits: Art, caption: Callable[[Mark], Span]) -> Tiles:
    tiles = [
        Tile(mark.regular.nickname, [[caption(mark)]], portrait(portraits, mark.regular.key), value=f"{mark.stack:,}")
        for mark in marks
    ]
    return Tiles(tiles, FACES_ACROSS)


def name_in(name: Name, width: int, colour: int) -> Text:
    """With its mark and title in the same colour, since their own cannot be read on every background."""
    return titled_spans(name, width, colour, colour, colour)


def write_ends(frame: Frame, place: Place, left: Text, right: Text) -> None:
    frame.write(place._replace(width=place.width - length(right)), left)
    frame.write(place, right, ">")


def write_centred(frame: Frame, place: Place, paragraphs: Sequence[Text]) -> None:
    lines = [line for paragraph in paragraphs for line in folded(paragraph, place.width, whole_words=True)]
    frame.write_lines(place, [_trimmed(line) for line in lines], "^")


def _trimmed(line: Text) -> Text:
    if not unstyled(line):
        return line
    return [*line[:-1], Span(line[-1].text.rstrip(), line[-1].fg, line[-1].bg)]
