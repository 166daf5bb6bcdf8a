"""Which processes are running the game, without heartbeats: each holds a lock on a file of its own."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from door.home.folder import Home, open_private
from door.store import locks

_FOLDER = "running"
_SERVER = "-server"
_WEB = "web="


class Process:
    """The mark of one door, console or server. Its token names its file, and the calls that it carries."""

    def __init__(self, home: Home, *, is_server: bool = False) -> None:
        self.token = f"{os.getpid()}-{os.urandom(4).hex()}"
        if is_server:
            self.token += _SERVER
        self._home = home
        self._descriptor: int | None = None
        self._web_note = ""

    def start(self) -> None:
        """Call this under the write lock, or a sweep could find the file before it is locked."""
        if self._descriptor is None:
            self._descriptor = open_private(self._home.subfolder(_FOLDER) / self.token)
            locks.try_lock(self._descriptor)

    def stop(self) -> None:
        if self._descriptor is not None:
            locks.release(self._descriptor)
            self._descriptor = None
            _forget(self._home, self.token)

    def note_ended_calls(self, calls: Iterable[int]) -> None:
        """Tell every process of calls that are over, when the database cannot be told."""
        locks.write_note(_file(self._home, self.token), " ".join([self._web_note, *map(str, calls)]))

    def note_web_port(self, hosts: list[str], port: int) -> None:
        """Before any call. The command line may have given what the settings do not."""
        self._web_note = f"{_WEB}{','.join(hosts)}:{port}"
        self.note_ended_calls(())


def running_web_port(home: Home) -> tuple[str, int] | None:
    """The hosts, with commas between them, and the port on which a server is listening for browsers."""
    for token in running_servers(home):
        if found := re.match(rf"{_WEB}(\S+):(\d+)", locks.read_note(_file(home, token))):
            return found[1], int(found[2])
    return None


def ended_calls(home: Home, token: str) -> list[int]:
    return [int(word) for word in locks.read_note(_file(home, token)).split() if word.isdigit()]


def is_running(home: Home, token: str) -> bool:
    return locks.is_held(_file(home, token))


def any_running(home: Home) -> bool:
    return any(is_running(home, file.name) for file in (home.path / _FOLDER).glob("*"))


def running_servers(home: Home) -> list[str]:
    """Their tokens."""
    return sorted(file.name for file in (home.path / _FOLDER).glob(f"*{_SERVER}") if is_running(home, file.name))


def running_processes(home: Home) -> set[str]:
    """Also clears away the files of dead ones, so call it under the write lock."""
    tokens = {file.name for file in (home.path / _FOLDER).glob("*")}
    running = {token for token in tokens if is_running(home, token)}
    for token in tokens - running:
        _forget(home, token)
    return running


def _file(home: Home, token: str) -> Path:
    return home.path / _FOLDER / token


def _forget(home: Home, token: str) -> None:
    with suppress(OSError):
        _file(home, token).unlink()
