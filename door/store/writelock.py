"""The one lock that surrounds every write to a game folder's database."""

from collections.abc import Iterator
from contextlib import contextmanager

from door.home.folder import Home
from door.store import locks
from door.store.faults import Locked


class WriteLock:
    def __init__(self, home: Home) -> None:
        self._database = home.database
        self._lock = locks.FileLock(home.lock)

    def acquire(self, deadline: float) -> int:
        """A descriptor for `locks.release`. Raises Locked, naming the holder, at `deadline`, a time.monotonic()."""
        if (descriptor := self._lock.acquire(deadline)) is None:
            raise Locked.by(self._database, self._lock.holder())
        return descriptor

    @contextmanager
    def held(self, deadline: float) -> Iterator[None]:
        descriptor = self.acquire(deadline)
        try:
            yield
        finally:
            locks.release(descriptor)
