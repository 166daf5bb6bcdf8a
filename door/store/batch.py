"""Requests, and how several writes share one transaction and so one wait for the disk."""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from door.home.settings import Settings
from door.store.faults import DatabaseFault
from door.store.transaction import Transaction
from door.worker.messages import Answer


class Request(NamedTuple):
    action: Callable[..., Any]  # a module's function, so that it can be sent to another process
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    writes: bool
    deadline: float  # a time.monotonic(), which all processes share; set when the request is made
    settings: Settings | None = None  # for this transaction and, if it commits, for all later ones
    expires: bool = False  # its caller gives up soon after the deadline, so from then on it must not be committed
    runs_alone: bool = False  # in a transaction that no other request shares

    def has_expired(self) -> bool:
        return self.expires and time.monotonic() > self.deadline

    def run(self, tx: Transaction) -> Any:
        return self.action(tx, *self.args, **self.kwargs)


def not_answering(path: Path) -> DatabaseFault:
    return DatabaseFault(path, "is not answering", "if this goes on, see whether its disk is overloaded or failing")


def run_together(tx: Transaction, requests: list[Request]) -> list[Answer]:
    """Whatever fails or expires leaves no trace, and spoils no other. Commit before giving anybody an answer.

    A fault of SQLite's or the system's is raised, since it may have rolled back the whole transaction.
    """
    first, *others = requests
    tx.run("SAVEPOINT batch")
    while True:
        answers = [_run_one(tx, first, undo="ROLLBACK TO batch")]
        for request in others:
            tx.run("SAVEPOINT request")
            answers.append(_run_one(tx, request, undo="ROLLBACK TO request"))
            tx.run("RELEASE request")
        done = [request for request, answer in zip(requests, answers, strict=True) if answer.error is None]
        if not any(request.has_expired() for request in done):
            return answers
        tx.run("ROLLBACK TO batch")  # each time round, at least one more is left out


def _run_one(tx: Transaction, request: Request, undo: str) -> Answer:
    if request.has_expired():
        return Answer(error=not_answering(tx.home.database))
    try:
        return Answer(request.run(tx))
    except (OSError, sqlite3.Error):
        raise
    except Exception as error:
        tx.run(undo)
        return Answer(error=error)
