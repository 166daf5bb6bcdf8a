"""Who is on, without heartbeats: a process holds a lock on a file of its own for as long as it lives."""

import os
from contextlib import suppress

from door.casino import locks
from door.casino.bank import Books, write_lock
from door.casino.names import Name, name_of
from door.home.folder import Home, open_private

_FOLDER = "running"


class Process:
    def __init__(self, home: Home) -> None:
        self.token = f"{os.getpid()}-{os.urandom(4).hex()}"
        self._home = home
        self._descriptor: int | None = None

    def start(self) -> None:
        with write_lock(self._home):  # or a sweep could find the file before it is locked
            self._descriptor = open_private(self._home.subfolder(_FOLDER) / self.token)
            locks.try_lock(self._descriptor)

    def stop(self) -> None:
        if self._descriptor is not None:
            locks.release(self._descriptor)
            self._descriptor = None
            _forget(self._home, self.token)


def is_running(home: Home, token: str) -> bool:
    return locks.is_held(home.path / _FOLDER / token)


def running_processes(home: Home) -> set[str]:
    """Also clears away the files of dead ones, so call it under the write lock."""
    tokens = {file.name for file in (home.path / _FOLDER).glob("*")}
    running = {token for token in tokens if is_running(home, token)}
    for token in tokens - running:
        _forget(home, token)
    return running


def drop_dead_calls(books: Books) -> None:
    """End the calls of processes that were killed, which also frees their seats."""
    for token in set(books.column("SELECT DISTINCT process FROM calls")) - running_processes(books.home):
        books.run("DELETE FROM calls WHERE process = ?", token)


def who_is_on(books: Books, most: int) -> tuple[list[Name], int]:
    """The latest players to arrive, and how many are on in all."""
    tokens = books.column("SELECT DISTINCT process FROM calls")
    running = [token for token in tokens if is_running(books.home, token)]
    marks = ",".join("?" * len(running))
    callers = books.column(f"SELECT player_id FROM calls WHERE process IN ({marks}) ORDER BY id DESC", *running)
    players = list(dict.fromkeys(callers))
    return [name_of(books, player) for player in players[:most]], len(players)


def _forget(home: Home, token: str) -> None:
    with suppress(OSError):
        (home.path / _FOLDER / token).unlink()
