"""What the record's pages share. Each page is a function from its figures and a `Form` to one or more sheets."""

import time
from collections.abc import Sequence
from enum import Enum

from door.term.cells import BRIGHT_CYAN, GREY, Span, Text, folded

WIDTH = 74
Sheet = list[Text]  # in plain text, each line is a paragraph


class Form(Enum):
    FULL = "full"
    LEAN = "lean"
    PLAIN = "plain"


def prose(words: str, colour: int = GREY) -> Sheet:
    return folded([Span(words, colour)], WIDTH, whole_words=True)


def spoken(paragraphs: Sequence[str]) -> Sheet:
    return [[Span(words)] for words in paragraphs if words]


def empty(form: Form, headline: str, *advice: str) -> list[Sheet]:
    if form is Form.PLAIN:
        return [spoken([headline, " ".join(advice)])]
    lines = [Span(headline, BRIGHT_CYAN), Span(""), *map(Span, advice)]
    return [[*[[]] * 6, *([line._replace(text=line.text.center(WIDTH).rstrip())] for line in lines)]]


def day_of(moment: float, month: str = "%B") -> str:
    day = time.localtime(moment)
    return f"{day.tm_mday} {time.strftime(month, day)}"


def column_glyph(halves: int, row: int) -> str:
    """The part of a column, `halves` half-cells high, that is in `row`. Rows are counted up from 0."""
    return " ▄█"[min(max(halves - 2 * row, 0), 2)]
