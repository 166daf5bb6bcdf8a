"""A document in its frame: on one page, or a page at a time, in whichever form the display now has."""

import asyncio
import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, takewhile
from typing import Protocol

from door.term import keys
from door.term.art import Art, Gallery
from door.term.cells import GREY, WIDTH, YELLOW, Frame, Place, Span, Text
from door.term.charset import Encoding
from door.term.painter import Painter
from door.term.terminal import PLAIN_WIDTH, wrapped
from door.ui.describe.choices import QUIT, Choice, Group
from door.ui.describe.documents import Document, Poster
from door.ui.describe.phone import PhoneView
from door.ui.describe.prompt import HELP_AND_QUIT, Prompt
from door.ui.describe.words import Words, hint
from door.ui.display.audience import Audience
from door.ui.display.layout import Passage, in_sheets, lay_out
from door.ui.widgets.screen import Screen, ScreenHost, Spot

MORE = Choice("more", " ", "More", "Next page", other_keys=(keys.ENTER,), repeats=True)
DONE = Choice("done", " ", "Done", other_keys=(keys.ENTER,))
BACK = Choice("page back", "b", "Back", "Page back", other_keys=(keys.PAGE_UP,), repeats=True, button="Previous")
_PAGE_DOWN = Choice("page down", keys.PAGE_DOWN, "Page down")
_LINE_DOWN = Choice("line down", keys.DOWN, "Down")
_LINE_UP = Choice("line up", keys.UP, "Up")
_START = Choice("start", keys.HOME, "Start")
_END = Choice("end", keys.END, "End")

_PLAIN_ROWS = 19
_LEAN_PAGE_BYTES = 1110  # of a screen's 1,500; the bars and the heading take the rest
_BYTES_BETWEEN_LINES = 4


class PageHost(ScreenHost, Protocol):
    """What a page needs of the session that shows it."""

    @property
    def audience(self) -> Audience: ...

    async def ask(self, prompt: Prompt, until: float | None = None, *, heed_news: bool = True) -> Choice | None: ...

    async def wait_for(self, prompt: Prompt) -> Choice: ...


def framed(art: Art, heading: str, lines: Sequence[Text]) -> Frame:
    frame = art.picture.copy()
    frame.write(art["heading"], [Span(heading.upper(), YELLOW)], "^")
    frame.write_lines(art["body"], lines)
    return frame


def poster_of(document: Document, gallery: Gallery) -> Poster | None:
    """A sysop's own frame is kept for every page whose poster they have not redrawn."""
    poster = document.poster
    if poster and gallery[document.art].is_own and not gallery[poster.art].is_own:
        return None
    return poster


def poster_sheet(poster: Poster, number: int, gallery: Gallery) -> Frame:
    return poster.sheets[number](gallery[poster.art], gallery["portraits"])


class _Rendering:
    """A document as one audience gets it."""

    def __init__(self, document: Document, art: Art, audience: Audience) -> None:
        self.document = document
        self.art = art
        self.audience = audience
        self.passages = lay_out(document.blocks, art["body"].width, audience)
        self.lines = [line for passage in self.passages for line in passage.lines]
        self._starts = [0, *accumulate(len(passage.lines) for passage in self.passages)]
        self.own_pages = [
            range(start, start + len(passage.lines))
            for start, passage in zip(self._starts, self.passages, strict=False)
            if passage.own_page
        ]

    def passages_within(self, rows: range) -> list[tuple[int, Passage]]:
        """Each with its first row. One that has only sentences goes with the row after it."""
        first = bisect_left(self._starts, rows.start)
        if self._starts[first] > rows.start:  # the one before runs on into these rows
            first -= 1
        stop = len(self.passages)
        if rows.stop < len(self.lines):
            stop = bisect_left(self._starts, rows.stop)
        return [(self._starts[at], self.passages[at]) for at in range(first, stop)]

    @cached_property
    def sheets(self) -> list[list[Text]]:
        return in_sheets(self.passages, self.art["body"].height, self.document.header_rows)

    @cached_property
    def plain_paragraphs(self) -> list[list[str]]:
        """Each as its lines. A browser wraps them itself."""
        sentences = [sentence for passage in self.passages for sentence in passage.sentences]
        if self.audience.has_buttons:
            return [[sentence] for sentence in sentences]
        return [as_plain_lines(sentence) for sentence in sentences]

    @cached_property
    def plain_lines(self) -> list[str]:
        return [line for paragraph in self.plain_paragraphs for line in paragraph]

    @cached_property
    def paragraph_edges(self) -> set[int]:
        return {0, *accumulate(map(len, self.plain_paragraphs))}


