"""What passes between a worker and its parent."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol


class WorkerDied(Exception):
    """The process ended before it answered."""


class Answer(NamedTuple):
    result: Any = None
    error: Exception | None = None

    def unwrap(self) -> Any:
        if self.error:
            raise self.error
        return self.result


Reply = Callable[[Answer], None]


class Handler(Protocol):
    """What a worker does with its requests."""

    def submit(self, request: Any, reply: Reply) -> None:
        """Call `reply` once: now, or later and from any thread."""

    def close(self) -> None: ...


class Calculator:
    """The simplest handler: each request is a function of no arguments."""

    def submit(self, request: Callable[[], object], reply: Reply) -> None:
        reply(Answer(request()))

    def close(self) -> None:
        """It holds nothing open."""
