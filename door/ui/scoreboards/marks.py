"""The regulars' marks, under the daily shoe's ranking and apart from it."""

from collections.abc import Sequence
from itertools import zip_longest

from door.games import daily_marks
from door.games.daily_marks import Mark
from door.games.regulars.cast import HOUSE_MARK
from door.home.settings import Settings
from door.store.client import DatabaseClient
from door.term.cells import BRIGHT_CYAN, CYAN, GREY, YELLOW, Span, Text
from door.ui.describe.documents import Document, Figure
from door.ui.scoreboards.pages import WIDTH
from door.ui.scoreboards.words import ABOUT_MARKS

_COLUMN = (WIDTH - 3) // 2


async def todays_marks(database: DatabaseClient, settings: Settings) -> list[Mark]:
    """Only the day's first asker has to write."""
    if not settings.regulars:
        return []
    marks = await database.read(daily_marks.posted)
    if daily_marks.is_complete(marks):
        return marks
    return await database.write(daily_marks.post)


def mark_words(mark: Mark) -> str:
    return f"{mark.regular.marked_name}, {mark.stack:,}"


def with_marks(page: Document, marks: Sequence[Mark]) -> Document:
    if not marks:
        return page
    panel = Figure(marks_panel(marks), [ABOUT_MARKS, *map(mark_words, marks)])
    return page._replace(blocks=[*page.blocks, panel])


def marks_panel(marks: Sequence[Mark]) -> list[Text]:
    """In two columns. It is drawn whole, on a sheet of its own if it must be."""
    half = (len(marks) + 1) // 2
    lines: list[Text] = [[], [Span(ABOUT_MARKS, BRIGHT_CYAN)]]
    for left, right in zip_longest(marks[:half], marks[half:]):
        line = _entry(left)
        if right:
            line = [*line, Span("   "), *_entry(right)]
        lines.append(line)
    return lines


def _entry(mark: Mark) -> Text:
    stack = f" {mark.stack:,}"
    room = _COLUMN - len(stack) - len(HOUSE_MARK) - 1
    name = mark.regular.name
    if len(name) > room:
        name = mark.regular.nickname
    return [Span(name, GREY), Span(f" {HOUSE_MARK}" + " " * (room - len(name)), CYAN), Span(stack, YELLOW)]
