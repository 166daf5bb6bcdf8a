"""A league's hub on the web port: it knows members by their credentials, and has a worker answer them one at a time."""

import asyncio
import os
from collections import Counter
from functools import partial
from http import HTTPStatus

from door.errors import Refusal
from door.games.league.link.credentials import Sender, proved_sender
from door.games.league.link.hub import answer_member
from door.games.league.wire.keys import LeagueKeys, keys_path, load_keys
from door.games.league.wire.packets import MAX_PACKET, seal_removal
from door.home.log import log
from door.line.server.web.uploads import UploadHandler
from door.ui.scoreboards import bulletins
from door.ui.session.services import Services
from door.worker.messages import WorkerDied
from door.worker.pool import WorkerPool

_MOST_WAITING = 2  # for each board: its own sync, and its sysop's
_BULLETIN_SECONDS = 60  # the members that sync within this share one writing


class HubPort:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._pool = WorkerPool()
        self._waiting = Counter[str]()
        self._keys: LeagueKeys | None = None
        self._keys_version: tuple[int, ...] = ()
        self._complaint = ""
        self._bulletin_timer: asyncio.TimerHandle | None = None

    def check(self, credentials: str, length: int) -> UploadHandler | None:
        keys = self._present_keys()
        if keys is None or not keys.is_hub or length > MAX_PACKET:
            return None
        if sender := proved_sender(credentials, length, keys):
            return partial(self._answer, keys, sender)
        return None

    async def close(self) -> None:
        await self._pool.close()
        if self._bulletin_timer:
            self._bulletin_timer.cancel()
            self._publish()

    def _present_keys(self) -> LeagueKeys | None:
        """The file is read only when it has changed, so a stranger costs one look at it."""
        try:
            file = os.stat(keys_path(self._services.home))
        except OSError:
            return None
        version = (file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns)
        if version != self._keys_version:
            self._keys_version = version
            self._keys = None
            try:
                self._keys = load_keys(self._services.home)
            except Refusal as refusal:
                log.error("league: %s", refusal)
        return self._keys

    async def _answer(self, keys: LeagueKeys, sender: Sender, body: bytes) -> tuple[HTTPStatus, bytes]:
        if not sender.has_sent(body):
            return HTTPStatus.UNPROCESSABLE_ENTITY, b"it was altered on the way"
        if sender.is_removed:
            return HTTPStatus.GONE, seal_removal(keys, sender.tag)
        if self._waiting[sender.tag] >= _MOST_WAITING:
            return HTTPStatus.TOO_MANY_REQUESTS, b""
        work = partial(answer_member, self._services.home, self._services.settings, sender.tag, body)
        self._waiting[sender.tag] += 1
        try:
            answer: tuple[HTTPStatus, bytes] = await self._pool.ask(work, is_long=True)
        except (Refusal, OSError, WorkerDied, RuntimeError) as error:  # the last is a bug, with its traceback
            if str(error) != self._complaint:
                self._complaint = str(error)
                log.error("league: %s could not be answered: %s", sender.tag, error)
            return HTTPStatus.SERVICE_UNAVAILABLE, b""
        finally:
            self._waiting[sender.tag] -= 1
        self._complaint = ""
        if self._bulletin_timer is None:
            self._bulletin_timer = asyncio.get_running_loop().call_later(_BULLETIN_SECONDS, self._publish)
        return answer

    def _publish(self) -> None:
        self._bulletin_timer = None
        self._services.publish_soon(bulletins.publish)
