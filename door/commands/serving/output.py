"""What the server says to its sysop. It goes on serving whether or not anyone is there to read."""

import queue
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress

from door.errors import printable

_MOST_WAITING = 100


class Output:
    """A thread does the writing, since a paused terminal or a full pipe would stop every call."""

    def __init__(self) -> None:
        self._waiting: queue.Queue[str] = queue.Queue(_MOST_WAITING)
        threading.Thread(target=self._write_waiting, name="output", daemon=True).start()

    def say(self, lines: Sequence[str]) -> None:
        with suppress(queue.Full):
            self._waiting.put_nowait("".join(f"{printable(line)}\n" for line in lines))

    def _write_waiting(self) -> None:
        while sys.stdout:
            data = self._waiting.get().encode(sys.stdout.encoding, "replace")
            # Not through sys.stdout, which would keep what it could not write, and fail again at the exit.
            with suppress(OSError, ValueError), open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as file:
                while data and (written := file.write(data)):
                    data = data[written:]


def warn(words: str) -> None:
    with suppress(OSError):
        print(words, file=sys.stderr)
