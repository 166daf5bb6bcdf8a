"""The regulars' marks, under the daily shoe's ranking and apart from it."""

from collections.abc import Sequence

from door.games import daily_marks
from door.games.daily_marks import Mark
from door.games.regulars.cast import HOUSE_MARK
from door.home.settings import Settings
from door.store.client import DatabaseClient
from door.term.cells import BRIGHT_CYAN, CYAN, GREY, YELLOW, Span, Text
from door.ui.scoreboards.pages import WIDTH, Scoreboard

_HEADING = "Marks to beat. House players take no rank or crown."
_COLUMN = (WIDTH - 3) // 2


async def todays_marks(database: DatabaseClient, settings: Settings) -> list[Mark]:
    """Only the day's first asker has to write."""
    if not settings.regulars:
        return []
    marks = await database.read(daily_marks.posted)
    return marks if daily_marks.is_complete(marks) else await database.write(daily_marks.post)


def mark_words(mark: Mark) -> str:
    return f"{mark.regular.marked_name}, {mark.stack:,}"


def with_marks(page: Scoreboard, marks: Sequence[Mark], rows: int, *, one_sheet: bool = False) -> Scoreboard:
    """On a sheet of their own if `rows` cannot hold both. With `one_sheet`, the lowest places give way instead."""
    if not marks:
        return page
    half = (len(marks) + 1) // 2
    block: list[Text] = [[], [Span(_HEADING, BRIGHT_CYAN)]]
    for at in range(half):
        block.append([span for mark in marks[at::half] for span in (Span("   "), *_entry(mark))][1:])
    lines = page.lines[: rows - len(block)] if one_sheet else page.lines
    used = max(len(lines) - page.header_rows, 0)
    spare = -used % (rows - page.header_rows)
    gap: list[Text] = [[]] * (spare if used and spare < len(block) else 0)
    paragraphs = [*page.paragraphs, _HEADING, *map(mark_words, marks)]
    return page._replace(lines=[*lines, *gap, *block], paragraphs=paragraphs)


def _entry(mark: Mark) -> Text:
    stack = f" {mark.stack:,}"
    room = _COLUMN - len(stack) - len(HOUSE_MARK) - 1
    name = mark.regular.name if len(mark.regular.name) <= room else mark.regular.nickname
    return [Span(name, GREY), Span(f" {HOUSE_MARK}" + " " * (room - len(name)), CYAN), Span(stack, YELLOW)]
