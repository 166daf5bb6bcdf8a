"""The upkeep that goes on beside a process's calls: the day's backup, and clearing away what is old."""

import asyncio
import subprocess
import sys
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

from door.errors import Refusal, cause
from door.games.upkeep import purging
from door.home.folder import Home
from door.home.log import log
from door.home.settings import Settings
from door.store import backups
from door.store.client import DatabaseClient

_BETWEEN_BATCHES = 0.25
_BACKUP_GRACE_SECONDS = 2.0  # after that it goes on by itself


class Housekeeper:
    def __init__(self, home: Home, database: DatabaseClient) -> None:
        self._home, self._database = home, database
        self._purging: asyncio.Task[None] | None = None
        self._backing_up: subprocess.Popen[bytes] | None = None
        self._day_begun = ""

    def tidy(self, settings: Settings) -> None:
        if self._backing_up and self._backing_up.poll() is not None:
            self._backing_up = None
        if (today := date.fromtimestamp(time.time()).isoformat()) != self._day_begun and not self._backing_up:
            self._day_begun = today
            if settings.daily_backups and not backups.has_daily(self._home, today):
                self._start_backup(today, settings)
        if self._purging is None or self._purging.done():
            self._purging = asyncio.create_task(self._purge())

    async def close(self) -> None:
        if self._purging:
            self._purging.cancel()
        if self._backing_up:
            with suppress(subprocess.TimeoutExpired):
                await asyncio.to_thread(self._backing_up.wait, _BACKUP_GRACE_SECONDS)

    def _start_backup(self, today: str, settings: Settings) -> None:
        module = "door.games.upkeep.dailybackup"
        try:
            self._backing_up = subprocess.Popen(
                [sys.executable, "-m", module, self._home.path, today, str(settings.log_kilobytes)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=Path(__file__).parents[3],  # never the BBS's folder, where `door` may be something else
                start_new_session=True,  # so that the caller's hang-up does not end it
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            log.error("the daily backup could not be started: %s", cause(error))

    async def _purge(self) -> None:
        try:
            while await self._database.write(purging.forget_old):
                await asyncio.sleep(_BETWEEN_BATCHES)
        except Refusal as error:
            log.error("upkeep: %s", error)
