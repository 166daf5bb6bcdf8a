"""Lets the coach think while the table goes on taking keys."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Generic, TypeVar

from door.ui.session.session import Session

T = TypeVar("T")
_GRACE_SECONDS = 0.25  # an answer as quick as this is shown with no word about waiting


class PendingAnswer(Generic[T]):
    """One question at a time: a new one replaces the last. Its answer wakes the session, as news."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._task: asyncio.Task[T] | None = None

    @property
    def is_under_way(self) -> bool:
        return self._task is not None and not self._task.done()

    def start(self, work: Coroutine[Any, Any, T]) -> None:
        self.drop()
        self._task = asyncio.create_task(work)
        self._task.add_done_callback(self._announce)

    def drop(self) -> None:
        task, self._task = self._task, None
        if task:
            task.cancel()

    async def wait_a_moment(self) -> None:
        """Any key ends the wait, and stays to be read."""
        terminal, deadline = self._session.terminal, self._session.now() + _GRACE_SECONDS
        while self.is_under_way and not terminal.has_keys and self._session.now() < deadline:
            await terminal.wait_until(deadline)

    def collect(self) -> T | None:
        """The answer, once, if it has come."""
        if self._task is None or self.is_under_way:
            return None
        task, self._task = self._task, None
        return task.result()

    def _announce(self, task: "asyncio.Task[T]") -> None:
        if task is self._task:
            self._session.has_news = True
            self._session.terminal.wake()
