"""Imports what a caller will want next, while they are looking at the title."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

# In the order that they are needed, and in small pieces, since a key has to wait for the piece in hand.
_MODULES = (
    "door.games.lobby",
    "door.ui.rooms.lobby",
    "door.ui.table.scene",
    "door.ui.table.sitting",
    "door.ui.rooms.solo",
)
_PAUSE_SECONDS = 0.01  # for the title to be sent, and for a key to be heard


@contextmanager
def preloading() -> Iterator[None]:
    """A caller who has typed ahead leaves before it begins."""
    task = asyncio.create_task(_preload())
    try:
        yield
    finally:
        task.cancel()


async def _preload() -> None:
    for module in _MODULES:
        await asyncio.sleep(_PAUSE_SECONDS)
        import_module(module)
