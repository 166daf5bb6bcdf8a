"""Notices another file being copied over the database while it is in use, as `cp backup.db bjack.db` does.

SQLite does not notice, and would go on laying its WAL over the stranger's pages. Only a checkpoint should change the
main file, so each time that it has changed, it is read by itself. It must have our `file_id`, and a `generation` that
is no older than the last checkpoint's. The live generation is kept one ahead of that.
"""

import os
import sqlite3
from contextlib import closing

from door.home.folder import Home
from door.store import files
from door.store.faults import primary_code
from door.store.processes import any_running

_IDENTITY = "SELECT file_id, CAST(generation AS INTEGER) FROM house"
_BEFORE_UPGRADE = -1  # the generation of a main file whose upgrade is still in the WAL


class OverwriteWatch:
    def __init__(self, home: Home, connection: sqlite3.Connection) -> None:
        self._home, self._connection = home, connection
        self._file_id, self._generation = _identity(connection)
        self._last_seen: tuple[int, int] | None = None
        self._is_stored = True

    def is_overwritten(self, file: os.stat_result) -> bool:
        """Call this under the write lock, outside any transaction."""
        if (file.st_mtime_ns, file.st_size) == self._last_seen:
            return False
        if not self._generation:  # an upgrade may have left the main file with only some of its new pages
            self._connection.execute("PRAGMA wal_checkpoint").fetchall()
        try:
            file_id, generation = self._read_main_file()
        except sqlite3.DatabaseError as error:
            # Any other fault may be a checkpoint that a kill left half done, which the WAL makes whole.
            return primary_code(error) == sqlite3.SQLITE_NOTADB
        # After a power cut the main file may lag, so the first process to come takes it as it is.
        is_first = self._last_seen is None and not any_running(self._home)
        if file_id != self._file_id or (generation < self._generation - 1 and not is_first):
            return True
        self._generation = generation + 1
        self._last_seen = (file.st_mtime_ns, file.st_size)
        self._is_stored = False
        return False

    def keep_ahead(self) -> None:
        """Call this after `is_overwritten`, under the same lock."""
        if not self._is_stored:
            self._connection.execute("UPDATE house SET generation = ?1 WHERE generation IS NOT ?1", (self._generation,))
            self._is_stored = True

    def _read_main_file(self) -> tuple[bytes, int]:
        with closing(files.connect(self._home.database, "immutable=1")) as main_file:
            if not main_file.execute("SELECT 1 FROM sqlite_master WHERE name = 'house'").fetchall():
                return self._file_id, _BEFORE_UPGRADE
            return _identity(main_file)


def _identity(connection: sqlite3.Connection) -> tuple[bytes, int]:
    file_id, generation = connection.execute(_IDENTITY).fetchone() or (b"", 0)
    return file_id, generation or 0
