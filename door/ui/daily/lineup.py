"""The regulars side by side with their marks in the daily shoe, over a few paragraphs."""

from collections.abc import Sequence

from door.games.daily_marks import Mark
from door.games.regulars.cast import HOUSE_MARK
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, CYAN, GREY, WHITE, YELLOW, Frame, Span, Text, folded
from door.ui.scoreboards.marks import mark_words
from door.ui.session.session import Session
from door.ui.widgets.page import Page
from door.ui.widgets.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, portrait

_PITCH = PORTRAIT_WIDTH + 1


class Lineup(Page):
    """`stack` is the caller's final one, if they have finished. Lean screens list the marks, with no faces."""

    help_topic = "daily"

    def __init__(
        self, session: Session, heading: str, marks: Sequence[Mark], stack: int | None, words: Sequence[Span]
    ) -> None:
        """The first of `words` goes above the marks."""
        super().__init__(session, heading)
        self._session, self._marks, self._stack, self._words = session, marks, stack, words

    def draw(self) -> Frame:
        body, is_lean = self.art["body"], self._session.is_lean
        first, *rest = self._words
        title: Text = [first._replace(text=first.text.center(body.width).rstrip())]
        lines = [title, *(self._list() if is_lean else self._captions())]
        paragraphs = [[[Span(" "), *line] for line in folded([words], body.width - 2)] for words in rest]
        spare = body.height - len(lines) - sum(map(len, paragraphs))
        for at, paragraph in enumerate(paragraphs):
            lines += [[]] * (at < spare)
            lines += paragraph
        self.lines = lines
        frame = super().draw()
        for at, mark in enumerate(() if is_lean else self._marks):
            face = portrait(self._session.gallery["portraits"], mark.regular.key)
            frame.paste(face, body.col + self._indent() + at * _PITCH, body.row + 1)
        return frame

    def tell(self) -> list[str]:
        first, *rest = (words.text for words in self._words)
        marks = [", ".join(filter(None, (mark_words(mark), self._verdict(mark).text))) + "." for mark in self._marks]
        return [self.heading.upper(), first, *marks, *rest]

    def _verdict(self, mark: Mark) -> Span:
        if self._stack is None:
            return Span("")
        if self._stack == mark.stack:
            return Span("tied", GREY)
        return Span("you won", BRIGHT_GREEN) if self._stack > mark.stack else Span("beat you", BRIGHT_RED)

    def _indent(self) -> int:
        return (self.art["body"].width - len(self._marks) * _PITCH + 1) // 2

    def _captions(self) -> list[Text]:
        """With room above them for the faces."""
        columns = []
        for mark in self._marks:
            first_name, _, surname = mark.regular.name.partition(" ")
            column = [Span(first_name, WHITE), Span(surname, WHITE), Span(HOUSE_MARK, CYAN)]
            columns.append([*column, Span(_figure(mark.stack), YELLOW), self._verdict(mark)])
        rows = (
            [
                Span(" " * self._indent()),
                *(span._replace(text=f"{span.text:^{PORTRAIT_WIDTH}}".ljust(_PITCH)) for span in row),
            ]
            for row in zip(*columns, strict=True)
        )
        return [*[[]] * PORTRAIT_HEIGHT * bool(columns), *rows]

    def _list(self) -> list[Text]:
        lines: list[Text] = []
        for mark in self._marks:
            verdict = self._verdict(mark)
            words = f"{mark.regular.marked_name:<24}{mark.stack:>11,}  {verdict.text}"
            lines.append([Span(" " * 15), verdict._replace(text=words.rstrip())])
        return lines


def _figure(stack: int) -> str:
    """As much of it as fits under a face."""
    forms = (f"{stack:,}", str(stack), f"{stack // 1000}K", f"{stack // 10**6}M")
    return next(form for form in forms if len(form) <= PORTRAIT_WIDTH)
