"""Text in a frame: a page, and a pager for long text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain

from door.term import keys
from door.term.art import Art
from door.term.cells import GREY, WIDTH, YELLOW, Frame, Place, Span, Text, unstyled
from door.term.charset import Encoding
from door.term.painter import Painter
from door.term.terminal import PLAIN_WIDTH, wrapped
from door.ui.widgets.prompt import HELP_AND_QUIT, Prompt
from door.ui.widgets.screen import Display, Screen

_PLAIN_ROWS = 19
_LEAN_PAGE_BYTES = 1110  # of a screen's 1,500; the bars and the heading take the rest
_BYTES_BETWEEN_LINES = 4


def framed(art: Art, heading: str, lines: Sequence[Text]) -> Frame:
    frame = art.picture.copy()
    frame.write(art["heading"], [Span(heading.upper(), YELLOW)], "^")
    frame.write_lines(art["body"], lines)
    return frame


class Page(Screen):
    menu_columns = 0  # how many lists of choices share its body

    def __init__(
        self,
        session: Display,
        heading: str,
        lines: Sequence[Text] = (),
        paragraphs: Sequence[str] = (),
        art: str = "page",
    ) -> None:
        self.heading, self.lines, self.paragraphs = heading, lines, paragraphs
        self.art, self._art_name, self._display = session.gallery[art], art, session
        self.note = ""

    def follow_reload(self) -> None:
        self.art = self._display.gallery[self._art_name]

    def draw(self) -> Frame:
        return framed(self.art, self.heading, self.lines)

    def tell(self) -> list[str]:
        return [self.heading.upper(), *self.paragraphs]

    def status(self) -> Text:
        return [Span(self.note, GREY)]

    def menus(self) -> Sequence[Place]:
        body = self.art["body"]
        width = body.width // max(self.menu_columns, 1)
        return [body._replace(col=body.col + at * width, width=width) for at in range(self.menu_columns)]


def as_plain_lines(paragraphs: Sequence[str]) -> list[str]:
    """Paragraphs wrapped for a plain screen, in linear time. Those that already fit cost almost nothing."""
    lines = []
    for paragraph in paragraphs:
        if len(paragraph) <= PLAIN_WIDTH:
            lines.append(paragraph)
        else:  # textwrap copies the rest of a long word for each line that it takes from it, so cut those first
            lines += wrapped(re.sub(rf"\S{{{PLAIN_WIDTH}}}(?=\S)", r"\g<0> ", paragraph))
    return lines


class Pager(Page):
    """Long text, a page at a time, in whichever form the display now has."""

    def __init__(
        self,
        session: Display,
        heading: str,
        lines: Sequence[Text],
        paragraphs: Sequence[str],
        art: str = "page",
        footer: Text = (),
    ) -> None:
        super().__init__(session, heading, art=art)
        self._session, self._footer, self._all_lines, self._all_paragraphs = session, footer, lines, paragraphs
        self._top, self._is_plain = 0, session.terminal.plain
        self._told = range(0)  # the paragraphs last told beside the picture

    def draw(self) -> Frame:
        self._turn_to(self._top)
        return super().draw()

    def tell(self) -> list[str]:
        self._turn_to(self._top)
        if self._is_plain or not self._session.terminal.is_browser:
            return super().tell()
        before, self._told = self._told, self._paragraphs_in_view()
        fresh = [at for at in self._told if at not in before or before == self._told]
        return [self.heading.upper(), *(self._all_paragraphs[at] for at in fresh)]

    def status_words(self) -> list[str]:
        if self._session.terminal.plain or not self._session.terminal.is_browser:
            return self.tell()
        return [self.heading.upper(), *(self._all_paragraphs[at] for at in self._paragraphs_in_view())]

    def status(self) -> Text:
        return self._footer or super().status()

    async def read(
        self,
        choices: tuple[str, ...] = (),
        unlisted: tuple[str, ...] = (),
        *,
        goes_on: bool = False,
        heed_news: bool = False,
    ) -> str:
        """The key that leaves it: Q, one of the choices, listed or not, or Space at the end.

        With `goes_on`, more follows. With `heed_news`, news leaves it too, and the key is then "".
        """
        session = self._session
        corner = HELP_AND_QUIT[session.help_is_open :]
        with session.showing(self):
            while not session.wanted_back:
                is_last = self._turn_to(self._top) >= self._count
                moves = self._moves()
                paging = ("[Space] Done" if is_last and not goes_on else "[Space] More", *["[B]ack"] * bool(self._top))
                prompt = Prompt(paging + choices, corner=corner, unlisted=tuple(moves)).also(*unlisted)
                if (key := await session.key(prompt, heed_news=heed_news)) is None:
                    if heed_news and session.has_news:
                        return ""
                    continue
                if key not in moves or (key in (" ", keys.ENTER) and is_last):
                    return key
                self._top = moves[key]
                session.retell()
        return "q"

    @cached_property
    def _wrapped_paragraphs(self) -> list[list[str]]:
        """A browser wraps them itself."""
        wrap = list if self._session.terminal.is_browser else as_plain_lines
        return [wrap([paragraph]) for paragraph in self._all_paragraphs]

    @cached_property
    def _plain_lines(self) -> list[str]:
        return list(chain.from_iterable(self._wrapped_paragraphs))

    @cached_property
    def _paragraph_edges(self) -> set[int]:
        return {0, *accumulate(map(len, self._wrapped_paragraphs))}

    @cached_property
    def _coloured_lines(self) -> Sequence[Text]:
        return self._all_lines or [[Span(line)] for line in as_plain_lines(self._all_paragraphs)]

    @property
    def _count(self) -> int:
        return len(self._plain_lines if self._is_plain else self._coloured_lines)

    def _turn_to(self, top: int) -> int:
        """Shows the page that starts there, and returns where the next starts."""
        if self._is_plain != self._session.terminal.plain:
            self._is_plain, self._top, top = not self._is_plain, 0, 0
        end = top + self._rows(range(top, self._count))
        if self._is_plain:
            self.paragraphs = self._plain_lines[top:end]
        else:
            self.lines = self._coloured_lines[top:end]
        self.note = f"Lines {top + 1}-{end} of {self._count}" if top or end < self._count else ""
        return end

    @cached_property
    def _letters_before(self) -> tuple[list[int], list[int]]:
        """Each coloured line, and each paragraph."""
        lines = (len("".join(unstyled(line).split())) for line in self._coloured_lines)
        paragraphs = (len("".join(paragraph.split())) for paragraph in self._all_paragraphs)
        return [0, *accumulate(lines)], [0, *accumulate(paragraphs)]

    def _paragraphs_in_view(self) -> range:
        """Lines and paragraphs are laid out apart, so these are the ones that lie as far through the text."""
        lines, paragraphs = self._letters_before
        end, count = self._turn_to(self._top), len(self._all_paragraphs)
        start, stop = (lines[at] * paragraphs[-1] / max(lines[-1], 1) for at in (self._top, end))
        first = bisect_right(paragraphs, start) - 1 if self._top else 0
        return range(min(first, count), count if end >= self._count else bisect_left(paragraphs, stop))

    def _moves(self) -> dict[str, int]:
        """The line that each key brings to the top."""
        top, count = self._top, self._count
        last = count - self._rows(range(count - 1, -1, -1))
        onward = top + self._rows(range(top, count))
        if onward >= count:
            onward = top
        elif not (self._is_plain or self._session.is_lean):  # a full last page looks better, but costs more
            onward = min(onward, last)
        back = top - self._rows(range(top - 1, -1, -1))
        moves = {" ": onward, keys.ENTER: onward, keys.PAGE_DOWN: onward, keys.PAGE_UP: back, "b": back}
        if not self._is_plain:
            moves |= {keys.DOWN: top + (top < last), keys.UP: max(top - 1, 0), keys.HOME: 0, keys.END: last}
        return moves

    def _rows(self, numbers: range) -> int:
        """How many of these lines make a page. A lean page is full when it has spent its bytes."""
        if self._is_plain:
            return self._plain_rows(numbers[:_PLAIN_ROWS])
        numbers = numbers[: self.art["body"].height]
        if not self._session.is_lean:
            return len(numbers)
        lines, encoding = self._coloured_lines, self._session.terminal.encoding
        spent = accumulate(_cost(tuple(lines[number]), encoding) for number in numbers)
        return max(sum(total <= _LEAN_PAGE_BYTES for total in spent), min(len(numbers), 1))

    def _plain_rows(self, numbers: range) -> int:
        """A page stops between paragraphs, unless that would leave it less than half full."""
        edge = numbers.start + (numbers.step < 0)
        counts = range(len(numbers), _PLAIN_ROWS // 2, -1)
        return next((count for count in counts if edge + count * numbers.step in self._paragraph_edges), len(numbers))


@lru_cache(maxsize=512)
def _cost(line: Text, encoding: Encoding) -> int:
    """About the bytes that it takes to paint a line."""
    row, painter = Frame(WIDTH, 1), Painter(encoding)
    painter.paint(row.copy())
    row.write(Place(0, 0, WIDTH), line)
    return len(painter.paint(row)) + _BYTES_BETWEEN_LINES


async def page_through(
    session: Display, heading: str, lines: Sequence[Text], paragraphs: Sequence[str], art: str = "page"
) -> None:
    """Space pages on, and leaves at the end."""
    await Pager(session, heading, lines, paragraphs, art).read()
