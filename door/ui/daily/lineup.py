"""The regulars side by side with their marks in the daily shoe, over a few paragraphs."""

from collections.abc import Sequence
from typing import NamedTuple

from door.games.daily_marks import Mark
from door.games.regulars.cast import HOUSE_MARK
from door.term.art import Art
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, CYAN, GREY, WHITE, YELLOW, Span, Text, folded, parts
from door.ui.describe.documents import Block, Document, Figure, Gap, Paragraph
from door.ui.describe.phone import PhoneView
from door.ui.display.pager import Page
from door.ui.scoreboards.drawing import mark_tiles
from door.ui.scoreboards.marks import mark_words
from door.ui.session.session import Session
from door.ui.widgets.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, portrait

_PITCH = PORTRAIT_WIDTH + 1
_MARGIN = (Span(" "),)


class _Verdict(NamedTuple):
    words: str
    caption: str  # one word, or those under neighbouring faces would run together
    colour: int


class LineupScreen(Page):
    strip_art = "daily"

    def __init__(
        self,
        session: Session,
        title: str,
        headline: str,
        marks: Sequence[Mark],
        stack: int | None,
        paragraphs: Sequence[Paragraph],
    ) -> None:
        """`stack` is the caller's final one, if they have finished."""
        body = session.gallery["page"]["body"]
        lineup = _lineup(marks, stack, session.services.gallery["portraits"], body.width)
        text_rows = sum(len(folded([Span(str(one.content))], body.width - 1, whole_words=True)) for one in paragraphs)
        spare_rows = body.height - 1 - len(lineup.lines) - text_rows
        self._headline = Paragraph(headline, YELLOW, align="^")
        self._marks = marks
        self._stack = stack
        self._paragraphs = paragraphs
        blocks: list[Block] = [self._headline, lineup]
        for at, paragraph in enumerate(paragraphs):
            if at < spare_rows:
                blocks.append(Gap())
            blocks.append(paragraph._replace(marker=_MARGIN))
        super().__init__(session, Document(title, blocks, help_topic="daily"))

    def for_phone(self) -> PhoneView:
        faces = mark_tiles(self._marks, self._session.gallery["portraits"], self._caption)
        return PhoneView(parts=[self._headline, faces, *self._paragraphs])

    def _caption(self, mark: Mark) -> Span:
        verdict = _verdict(mark, self._stack)
        return Span(verdict.caption, verdict.colour)


def _lineup(marks: Sequence[Mark], stack: int | None, portraits: Art, width: int) -> Figure:
    columns, listed, sentences = [], [], []
    for mark in marks:
        verdict = _verdict(mark, stack)
        columns.append(_column(mark, verdict, portraits))
        entry = f"{mark.regular.marked_name:<24}{mark.stack:>11,}  {verdict.words}"
        listed.append([Span(" " * 15), Span(entry.rstrip(), verdict.colour)])
        sentences.append(", ".join(filter(None, (mark_words(mark), verdict.words))) + ".")
    indent = Span(" " * ((width - len(marks) * _PITCH + 1) // 2))
    lines = [[indent, *(span for cell in row for span in cell)] for row in zip(*columns, strict=True)]
    return Figure(lines, sentences, lean_lines=listed)


def _column(mark: Mark, verdict: _Verdict, portraits: Art) -> list[Text]:
    """A face over its captions."""
    face = portrait(portraits, mark.regular.key)
    rows: list[Text] = [[*(Span(*parts(cell)) for cell in face.row(row)), Span(" ")] for row in range(PORTRAIT_HEIGHT)]
    first_name, _, surname = mark.regular.name.partition(" ")
    for caption in (
        Span(first_name, WHITE),
        Span(surname, WHITE),
        Span(HOUSE_MARK, CYAN),
        Span(_stack_under_face(mark.stack), YELLOW),
        Span(verdict.caption, verdict.colour),
    ):
        rows.append([caption._replace(text=f"{caption.text:^{PORTRAIT_WIDTH}}".ljust(_PITCH))])
    return rows


def _verdict(mark: Mark, stack: int | None) -> _Verdict:
    if stack is None:
        return _Verdict("", "", GREY)
    if stack > mark.stack:
        return _Verdict("you won", "beaten", BRIGHT_GREEN)
    if stack < mark.stack:
        return _Verdict("beat you", "ahead", BRIGHT_RED)
    return _Verdict("tied", "tied", GREY)


def _stack_under_face(stack: int) -> str:
    forms = (f"{stack:,}", str(stack), f"{stack // 1000}K", f"{stack // 10**6}M")
    return next(form for form in forms if len(form) <= PORTRAIT_WIDTH)
