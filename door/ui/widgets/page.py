"""Text in a frame: a page, a pager for long text, and a progress bar."""

import asyncio
import re
from collections.abc import Coroutine, Sequence
from typing import Any, TypeVar

from door.term import keys
from door.term.art import Art
from door.term.cells import DARK_GREY, GREY, WHITE, YELLOW, Frame, Span, Text
from door.term.terminal import PLAIN_WIDTH, wrapped
from door.ui.widgets.prompt import HELP_AND_QUIT, Prompt
from door.ui.widgets.screen import Display, Screen

T = TypeVar("T")
_WORKING = "Working out the odds, once for these rules."
_PLAIN_ROWS = 19
_PATIENCE_SECONDS = 0.7  # a shorter wait is not worth a screen


def framed(art: Art, heading: str, lines: Sequence[Text]) -> Frame:
    frame = art.picture.copy()
    frame.write(art["heading"], [Span(heading.upper(), YELLOW)], "^")
    frame.write_lines(art["body"], lines)
    return frame


class Page(Screen):
    def __init__(
        self,
        session: Display,
        heading: str,
        lines: Sequence[Text] = (),
        paragraphs: Sequence[str] = (),
        art: str = "page",
    ) -> None:
        self.heading, self.lines, self.paragraphs = heading, lines, paragraphs
        self.art = session.gallery[art]
        self.note = ""

    def draw(self) -> Frame:
        return framed(self.art, self.heading, self.lines)

    def tell(self) -> list[str]:
        return [self.heading.upper(), *self.paragraphs]

    def status(self) -> Text:
        return [Span(self.note, GREY)]


def as_plain_lines(paragraphs: Sequence[str]) -> list[str]:
    """Paragraphs wrapped for a plain screen, in linear time. Those that already fit cost almost nothing."""
    lines = []
    for paragraph in paragraphs:
        if len(paragraph) <= PLAIN_WIDTH:
            lines.append(paragraph)
        else:  # textwrap copies the rest of a long word for each line that it takes from it, so cut those first
            lines += wrapped(re.sub(rf"\S{{{PLAIN_WIDTH}}}(?=\S)", r"\g<0> ", paragraph))
    return lines


async def page_through(
    session: Display, heading: str, lines: Sequence[Text], paragraphs: Sequence[str], art: str = "page"
) -> None:
    """Space pages on, and leaves at the end."""
    page, top, plain = Page(session, heading, art=art), 0, session.terminal.plain
    plain_lines = as_plain_lines(paragraphs) if plain else []
    rows, count = (_PLAIN_ROWS, len(plain_lines)) if plain else (page.art["body"].height, len(lines))
    last = max(count - 1, 0) // rows * rows if plain else max(count - rows, 0)
    steps = {" ": rows, keys.ENTER: rows, keys.PAGE_DOWN: rows, keys.PAGE_UP: -rows, "b": -rows}
    if not plain:
        steps |= {keys.DOWN: 1, keys.UP: -1, keys.HOME: -count, keys.END: count}
    corner = HELP_AND_QUIT[session.help_is_open :]
    with session.showing(page):
        while True:
            page.lines, page.paragraphs = lines[top : top + rows], plain_lines[top : top + rows]
            page.note = f"Lines {top + 1}-{min(top + rows, count)} of {count}" if last else ""
            choices = ("[Space] More" if top < last else "[Space] Done", *["[B]ack"] * bool(top))
            key = await session.choose(Prompt(choices, corner=corner, unlisted=tuple(steps)))
            if key == "q" or (key in (" ", keys.ENTER) and top == last):
                return
            top = min(max(top + steps[key], 0), last)
            session.retell()


class Progress(Page):
    """Shows itself only if the work turns out to be slow."""

    def __init__(self, session: Display, heading: str) -> None:
        super().__init__(session, heading, paragraphs=[_WORKING])
        self._session = session

    async def await_or_quit(self, work: Coroutine[Any, Any, T]) -> T | None:
        """The work's result, or None if the caller gives up waiting. The keys that work everywhere still do."""
        task = asyncio.create_task(work)
        typed_ahead: list[str] = []  # for the screen that comes next
        try:
            await asyncio.wait([task], timeout=_PATIENCE_SECONDS)
            with self._session.showing(self):
                while not task.done():
                    key = await self._session.key(Prompt(any_key=True), self._session.now() + 0.1)
                    if key == "q" and not typed_ahead:
                        return None
                    typed_ahead += [key] if key else []
            return task.result()
        finally:
            self._session.terminal.keys.extendleft(reversed(typed_ahead))
            task.cancel()

    def advance(self, done: int, count: int) -> None:
        full = 50 * done // count
        bar = [Span(" " * 12), Span("█" * full, YELLOW), Span("░" * (50 - full), DARK_GREY)]
        self.lines = [*[[]] * 7, [Span(_WORKING.center(74), WHITE)], [], bar]
