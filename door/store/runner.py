"""Runs the transactions of a process that takes calls.

A request runs at once if it can. One that must wait, for the write lock or for the database to open, goes
to a second thread, so that reads and the event loop never queue behind it.
"""

import queue
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

from door.home.settings import Settings
from door.store.database import Database, usual_deadline
from door.store.faults import Locked
from door.store.processes import Process
from door.store.transaction import Transaction
from door.worker.messages import Answer, Reply

_WITHOUT_WAITING = -1.0  # a deadline that has always passed


class Request(NamedTuple):
    action: Callable[..., Any]  # a module's function, so that it can be sent to another process
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    writes: bool
    deadline: float  # a time.monotonic(), which all processes share; set when the request is made
    settings: Settings | None = None  # for this transaction and, if it commits, for all later ones


class TransactionRunner:
    """Opens the database on first use, and again after a failure to open it."""

    def __init__(
        self,
        process: Process,
        open_database: Callable[[float], Database],
        before_write: Callable[[Transaction], object],
    ) -> None:
        self._process, self._open_database, self._before_write = process, open_database, before_write
        self._database: Database | None = None
        self._waiting: queue.Queue[tuple[Request, Reply]] = queue.Queue()
        # A daemon, so that a door whose caller has gone need not wait for a locked database.
        threading.Thread(target=self._run_waiting, name="database", daemon=True).start()

    def submit(self, request: Request, reply: Reply) -> None:
        if answer := self.run_at_once(request):
            reply(answer)
        else:
            self.enqueue(request, reply)

    def run_at_once(self, request: Request) -> Answer | None:
        """None if it would have to wait."""
        if not self._database or (request.writes and self._waiting.unfinished_tasks):  # writes keep their order
            return None
        answer = self._run(request, _WITHOUT_WAITING)
        return None if request.writes and isinstance(answer.error, Locked) else answer

    def enqueue(self, request: Request, reply: Reply) -> None:
        self._waiting.put((request, reply))

    def close(self) -> None:
        self._process.stop()
        if self._database:
            self._database.close()

    def _run_waiting(self) -> None:
        while True:
            request, reply = self._waiting.get()
            answer = self._run(request, request.deadline)
            self._waiting.task_done()
            reply(answer)

    def _run(self, request: Request, deadline: float) -> Answer:
        try:
            if self._database is None:
                self._database = self._open_database(deadline)
                if self._database.was_upgraded:  # which may have taken all the time
                    deadline = usual_deadline()
            with self._database.writing(deadline) if request.writes else self._database.reading() as tx:
                tx.settings = request.settings or tx.settings
                if request.writes:
                    self._before_write(tx)
                result = request.action(tx, *request.args, **request.kwargs)
            if request.settings:
                self._database.settings = request.settings
        except Exception as error:
            return Answer(error=error)
        return Answer(result)
