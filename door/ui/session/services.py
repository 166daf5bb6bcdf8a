"""What all the calls of one process share."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TYPE_CHECKING

from door.engine import Rules
from door.errors import Refusal
from door.games.upkeep import calls
from door.home.folder import Home
from door.home.log import log
from door.home.orders import OrderWatch
from door.home.settings import Settings
from door.players.signin.authenticator import Authenticator
from door.store.client import DatabaseClient
from door.store.processes import Process
from door.term.art import Gallery
from door.term.metronome import Metronome
from door.ui.session.pacing import SignInQueue

if TYPE_CHECKING:
    from door.games.league.link.starter import SyncStarter
    from door.games.shared.watch import TableWatch
    from door.games.upkeep.housekeeper import Housekeeper
    from door.odds.adviser import Adviser

_HOUSEKEEPING_SECONDS = 900
_LEAGUE_SECONDS = 60
_BULLETIN_SECONDS = 10  # their folder may be on a share that has stopped answering
_LEAGUE_KEYS = "league.keys"  # named here too, so that a board in no league loads nothing of leagues

BulletinWriter = Callable[["Services"], Awaitable[None]]


class Services:
    def __init__(self, home: Home, settings: Settings, database: DatabaseClient, process: Process) -> None:
        self.home = home
        self.settings = settings
        self.database = database
        self.process = process
        self.gallery = Gallery(home)
        self.orders = OrderWatch(home)
        self.metronome = Metronome()
        self._adviser: Adviser | None = None
        self.authenticator = Authenticator(database, settings.server)
        self.sign_in_queue = SignInQueue()
        # A door reads these when it wants them. A server has them all from the start: see `ui/sysopfiles.py`.
        self.help = b""
        self.voices: dict[str, dict[str, list[str]]] = {}
        self.profiles: dict[str, Rules | Refusal] = {}
        self.on_reload: set[Callable[[], None]] = set()
        self._housekeeper: Housekeeper | None = None
        self._publishing: asyncio.Task[None] | None = None
        self._league_upkeep: asyncio.Task[None] | None = None
        self._next_league_upkeep = 0.0
        self._bulletins_stale = False
        self._ended_calls: set[int] = set()

    @property
    def adviser(self) -> "Adviser":
        from door.odds.adviser import Adviser  # the odds load when they are used

        self._adviser = self._adviser or Adviser(self.home)
        return self._adviser

    @cached_property
    def watch(self) -> "TableWatch":
        from door.games.shared.watch import TableWatch  # the shared tables load when they are used

        return TableWatch(self.database)

    @cached_property
    def _sync_starter(self) -> "SyncStarter":
        from door.games.league.link.starter import SyncStarter  # leagues load when they are used

        return SyncStarter(self.home)

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.authenticator.use_limits(settings.server)

    async def tell_of_reload(self) -> None:
        for tell in list(self.on_reload):
            if tell in self.on_reload:
                tell()
                await asyncio.sleep(0)  # keys are answered between one call's repainting and the next

    def tidy(self) -> None:
        """Make the day's backup and forget what is past its time, while calls go on."""
        from door.games.upkeep.housekeeper import Housekeeper  # nothing is tidied before the title

        self._housekeeper = self._housekeeper or Housekeeper(self.home, self.database)
        self._housekeeper.tidy(self.settings)
        if not self._is_in_league():
            return
        self._sync_starter.ask()
        if time.monotonic() >= self._next_league_upkeep:
            self._next_league_upkeep = time.monotonic() + _LEAGUE_SECONDS
            self._league_upkeep = asyncio.create_task(self._keep_league())

    async def keep_house(self) -> None:
        """For a server, so that its days turn and are backed up whether or not anybody calls."""
        while True:
            await asyncio.sleep(_HOUSEKEEPING_SECONDS)
            self.tidy()

    async def end_call(self, call: int, database_is_up: bool, write_bulletins: BulletinWriter) -> None:
        """A call that the database cannot be told of now is noted on this process's mark, where every node sees it."""
        is_recorded = database_is_up and await self._record_end(call)
        if self._is_in_league():
            self._sync_starter.ask()
        if not is_recorded:
            self._ended_calls.add(call)
            self.process.note_ended_calls(self._ended_calls)
            return
        self.publish_soon(write_bulletins)

    def publish_soon(self, write_bulletins: BulletinWriter) -> None:
        self._bulletins_stale = True  # calls that end together share one writing
        if self._publishing is None or self._publishing.done():
            self._publishing = asyncio.create_task(self._publish(write_bulletins))

    async def close(self) -> None:
        if self._adviser:
            await self._adviser.close()
        if self._publishing:
            await asyncio.wait([self._publishing], timeout=_BULLETIN_SECONDS)
        if self._housekeeper:
            self._housekeeper.close()
        if self._league_upkeep:
            self._league_upkeep.cancel()
        await self.database.close()

    def _is_in_league(self) -> bool:
        return os.path.exists(self.home.path / _LEAGUE_KEYS)

    async def _keep_league(self) -> None:
        from door.games.league.link.following import keep_up  # leagues load when they are used

        try:
            await self.database.write(keep_up)
        except Refusal as error:
            log.error("league: %s", error)

    async def _record_end(self, call: int) -> bool:
        earlier = set(self._ended_calls)
        try:
            await self.database.write(calls.leave, call, *earlier)
        except Refusal as error:
            log.error("%s", error)
            return False
        if earlier:
            self._ended_calls -= earlier
            self.process.note_ended_calls(self._ended_calls)
        return True

    async def _publish(self, write_bulletins: BulletinWriter) -> None:
        while self._bulletins_stale:
            self._bulletins_stale = False
            try:
                await write_bulletins(self)
            except Refusal as error:
                log.error("bulletins: %s", error)
