"""Times a caller's thinking, and nothing else."""

from typing import Protocol

from door.term.terminal import Terminal
from door.ui.describe.prompt import Prompt

_SLOWEST_PAINT_SECONDS = 12


class Timed(Protocol):
    """What a stopwatch needs of the session that it times."""

    terminal: Terminal

    def now(self) -> float: ...

    def present(self, prompt: Prompt) -> None: ...

    def drop_typed_ahead(self, stop_at: str = "") -> None: ...


class Stopwatch:
    """It runs from when a question has reached the caller's screen until the answer comes back.

    The terminal's word that it has drawn the question takes the same way back as the answer, so the line's speed
    and lag drop out. A key that comes before that word was pressed unseen, and is dropped.
    """

    def __init__(self, session: Timed) -> None:
        self.seconds = 0.0
        self._session = session
        self._started = 0.0
        self._terminal_answers = True

    @property
    def includes_listening(self) -> bool:
        """Plain text is often read aloud, and the time that this takes cannot be left out."""
        return self._session.terminal.plain

    async def start(self, prompt: Prompt) -> None:
        session = self._session
        session.drop_typed_ahead(stop_at="q")
        session.present(prompt)
        if self._terminal_answers:
            self._terminal_answers = await session.terminal.wait_until_drawn(_SLOWEST_PAINT_SECONDS)
        session.drop_typed_ahead(stop_at="q")
        self._started = session.now()

    def stop(self) -> None:
        self.seconds += self._session.now() - self._started
