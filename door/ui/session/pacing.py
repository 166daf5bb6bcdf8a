"""Keeps a crowd that is signing in from holding up the callers who are playing."""

import asyncio


class SignInQueue:
    """Lets one through for each turn of the event loop, in the order that they came.

    A player's key takes several turns to answer. Without this, each turn could draw every waiting sign-in screen.
    """

    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    async def wait_turn(self) -> None:
        async with self._queue:
            await asyncio.sleep(0)
