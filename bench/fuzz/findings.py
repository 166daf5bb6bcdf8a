"""Runs inputs within limits of time and memory, and keeps one input for each place where something went wrong."""

import resource
import signal
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path

FOLDER = Path("build", "fuzz")
_MOST_MEMORY = 512 * 1024 * 1024
# Of processor time, so that a busy machine causes no finding.
_SECONDS, _SECONDS_FOR_A_BYTE = 2, 20e-6


class Hang(BaseException):
    """No `except Exception` in the game may swallow it."""


def limit_memory() -> None:
    """Beyond this, Python raises MemoryError. The search's process inherits the limit."""
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


class Findings:
    def __init__(self, name: str) -> None:
        self._name = name
        FOLDER.mkdir(parents=True, exist_ok=True)
        signal.signal(signal.SIGVTALRM, _give_up)

    def files(self) -> list[Path]:
        return list(FOLDER.glob(f"{self._name}-*"))

    def clear(self) -> None:
        for file in self.files():
            file.unlink()

    def try_all(self, check: Callable[[bytes], None], inputs: Iterable[bytes]) -> None:
        for data in inputs:
            self.try_one(check, data)

    def try_one(self, check: Callable[[bytes], None], data: bytes) -> None:
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS + _SECONDS_FOR_A_BYTE * len(data))
        try:
            try:
                check(data)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except (Exception, Hang) as error:
            self._keep(data, error)

    def _keep(self, data: bytes, error: BaseException) -> None:
        *_, last = (frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__)
        file = FOLDER / f"{self._name}-{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
        if not file.exists():
            print(f"  {file}: {str(error)[-300:]!a}", flush=True)
        if not file.exists() or len(data) < file.stat().st_size:
            file.write_bytes(data)


def _give_up(*_: object) -> None:
    raise Hang("it took too long")