class Page(Screen):
    """A document that fits its frame. It may be given another at any time."""

    def __init__(self, session: PageHost, document: Document) -> None:
        self.document = document
        self.note: Words = ""  # for the status row
        self._session = session
        self._latest: _Rendering | None = None

    @property
    def heading(self) -> str:  # type: ignore[override]
        return self.document.title

    @property
    def help_topic(self) -> str:  # type: ignore[override]
        return self.document.help_topic

    def draw(self) -> Frame:
        return framed(self._rendering().art, self.heading, self.lines_in_view())

    def for_phone(self) -> PhoneView:
        return PhoneView(parts=self.document.blocks)

    def lines_in_view(self) -> Sequence[Text]:
        rows = self._rows_in_view()
        return [*self.document.running_head, *self._rendering().lines[rows.start : rows.stop]]

    def tell(self) -> list[str]:
        passages = self._rendering().passages_within(self._rows_in_view())
        return [self.heading.upper(), *(sentence for _, passage in passages for sentence in passage.sentences)]

    def status(self) -> Text:
        return [Span(self._session.audience.word(self.note), GREY)]

    def spots(self) -> Sequence[Spot]:
        rendering, rows = self._rendering(), self._rows_in_view()
        body = rendering.art["body"]
        spots = []
        for start, passage in rendering.passages_within(rows):
            for choice, place in passage.places:
                if start + place.row in rows:
                    row = body.row + len(self.document.running_head) + start + place.row - rows.start
                    spots.append(Spot(choice.key, place._replace(col=body.col + place.col, row=row)))
        return spots

    def _rows_in_view(self) -> range:
        return range(len(self._rendering().lines))

    def _rendering(self) -> _Rendering:
        art, audience = self._session.gallery[self.document.art], self._session.audience
        latest = self._latest
        if latest is None or latest.document is not self.document or (latest.art, latest.audience) != (art, audience):
            self._latest = latest = _Rendering(self.document, art, audience)
        return latest


class Sheets(Page):
    """A board that is told whole. A picture that is too short for it shows a sheet at a time."""

    _turned = 0

    async def read(self, prompt: Prompt, onward: Choice = MORE) -> Choice:
        """The choice that leaves it. `onward` turns the sheets, and leaves it after the last."""
        with self._session.showing(self):
            while True:
                count = self._count()
                if count > 1:
                    self.note = hint(f"Page {self._turned + 1} of {count}. {{}} turns it.", onward)
                    asked = prompt._replace(unlisted=(*prompt.unlisted, onward))
                else:
                    asked = prompt._replace(shortcuts=(*prompt.shortcuts, onward))
                choice = await self._session.wait_for(asked)
                if choice != onward or self._turned + 1 >= count:
                    return choice
                self._turned += 1

    def draw(self) -> Frame:
        if poster := self._poster():
            return poster_sheet(poster, min(self._turned, len(poster.sheets) - 1), self._session.gallery)
        return super().draw()

    def status(self) -> Text:
        if poster := self._poster():
            return [*poster.legend, *super().status()]
        return super().status()

    def lines_in_view(self) -> Sequence[Text]:
        sheets = self._rendering().sheets
        return sheets[min(self._turned, len(sheets) - 1)]

    def _poster(self) -> Poster | None:
        audience = self._session.audience
        if audience.is_lean or audience.is_phone or not audience.has_picture:
            return None
        return poster_of(self.document, self._session.gallery)

    def _count(self) -> int:
        if poster := self._poster():
            return len(poster.sheets)
        audience = self._session.audience
        if audience.has_picture and not audience.is_phone:
            return len(self._rendering().sheets)
        return 1


