"""What the sysop's tools share."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from door.errors import Refusal, printable
from door.games.upkeep import opening, routine, terms
from door.home.folder import Home
from door.home.log import start_log
from door.home.settings import Settings, load_settings
from door.store.database import Database
from door.store.faults import Locked
from door.store.transaction import Transaction

_CATCH_UP_SECONDS = 0.5


@contextmanager
def open_database(home: Home, settings: Settings | None = None) -> Iterator[Database]:
    """Names the folder, since a forgotten --home is the usual surprise, and never starts an empty database."""
    print(f"Game folder: {home.path}", file=sys.stderr)
    settings = settings or load_settings(home)
    if home.database.exists():  # opening it may upgrade it, which belongs in the log
        start_log(home, settings.log_kilobytes)
    with closing(opening.open_database(home, settings)) as database:
        yield database


def own_settings(home: Home) -> Settings | None:
    """None if they are wrong. Callers may still be on then, and the sysop must be able to see and reach them."""
    try:
        return load_settings(home)
    except Refusal as refusal:
        print(f"Warning: {printable(str(refusal))}", file=sys.stderr)
        return None


@contextmanager
def writing_up_to_date(database: Database, deadline: float | None = None) -> Iterator[Transaction]:
    """A transaction that starts by doing whatever is overdue."""
    with database.writing(deadline) as tx:
        terms.note(tx)
        routine.turn_day(tx)
        routine.catch_up(tx)
        yield tx


@contextmanager
def reading_up_to_date(database: Database) -> Iterator[Transaction]:
    """A report does not wait for a stuck writer: it then shows things as they stand."""
    with suppress(Locked), writing_up_to_date(database, time.monotonic() + _CATCH_UP_SECONDS):
        pass
    with database.reading() as tx:
        yield tx


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def confirm(question: str, already: bool) -> None:
    if already:
        return
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Refusal("nothing was changed; answer y, or give --yes")
