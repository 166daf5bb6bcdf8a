"""Questions to a terminal, whose answers are of use however late they come."""

from collections.abc import Callable

from door.term import probe
from door.term.keys import Reply

_MAX_REPLIES = 8

OnLateAnswer = Callable[[list[Reply]], None]


class Question:
    """Every question ends by asking where the cursor is, so its answer is whole after so many positions."""

    def __init__(self, positions: int) -> None:
        self.replies: list[Reply] = []
        self.on_late_answer: OnLateAnswer | None = None  # set once nobody is waiting
        self._positions = positions

    @property
    def is_answered(self) -> bool:
        return len(probe.positions(self.replies)) >= self._positions

    def take(self, reply: Reply) -> None:
        if self.is_answered or len(self.replies) >= _MAX_REPLIES:
            return
        self.replies.append(reply)
        if self.is_answered and self.on_late_answer:
            self.on_late_answer(self.replies)
