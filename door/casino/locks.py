"""File locks, which the operating system releases when their process dies."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from door.home.folder import open_private

if sys.platform == "win32":
    import msvcrt
    import time

    def try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:
            return False
        return True

    def _await_lock(descriptor: int, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not (locked := try_lock(descriptor)) and time.monotonic() < deadline:
            time.sleep(0.002)
        return locked

    def release(descriptor: int) -> None:
        with suppress(OSError):  # it may never have been locked
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        os.close(descriptor)

else:
    import fcntl
    import threading

    def try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def _await_lock(descriptor: int, seconds: float) -> bool:
        # flock queues waiters but has no timeout, so a thread waits on a twin descriptor. The lock
        # is the open file's: it stays ours when the twin closes, or goes if we have given up.
        twin, locked = os.dup(descriptor), threading.Event()

        def wait() -> None:
            with suppress(OSError):
                fcntl.flock(twin, fcntl.LOCK_EX)
                locked.set()
            os.close(twin)

        threading.Thread(target=wait, daemon=True).start()
        return locked.wait(seconds)

    def release(descriptor: int) -> None:
        os.close(descriptor)


@contextmanager
def exclusive(path: Path, seconds: float) -> Iterator[None]:
    """Hold the lock on `path`; raises TimeoutError if it is not free within `seconds`."""
    descriptor = open_private(path)
    try:
        if not (try_lock(descriptor) or _await_lock(descriptor, seconds)):
            raise TimeoutError
        yield
    finally:
        release(descriptor)


def is_held(path: Path) -> bool:
    try:
        descriptor = os.open(path, os.O_RDWR)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
    try:
        return not try_lock(descriptor)
    finally:
        release(descriptor)
