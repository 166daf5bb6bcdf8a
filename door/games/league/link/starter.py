"""A door's, a console's or a server's part in a member's sync: it says that one is owed, and waits for nothing."""

import subprocess

from door.errors import Refusal, cause
from door.games.league.link import pacing
from door.home.folder import Home
from door.home.log import log
from door.store import locks
from door.worker.detached import start_detached


class SyncStarter:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._process: subprocess.Popen[bytes] | None = None
        self._complaint = ""

    def ask(self) -> None:
        try:
            self._start()
        except Refusal as refusal:
            self._complain(str(refusal))
        except OSError as error:
            self._complain(cause(error))

    def _start(self) -> None:
        home = self._home
        is_ours_running = self._process is not None and self._process.poll() is None
        if is_ours_running and pacing.due_path(home).exists():
            return
        if not pacing.links_directly(home):
            return
        pacing.mark_due(home)  # first, since the lock's holder looks for this once more after letting go
        if not locks.is_held(pacing.lock_path(home)):
            self._process = start_detached("door.commands.leagues.background", home.path)

    def _complain(self, words: str) -> None:
        if words != self._complaint:
            self._complaint = words
            log.error("league: a sync could not be started: %s", words)
