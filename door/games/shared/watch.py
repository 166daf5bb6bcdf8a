"""Tells callers when a table that they share changes. One poll serves a whole process, and only while it is needed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from door.games.shared import actions
from door.store.client import DatabaseClient
from door.store.faults import DatabaseFault

_POLL_SECONDS = 0.04


class TableWatch:
    def __init__(self, database: DatabaseClient) -> None:
        self._database = database
        self._watchers: dict[asyncio.Event, int] = {}
        self._poller: asyncio.Task[None] | None = None

    @contextmanager
    def watching(self, table: int) -> Iterator[asyncio.Event]:
        """An event that is set whenever the table may have changed."""
        changed = asyncio.Event()
        self._watchers[changed] = table
        self._poller = self._poller or asyncio.create_task(self._poll())
        try:
            yield changed
        finally:
            del self._watchers[changed]
            if not self._watchers and self._poller:
                self._poller.cancel()
                self._poller = None

    async def _poll(self) -> None:
        seen: dict[int, int] = {}
        while True:
            try:
                counts = await self._database.read(actions.change_counts, list(set(self._watchers.values())))
            except DatabaseFault:
                counts = {}  # each watcher then looks for itself, and meets the fault in its own call
            for changed, table in self._watchers.items():
                if counts.get(table, -1) != seen.get(table):
                    changed.set()
            seen = counts
            await asyncio.sleep(_POLL_SECONDS)
