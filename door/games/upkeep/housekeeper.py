"""The upkeep that goes on beside a process's calls: starting the day's slow work, and clearing away what is old."""

import asyncio
import subprocess
import time
from datetime import date

from door.errors import Refusal, cause
from door.games.season import pacesetters
from door.games.upkeep import purging
from door.home.folder import Home
from door.home.log import log
from door.home.settings import Settings
from door.store import backups
from door.store.client import DatabaseClient
from door.worker.detached import start_detached

_BETWEEN_BATCHES = 0.25
_RETRY_SECONDS = 600


class Housekeeper:
    def __init__(self, home: Home, database: DatabaseClient) -> None:
        self._home, self._database = home, database
        self._tidying: asyncio.Task[None] | None = None
        self._nightwork: subprocess.Popen[bytes] | None = None
        self._day_begun = ""
        self._next_try = 0.0  # for the regulars

    def tidy(self, settings: Settings) -> None:
        if self._nightwork and self._nightwork.poll() is not None:
            self._nightwork = None
        if (today := date.fromtimestamp(time.time()).isoformat()) != self._day_begun and not self._nightwork:
            self._day_begun = today
            if settings.daily_backups and not backups.has_daily(self._home, today):
                self._start_nightwork(today)
        if self._tidying is None or self._tidying.done():
            self._tidying = asyncio.create_task(self._tidy_database(today))

    def close(self) -> None:
        """The slow work goes on by itself, since a BBS keeps its caller waiting until the door ends."""
        if self._tidying:
            self._tidying.cancel()

    def _start_nightwork(self, today: str) -> None:
        try:
            self._nightwork = start_detached("door.games.upkeep.nightwork", self._home.path, today)
        except OSError as error:
            log.error("the daily backup and the regulars' play could not be started: %s", cause(error))

    async def _tidy_database(self, today: str) -> None:
        try:
            while await self._database.write(purging.forget_old):
                await asyncio.sleep(_BETWEEN_BATCHES)
            if time.monotonic() >= self._next_try:
                self._next_try = time.monotonic() + _RETRY_SECONDS
                unplayed = await self._database.read(pacesetters.unplayed_days)
                if unplayed and not self._nightwork:
                    self._start_nightwork(today)
        except Refusal as error:
            log.error("upkeep: %s", error)
