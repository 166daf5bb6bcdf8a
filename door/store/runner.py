"""Runs the transactions of a process that takes calls.

- Writes run in the order of their arrival, and those that are waiting together share one commit.
- Nobody is answered from inside a transaction, so nobody sees anything that is not on the disk.
- A request runs at once if it can. If it must wait, for the write lock or for the database to open, a second thread
  takes over the queue until it is empty, so that reads and the event loop never wait behind it.
"""

import threading
from collections import deque
from collections.abc import Callable

from door.store.batch import Request, not_answering, run_together
from door.store.database import Database, usual_deadline
from door.store.faults import Locked
from door.store.processes import Process
from door.store.transaction import Transaction
from door.worker.messages import Answer, Job

MOST_IN_A_COMMIT = 64  # the first of them waits for the last, and so do other processes
_WITHOUT_WAITING = -1.0  # a deadline that has always passed


class TransactionRunner:
    """Opens the database on first use, and again after a failure to open it."""

    def __init__(
        self,
        process: Process,
        open_database: Callable[[float], Database],
        before_write: Callable[[Transaction], object],
    ) -> None:
        """`before_write` runs once, first, in each transaction that writes."""
        self._process, self._open_database, self._before_write = process, open_database, before_write
        self._database: Database | None = None
        self._queue: deque[Job] = deque()
        self._thread_has_queue = threading.Event()
        self._handing_over = threading.Lock()
        # A daemon, so that a door whose caller has gone need not wait for a locked database.
        threading.Thread(target=self._run_waiting, name="database", daemon=True).start()

    def submit(self, jobs: list[Job]) -> None:
        """From one thread only. Reads go first, since they need not wait for the disk."""
        database = self._database
        queued = []
        for job in jobs:
            if database and not job.request.writes:
                job.reply(_read(database, job.request))
            else:
                queued.append(job)
        with self._handing_over:
            self._queue.extend(queued)
            if self._thread_has_queue.is_set():
                return
        if database:
            self._write_without_waiting(database)
        if self._queue:
            self._thread_has_queue.set()

    def close(self) -> None:
        self._process.stop()
        if self._database:
            self._database.close()

    def _write_without_waiting(self, database: Database) -> None:
        while self._queue:
            try:
                self._write_batch(database, _WITHOUT_WAITING)
            except Locked:
                return
            except Exception as error:
                self._queue.popleft().reply(Answer(error=error))

    def _run_waiting(self) -> None:
        while True:
            self._thread_has_queue.wait()
            try:
                self._run_first()
            except Exception as error:
                self._queue.popleft().reply(Answer(error=error))
            with self._handing_over:
                if not self._queue:
                    self._thread_has_queue.clear()

    def _run_first(self) -> None:
        """Raises only if the first job is still in the queue."""
        request: Request = self._queue[0].request
        deadline = request.deadline
        if self._database is None:
            database = self._open_database(deadline)
            database.connection.execute("PRAGMA temp_store = MEMORY")  # or a savepoint would need a temporary file
            self._database = database
            deadline = usual_deadline()  # an upgrade or a copy may have taken all the time
        if request.writes:
            self._write_batch(self._database, deadline)
        else:
            self._queue.popleft().reply(_read(self._database, request))

    def _write_batch(self, database: Database, deadline: float) -> None:
        """Raises only if no transaction could begin, and then leaves the queue as it was."""
        jobs: list[Job] = []
        has_run_requests = False
        try:
            with database.writing(deadline) as tx:
                jobs = self._take_batch()  # only now, so as to include those that came during the wait for the lock
                settings = jobs[0].request.settings
                tx.settings = settings or tx.settings
                self._before_write(tx)
                has_run_requests = True
                answers = run_together(tx, [job.request for job in jobs])
                if settings:
                    answers[0].unwrap()  # if they are refused, nothing that was done under them may stay
            if settings:
                database.settings = settings
        except Exception as error:
            if not jobs:
                raise
            if has_run_requests and len(jobs) > 1:
                self._retry_each_alone(jobs)
                return
            answers = [Answer(error=error)] * len(jobs)
        for job, answer in zip(jobs, answers, strict=True):
            job.reply(answer)

    def _take_batch(self) -> list[Job]:
        jobs = [self._queue.popleft()]
        if _may_share(jobs[0].request):
            while self._queue and len(jobs) < MOST_IN_A_COMMIT and _may_share(self._queue[0].request):
                jobs.append(self._queue.popleft())
        return jobs

    def _retry_each_alone(self, jobs: list[Job]) -> None:
        """The whole transaction was lost, as on a full disk, and perhaps only one of them was the cause."""
        for request, reply in reversed(jobs):
            self._queue.appendleft(Job(request._replace(runs_alone=True), reply))


def _may_share(request: Request) -> bool:
    return request.writes and not request.runs_alone and request.settings is None


def _read(database: Database, request: Request) -> Answer:
    if request.has_expired():
        return Answer(error=not_answering(database.home.database))
    try:
        with database.reading() as tx:
            return Answer(request.run(tx))
    except Exception as error:
        return Answer(error=error)
