"""File locks, which the operating system releases when their process dies."""

import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from door.home.folder import open_private

_LINUX_LOCKS = Path("/proc/locks")
_NOTE_AT = 1  # a note in a lock's file starts here, because on Windows the locked first byte cannot be read
_SQLITE_WRITE_LOCK = "120"  # the byte of bjack.db-shm that a writer locks

if sys.platform == "win32":
    import msvcrt

    def try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:
            return False
        return True

    def release(descriptor: int) -> None:
        with suppress(OSError):  # it may never have been locked
            os.lseek(descriptor, 0, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        os.close(descriptor)

    class _Waiter:
        """Windows has no queue for a lock, so this polls."""

        def __init__(self, path: Path) -> None:
            self._path = path

        def wait(self, deadline: float) -> int | None:
            descriptor = open_private(self._path)
            while not try_lock(descriptor):
                if time.monotonic() >= deadline:
                    os.close(descriptor)
                    return None
                time.sleep(0.002)
            return descriptor

else:
    import fcntl

    def try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def release(descriptor: int) -> None:
        os.close(descriptor)

    class _Waiter:
        """flock queues those who wait but has no timeout, so a thread does the waiting.

        A thread that outlasts its deadline serves the next wait, or lets go if there is none by then.
        """

        def __init__(self, path: Path) -> None:
            self._path = path
            self._changed = threading.Condition()
            self._is_wanted = self._is_queued = False
            self._locked: int | None = None

        def wait(self, deadline: float) -> int | None:
            with self._changed:
                if not self._is_queued:
                    threading.Thread(target=self._queue, args=(open_private(self._path),), daemon=True).start()
                self._is_wanted = self._is_queued = True
                try:
                    self._changed.wait_for(lambda: self._locked is not None, deadline - time.monotonic())
                finally:
                    self._is_wanted = False
                locked, self._locked = self._locked, None
                return locked

        def _queue(self, descriptor: int) -> None:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            with self._changed:
                self._is_queued = False
                if self._is_wanted:
                    self._locked = descriptor
                    self._changed.notify()
                else:
                    os.close(descriptor)


class FileLock:
    """An exclusive lock, for one thread at a time to take."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._name = os.fspath(path)
        self._waiter = _Waiter(path)
        self._notes_holder = sys.platform != "linux" or not _LINUX_LOCKS.exists()  # Linux keeps that note for us

    def acquire(self, deadline: float) -> int | None:
        """A descriptor to `release`, or None if the lock is not free by `deadline`, a time.monotonic()."""
        descriptor: int | None
        try:  # opened afresh each time, so that all processes still agree on the file if somebody deletes it
            descriptor = os.open(self._name, os.O_RDWR)
        except FileNotFoundError:
            descriptor = open_private(self._path)
        if not try_lock(descriptor):
            os.close(descriptor)
            descriptor = self._waiter.wait(deadline) if deadline > time.monotonic() else None
        if descriptor is not None and self._notes_holder:
            write_note(self._path, str(os.getpid()))
        return descriptor

    def holder(self) -> int | None:
        """The id of the process that has the lock, if that can be found out."""
        if self._notes_holder:
            return int(note) if (note := read_note(self._path)).isdigit() else None
        return _holder_on_linux(self._path, "0")


def sqlite_writer(database: Path) -> int | None:
    """The process that is writing to `database` without our lock, such as a sysop's sqlite3 shell."""
    return _holder_on_linux(Path(f"{database}-shm"), _SQLITE_WRITE_LOCK)


def is_held(path: Path) -> bool:
    try:
        descriptor = os.open(path, os.O_RDWR)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
    try:
        return not try_lock(descriptor)
    finally:
        release(descriptor)


def write_note(path: Path, text: str) -> None:
    """Leave a few words in a lock's file, whoever holds it. On a full disk they are lost."""
    with suppress(OSError), path.open("r+b", buffering=0) as file:
        file.seek(_NOTE_AT)
        file.write(text.encode())
        file.truncate()


def read_note(path: Path) -> str:
    with suppress(OSError), path.open("rb", buffering=0) as file:
        file.seek(_NOTE_AT)
        return file.read().decode("ascii", "replace")
    return ""


def _holder_on_linux(path: Path, first_byte: str) -> int | None:
    """A held lock's line is like `1: FLOCK ADVISORY WRITE 4242 08:01:1315 0 EOF`: its pid, file and range."""
    with suppress(OSError):
        inode = f":{path.stat().st_ino}"
        for words in map(str.split, _LINUX_LOCKS.read_text().splitlines()):
            if words[3] == "WRITE" and words[5].endswith(inode) and words[6] == first_byte and int(words[4]) > 0:
                return int(words[4])
    return None
