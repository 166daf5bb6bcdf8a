"""Keeps a call's room up to date, for `bjack who`."""

import asyncio
from contextlib import suppress

from door.errors import Refusal
from door.games.upkeep import calls
from door.store.client import DatabaseClient

_SETTLED_SECONDS = 1


class Whereabouts:
    """A room is stored only once the caller has stayed in it, so that no key waits for the write."""

    def __init__(self, database: DatabaseClient, call: int) -> None:
        self._database, self._call = database, call
        self._stored = calls.LOBBY
        self._storing: asyncio.Task[None] | None = None

    def note(self, room: str) -> None:
        self.close()
        if room != self._stored:
            self._storing = asyncio.create_task(self._store(room))

    def close(self) -> None:
        if self._storing:
            self._storing.cancel()
            self._storing = None

    async def _store(self, room: str) -> None:
        await asyncio.sleep(_SETTLED_SECONDS)
        self._stored = room
        with suppress(Refusal):  # the call's own next move reports it
            await self._database.write(calls.note_room, self._call, room)
