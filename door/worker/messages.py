"""What passes between a worker and its parent."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol


class WorkerDied(Exception):
    """The process ended before it answered."""


class WorkerLate(Exception):
    """A request's deadline passed with no answer. The process may be only busy."""


class Answer(NamedTuple):
    result: Any = None
    error: Exception | None = None

    def unwrap(self) -> Any:
        if self.error:
            raise self.error
        return self.result


Reply = Callable[[Answer], None]


class Job(NamedTuple):
    request: Any
    reply: Reply


class Handler(Protocol):
    """What a worker does with its requests."""

    def submit(self, jobs: list[Job]) -> None:
        """These have arrived together. Call each one's `reply` once: now, or later and from any thread."""

    def close(self) -> None: ...


class Calculator:
    """The simplest handler: each request is a function of no arguments."""

    def submit(self, jobs: list[Job]) -> None:
        for request, reply in jobs:
            try:
                answer = Answer(request())
            except Exception as error:
                answer = Answer(error=error)
            reply(answer)

    def close(self) -> None:
        """It holds nothing open."""
