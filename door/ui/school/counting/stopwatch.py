"""Times a student's thinking, and nothing else."""

from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt

_SLOWEST_PAINT_SECONDS = 12


class Stopwatch:
    """It runs from when a question has reached the caller's screen until the answer comes back.

    The terminal's word that it has drawn the question takes the same way back as the answer, so the line's speed
    and lag drop out. A key that comes before that word was pressed unseen, and is dropped.
    """

    def __init__(self, session: Session) -> None:
        self.seconds = 0.0
        self._session, self._started, self._terminal_answers = session, 0.0, True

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
