"""What all the calls of one process share."""

import asyncio
from functools import cached_property
from typing import TYPE_CHECKING

from door.casino import calls, upkeep
from door.casino.cashier import Cashier
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import log
from door.home.settings import Settings
from door.term.art import Gallery

if TYPE_CHECKING:  # each is imported when first used, to keep a door's launch short
    from door.adviser.client import Adviser
    from door.casino.doorman import Doorman
    from door.casino.watch import TableWatch

_BETWEEN_BATCHES = 0.25


class House:
    def __init__(self, home: Home, settings: Settings, cashier: Cashier) -> None:
        self.home, self.settings, self.cashier = home, settings, cashier
        self.gallery = Gallery(home)
        self._tidying: asyncio.Task[None] | None = None
        self._publishing: asyncio.Task[None] | None = None
        self._bulletins_stale = False
        self._ended_calls: list[int] = []

    @cached_property
    def adviser(self) -> "Adviser":
        from door.adviser.client import Adviser

        return Adviser(self.home)

    @cached_property
    def doorman(self) -> "Doorman":
        from door.casino.doorman import Doorman

        return Doorman(self.cashier, self.settings.server)

    @cached_property
    def watch(self) -> "TableWatch":
        from door.casino.watch import TableWatch

        return TableWatch(self.cashier)

    def tidy(self) -> None:
        """Forget what is past its time, a little at a time, while calls go on."""
        if self._tidying is None or self._tidying.done():
            self._tidying = asyncio.create_task(self._tidy())

    async def end_call(self, call: int, bank_is_up: bool) -> None:
        """A call that the bank cannot be told of now is ended along with the next one."""
        self._ended_calls.append(call)
        if not bank_is_up:
            return
        ended, self._ended_calls = self._ended_calls, []
        try:
            await self.cashier.write(calls.leave, *ended)
        except Refusal as error:
            log.error("%s", error)
            self._ended_calls += ended
            return
        self._bulletins_stale = True  # calls that end together share one writing
        if self._publishing is None or self._publishing.done():
            self._publishing = asyncio.create_task(self._publish())

    async def close(self) -> None:
        if self._tidying:
            self._tidying.cancel()
        if "adviser" in self.__dict__:
            await self.adviser.close()
        if self._publishing:
            await self._publishing
        await self.cashier.close()

    async def _tidy(self) -> None:
        try:
            while await self.cashier.write(upkeep.forget_old):
                await asyncio.sleep(_BETWEEN_BATCHES)
        except Refusal as error:
            log.error("upkeep: %s", error)

    async def _publish(self) -> None:
        from door.screens import bulletins

        while self._bulletins_stale:
            self._bulletins_stale = False
            try:
                pages = await self.cashier.read(bulletins.gather)
                await asyncio.to_thread(
                    bulletins.write, pages, self.gallery, bulletins.folder(self.home, self.settings)
                )
            except Refusal as error:
                log.error("bulletins: %s", error)
