"""What the sysop's tools share."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from door.casino import upkeep
from door.casino.bank import Bank, Books
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import start_log
from door.home.settings import Settings, load_settings


@contextmanager
def open_bank(home: Home, settings: Settings | None = None) -> Iterator[Bank]:
    """Names the folder, since a forgotten --home is the usual surprise, and never starts an empty bank."""
    print(f"Game folder: {home.path}", file=sys.stderr)
    settings = settings or load_settings(home)
    with closing(Bank(home, settings)) as bank:
        start_log(home, settings.log_kilobytes)
        yield bank


@contextmanager
def current_books(bank: Bank) -> Iterator[Books]:
    """A transaction that starts by doing whatever is overdue."""
    with bank.writing() as books:
        upkeep.turn_day(books)
        upkeep.catch_up(books)
        yield books


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def local_time(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(moment))


def confirm(question: str, already: bool) -> None:
    if already:
        return
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Refusal("nothing was changed; answer y, or give --yes")
