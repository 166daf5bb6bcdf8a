"""How a sysop's command reaches the running doors and servers, with no daemon.

An order is a small file in `orders/`, and every process that carries calls lists that folder now and then,
and before it acts on a key.
It does not go through the database, so callers can be told of trouble with the database.
"""

import asyncio
import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from door.errors import Refusal
from door.home.folder import PRIVATE_MODE, Home, read_limited, replace_file
from door.home.log import log

POLL_SECONDS = 1.5
FOLDER = "orders"
_KEPT_SECONDS = 600
_MOST_BYTES = 16 * 1024


class Order(NamedTuple):
    kind: str  # a process passes over any kind that it does not know
    text: str = ""
    calls: tuple[int, ...] = ()


WALL_CHANGED = Order("wall")
PLAYER_CHANGED = "player"  # the kind of order that has its calls look for a ban, a new name or a new password


def post(home: Home, order: Order) -> None:
    """Only processes that are running now will act on it."""
    folder = home.subfolder(FOLDER)
    _clear_old(folder)
    name = f"{time.time_ns()}-{os.urandom(4).hex()}"
    replace_file(folder / name, json.dumps(order._asdict()).encode(), PRIVATE_MODE)


def _clear_old(folder: Path) -> None:
    for old in folder.glob("*"):
        with suppress(OSError):
            if abs(time.time() - old.stat().st_mtime) > _KEPT_SECONDS:
                old.unlink()


class OrderWatch:
    """One for each process. It looks only while somebody is listening."""

    def __init__(self, home: Home) -> None:
        self._folder = os.path.join(home.path, FOLDER)
        self._listeners: set[Callable[[Order], None]] = set()
        self._seen: set[str] = set()
        self._timer: asyncio.TimerHandle

    @contextmanager
    def listening(self, heed: Callable[[Order], None]) -> Iterator[None]:
        if not self._listeners:
            self._seen = self._names()
            self._look_later()
        self._listeners.add(heed)
        try:
            yield
        finally:
            self._listeners.remove(heed)
            if not self._listeners:
                self._timer.cancel()

    def _look_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        self._look_later()
        self.look()
        if self._seen:
            _clear_old(Path(self._folder))

    def look(self) -> None:
        before, self._seen = self._seen, self._names()
        for name in sorted(self._seen - before):
            if order := _read(Path(self._folder, name)):
                for heed in list(self._listeners):
                    heed(order)

    def _names(self) -> set[str]:
        try:
            return {name for name in os.listdir(self._folder) if name[0].isdigit()}  # a draft starts with a dot
        except FileNotFoundError:
            return set()
        except OSError:  # forgetting what was seen would have every order obeyed again
            return self._seen


def _read(path: Path) -> Order | None:
    try:
        fields = json.loads(read_limited(path, _MOST_BYTES))
        return Order(str(fields["kind"]), str(fields["text"]), tuple(map(int, fields["calls"])))
    except Refusal as refusal:
        log.error("an order from the sysop was missed: %s", refusal)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        log.error("%s is not an order", path)
    return None
