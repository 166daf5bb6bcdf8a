"""The log, which every process of a game folder appends to."""

import logging
import os
from contextlib import suppress
from pathlib import Path

from door.errors import printable
from door.home.folder import Home, open_private

log = logging.getLogger("bjack")


class _AppendHandler(logging.Handler):
    """Opens the file for each record, so that any process may rotate it."""

    def __init__(self, path: Path, limit: int) -> None:
        super().__init__()
        self._path, self._limit = path, limit
        self.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))

    def emit(self, record: logging.LogRecord) -> None:
        # Only a record starts at the margin, so no text can forge one or drive a terminal.
        lines = map(printable, self.format(record).split("\n"))
        with suppress(OSError):  # on Windows, the log grows for as long as another program has either file open
            if self._path.stat().st_size > self._limit:
                self._path.replace(self._path.with_suffix(".log.1"))
        # A full disk must not end a call.
        with suppress(OSError), open(open_private(self._path, os.O_WRONLY | os.O_APPEND), "ab") as file:
            file.write("\n    ".join(lines).encode() + b"\n")


def start_log(home: Home, kilobytes: int = 1024) -> None:
    """Send our records, other libraries' warnings and Python's to the file, and none to stderr."""
    logging.basicConfig(handlers=[_AppendHandler(home.log, kilobytes * 1024)], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    log.setLevel(logging.INFO)
