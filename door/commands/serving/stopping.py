"""Stopping the server within seconds, whatever it is stuck on."""

import asyncio
import os
import queue
import signal
import threading
import time

from door.home.log import log
from door.worker.process import WorkerProcess

_WORKER_SECONDS = 8  # for the database to record the end of every call
_LAST_RESORT_SECONDS = 12
_LOGGING_SECONDS = 1


class Stopper:
    """Sets `asked` on SIGTERM, on SIGINT, or when the database's process ends.

    Every move is already on the disk, so nothing is lost by ending a process that will not finish.
    """

    def __init__(self, worker: WorkerProcess) -> None:
        self.asked = asyncio.Event()
        self.has_lost_worker = False  # before anybody had asked
        self._worker = worker
        self._loop = asyncio.get_running_loop()
        self._alarms: queue.SimpleQueue[None] = queue.SimpleQueue()  # the one kind that a signal handler may use
        threading.Thread(target=self._exit_if_stuck, name="last resort", daemon=True).start()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._on_signal)
        worker.gone.add_done_callback(self._on_worker_gone)

    def _on_signal(self, *_: object) -> None:
        self._alarms.put(None)  # first, since the event loop may be what is stuck
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._stop)

    def _on_worker_gone(self, _: object) -> None:
        self.has_lost_worker = not self.asked.is_set()
        self._alarms.put(None)
        self.asked.set()

    def _stop(self) -> None:
        self.asked.set()
        self._worker.end_within(_WORKER_SECONDS)

    def _exit_if_stuck(self) -> None:
        self._alarms.get()
        time.sleep(_LAST_RESORT_SECONDS)
        words = f"the server was still stuck {_LAST_RESORT_SECONDS} seconds after it began to stop; nothing is lost"
        logging = threading.Thread(target=log.error, args=(words,), daemon=True)  # the log's disk may be what hangs
        logging.start()
        logging.join(_LOGGING_SECONDS)
        os._exit(1)
