"""A progress bar, for work that keeps a caller waiting."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from door.term.cells import DARK_GREY, WHITE, YELLOW, Span
from door.ui.describe.choices import QUIT
from door.ui.describe.documents import Block, Document, Figure, Gap, Paragraph, Spoken
from door.ui.describe.phone import PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import Page, PageHost

T = TypeVar("T")
_WORKING = "Working out the odds, once for these rules."
_PATIENCE_SECONDS = 0.7  # a shorter wait is not worth a screen
_BAR_MARGIN, _BAR_WIDTH = 12, 50
_PHONE_BAR_WIDTH = 36


class Progress(Page):
    """Shows itself only if the work turns out to be slow."""

    def __init__(self, session: PageHost, heading: str) -> None:
        super().__init__(session, Document(heading, [Spoken(_WORKING)]))
        self._share_done = 0.0

    async def await_or_quit(self, work: Coroutine[Any, Any, T]) -> T | None:
        """The work's result, or None if the caller gives up waiting. The keys that work everywhere still do."""
        task = asyncio.create_task(work)
        session = self._session
        is_typed_ahead = False
        try:
            await asyncio.wait([task], timeout=_PATIENCE_SECONDS)
            with session.showing(self):
                while not task.done():
                    if is_typed_ahead:  # those keys are for the screen that comes next, even `.` and `M`
                        session.paint()
                        await session.terminal.wait_until(session.now() + 0.05)
                    elif choice := await session.ask(Prompt(any_key=True), session.now() + 0.1):
                        if choice == QUIT:
                            return None
                        session.terminal.keys.appendleft(choice.key)
                        is_typed_ahead = True
            return task.result()
        finally:
            task.cancel()

    def for_phone(self) -> PhoneView:
        return PhoneView(parts=[Gap(), Paragraph(_WORKING, WHITE, align="^"), Figure([self._bar(_PHONE_BAR_WIDTH)])])

    def _bar(self, width: int) -> list[Span]:
        full = int(width * self._share_done)
        return [Span("█" * full, YELLOW), Span("░" * (width - full), DARK_GREY)]

    def advance(self, done: int, count: int) -> None:
        self._share_done = done / count
        bar = [Span(" " * _BAR_MARGIN), *self._bar(_BAR_WIDTH)]
        blocks: list[Block] = [Gap(7), Paragraph(_WORKING, WHITE, align="^"), Gap(), Figure([bar])]
        self.document = self.document._replace(blocks=blocks)