class Pager(Page):
    """A document of any length. Without a picture, its rows are the lines of its sentences."""

    def __init__(self, session: PageHost, document: Document, footer: Text = ()) -> None:
        super().__init__(session, document)
        self.footer = footer  # for the status row, in place of the line numbers
        self._top = 0
        self._had_picture = session.audience.has_picture
        self._told: list[Passage] = []  # those last told beside the picture

    async def read(
        self,
        listed: tuple[Choice | Group, ...] = (),
        unlisted: tuple[Choice, ...] = (),
        *,
        goes_on: bool = False,
        heed_news: bool = False,
    ) -> Choice | None:
        """The choice that leaves it: QUIT, one of those given, or DONE at the end.

        With `goes_on`, more follows, so the last page does not say Done. With `heed_news`, news leaves it with None.
        """
        session = self._session
        corner = (QUIT,) if session.help_is_open else HELP_AND_QUIT
        with session.showing(self):
            while not session.wanted_back:
                is_last = self._rows_in_view().stop >= self._count()
                moves = self._moves()
                paging = [DONE if is_last and not goes_on else MORE]
                if goes_on and session.audience.is_phone:  # it has all of the page, and a button for what follows
                    paging.clear()
                if self._top:
                    paging.append(BACK)
                prompt = Prompt((*paging, *listed), corner=corner, unlisted=unlisted, shortcuts=tuple(moves))
                choice = await session.ask(prompt, heed_news=heed_news)
                if choice is None:
                    if heed_news and session.has_news:
                        return None
                elif choice in (MORE, DONE) and is_last:
                    return DONE
                elif choice in moves:
                    self._top = moves[choice]
                    session.retell()
                else:
                    return choice
        return QUIT

    async def prepare(self) -> None:
        """Lay it out in a thread, since a very long document would hold up other callers."""
        art, audience = self._session.gallery[self.document.art], self._session.audience
        self._latest = rendering = await asyncio.to_thread(_Rendering, self.document, art, audience)
        if not audience.has_picture:
            await asyncio.to_thread(lambda: rendering.plain_lines)

    def turn(self) -> bool:
        """For a page that asks its own questions. After the last page, it starts again and returns False."""
        onward = self._rows_in_view().stop
        has_more = onward < self._count()
        self._top = onward if has_more else 0
        return has_more

    def position(self) -> tuple[int, int]:
        """The number of the page in view, from 1, and how many pages `turn` goes through."""
        top, count = self._rows_in_view().start, self._count()
        starts = [0]
        while (onward := starts[-1] + self._fitting(range(starts[-1], count))) < count:
            starts.append(onward)
        return sum(start <= top for start in starts), len(starts)

    def tell(self) -> list[str]:
        """Beside a picture that has moved, only what has come into view."""
        if not self._session.audience.has_picture:
            return self.status_words()
        in_view = [passage for _, passage in self._rendering().passages_within(self._rows_in_view())]
        fresh = [passage for passage in in_view if not any(passage is told for told in self._told)]
        self._told = in_view
        return [self.heading.upper(), *(sentence for passage in fresh or in_view for sentence in passage.sentences)]

    def status_words(self) -> list[str]:
        if self._session.audience.has_picture:
            return super().tell()
        rows = self._rows_in_view()
        return [self.heading.upper(), *self._rendering().plain_lines[rows.start : rows.stop]]

    def status(self) -> Text:
        rows, count = self._rows_in_view(), self._count()
        if self.footer:
            return self.footer
        if len(rows) == count:
            return super().status()
        return [Span(f"Lines {rows.start + 1}-{rows.stop} of {count}", GREY)]

    def _rows_in_view(self) -> range:
        if self._had_picture != self._session.audience.has_picture:
            self._had_picture = not self._had_picture
            self._top = 0
        # A new document, or a wider frame, has fewer rows.
        if self._top >= self._count() or self._session.audience.is_phone:
            self._top = 0
        return range(self._top, self._top + self._fitting(range(self._top, self._count())))

    def _count(self) -> int:
        rendering = self._rendering()
        if rendering.audience.has_picture:
            return len(rendering.lines)
        return len(rendering.plain_lines)

    def _moves(self) -> dict[Choice, int]:
        """The row that each choice brings to the top."""
        audience = self._session.audience
        top, count = self._top, self._count()
        last = count - self._fitting(range(count - 1, -1, -1))
        onward = self._rows_in_view().stop
        if onward >= count:
            onward = top
        elif audience.has_picture and not audience.is_lean:  # a full last page looks better, but costs more
            onward = min(onward, last)
        moves = {MORE: onward, _PAGE_DOWN: onward, BACK: top - self._fitting(range(top - 1, -1, -1))}
        if audience.has_picture:
            moves |= {_LINE_DOWN: max(min(top + 1, last), top), _LINE_UP: max(top - 1, 0), _START: 0, _END: last}
        return moves

    def _fitting(self, rows: range) -> int:
        """How many of these rows make a page. A lean page is full when it has spent its bytes."""
        rendering = self._rendering()
        if rendering.audience.is_phone:  # it scrolls
            return len(rows)
        if not rendering.audience.has_picture:
            return _fitting_in_plain_text(rows[:_PLAIN_ROWS], rendering.paragraph_edges)
        for page in rendering.own_pages:
            if rows and rows[0] in page:
                return sum(row in page for row in rows)
        rows = rows[: rendering.art["body"].height - len(self.document.running_head)]
        shared = takewhile(lambda row: not any(row in page for page in rendering.own_pages), rows)
        rows = rows[: len(list(shared))]
        if not rendering.audience.is_lean:
            return len(rows)
        rows = rows[: self.document.lean_rows]
        encoding = self._session.terminal.encoding
        allowed = _LEAN_PAGE_BYTES - sum(_cost(tuple(line), encoding) for line in self.document.running_head)
        spent = accumulate(_cost(tuple(rendering.lines[row]), encoding) for row in rows)
        return max(sum(total <= allowed for total in spent), min(len(rows), 1))


def _fitting_in_plain_text(rows: range, paragraph_edges: set[int]) -> int:
    """A page stops between paragraphs, unless that would leave it less than half full."""
    edge = rows.start if rows.step > 0 else rows.start + 1
    counts = range(len(rows), _PLAIN_ROWS // 2, -1)
    return next((count for count in counts if edge + count * rows.step in paragraph_edges), len(rows))


def as_plain_lines(sentence: str) -> list[str]:
    """In linear time."""
    if len(sentence) <= PLAIN_WIDTH:
        return [sentence]
    # textwrap copies the rest of a long word for each line that it takes from it, so cut those first.
    return wrapped(re.sub(rf"\S{{{PLAIN_WIDTH}}}(?=\S)", r"\g<0> ", sentence))


@lru_cache(maxsize=512)
def _cost(line: Text, encoding: Encoding) -> int:
    """About the bytes that it takes to paint a line."""
    row, painter = Frame(WIDTH, 1), Painter(encoding)
    painter.paint(row.copy())
    row.write(Place(0, 0, WIDTH), line)
    return len(painter.paint(row)) + _BYTES_BETWEEN_LINES
