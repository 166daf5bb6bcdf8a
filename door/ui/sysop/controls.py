"""What the sysop can do, from a shell or from the office. Each returns what to tell them, or raises Refusal."""

import asyncio
import time
from contextlib import suppress
from typing import ParamSpec

from door.call import MAX_MESSAGE, plain_text, without_colours
from door.engine.words import counted
from door.errors import Refusal
from door.games import sysop
from door.home.folder import Home
from door.home.log import log
from door.home.orders import WALL_CHANGED, Order, post
from door.players.sysop import callers
from door.store.client import DatabaseClient
from door.store.processes import any_running
from door.ui.sysop.reports import local_time

P = ParamSpec("P")
AT_A_SHELL = "sysop"
PATIENCE_SECONDS = 8.0
MOST_GRANTED = 10**12
_RECHECK_SECONDS = 0.1


def message(typed: str) -> str:
    """What the sysop has to say to callers."""
    if not (text := plain_text(without_colours(typed))):
        raise Refusal("the message is blank")
    if len(text) > MAX_MESSAGE:
        raise Refusal(f"the message has {len(text):,} characters, and the limit is {MAX_MESSAGE}; nothing was sent")
    return text


def say(home: Home, text: str, by: str = AT_A_SHELL) -> None:
    """It needs no database, since the message may be about trouble with that."""
    if any_running(home):
        post(home, Order("say", text))
    log.info("%s: said %r", by, text)


def said_to(hearers: int) -> str:
    return f"Said to {counted(hearers, 'caller')}."


class Controls:
    def __init__(self, home: Home, database: DatabaseClient, by: str, may_end_rights: bool) -> None:
        """`by` is who the log says did it. `may_end_rights` allows a merge that takes the office from a player."""
        self.home = home
        self.database = database
        self.by = by
        self._may_end_rights = may_end_rights

    async def change(self, action: sysop.Changer[P], *args: P.args, **kwargs: P.kwargs) -> str:
        """Commit one of games/sysop.py's changes, log it, and have the calls that it concerns heed it."""
        change = await self.database.write(action, *args, **kwargs)
        log.info("%s: %s", self.by, change.for_log)
        for order in change.orders:
            if order != WALL_CHANGED:
                post(self.home, order)
            elif any_running(self.home):
                with suppress(OSError):  # the wall is right in any case, for whoever comes to it next
                    post(self.home, order)
        return change.words

    async def kick(self, player: int, why: str, may_do_upkeep: bool = True) -> str:
        name = await self.database.read(sysop.named, player)
        log.info("%s: kicked %r. %s", self.by, str(name), why)
        await self._end_calls(player, why, may_do_upkeep)
        return f"{name} is off."

    async def merge_question(self, player: int, into: int) -> str:
        await self.database.read(sysop.check_merge, player, into, self._may_end_rights)
        name = await self.database.read(sysop.named, player)
        first, second = await self._described(player), await self._described(into)
        return f"Add the chips and records of {first} to {second}, and remove {name}?"

    async def merge(self, player: int, into: int) -> str:
        await self.database.read(sysop.check_merge, player, into, self._may_end_rights)
        kept = await self.database.read(sysop.named, into)
        await self._end_calls(player, f"Your chips are moving to {kept}. Please call again.")
        return await self.change(sysop.merge, player, into, self._may_end_rights)

    async def _described(self, player: int) -> str:
        """Enough to tell the player from a stranger who has the name."""
        name = await self.database.read(sysop.named, player)
        one = await self.database.read(sysop.details, player)
        facts = [f"{one['chips']:,} chips", *(f"user {number}" for number in one["user_ids"])]
        return f"{name} [{', '.join(facts)}, joined {local_time(one['joined'])[:10]}]"

    async def _end_calls(self, player: int, why: str, may_do_upkeep: bool = True) -> None:
        """Whichever processes carry them. Waits until they have gone."""
        name = await self.database.read(sysop.named, player)
        calls = set(await self.database.read(callers.calls_of, player))
        if calls:
            post(self.home, Order("kick", why, tuple(calls)))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            if await self.database.read(callers.held_calls, player):
                await self.database.write(sysop.end_held_calls, player, may_do_upkeep)
            elif calls.isdisjoint(await self.database.read(callers.calls_of, player)):
                return
            await asyncio.sleep(_RECHECK_SECONDS)
        raise Refusal(
            f"{name} is still on, because the call's process is stopped or stuck; `bjack who --json` has its pid"
        )
