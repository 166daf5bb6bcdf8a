"""A disk that counts its syncs, can be slow, and loses the unsynced end of SQLite's log in a power cut."""

import ctypes
import mmap
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

NO_DISK = "a simulated disk needs Linux and cc"
CAN_SIMULATE = sys.platform == "linux" and shutil.which("cc") is not None
SD_CARD_SECONDS = 0.02
_ALL_SYNCED = 2**63 - 1
_FILES = ("bjack.db", "bjack.db-wal")


class _State(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_int64) for name in ("unsynced_from", "log_writes", "syncs", "sync_microseconds", "is_off")
    )


class Disk:
    """For every process that the board starts from now on."""

    def __init__(self, board, sync_seconds=0):
        self._home, self._folder = board.home, board.folder / "disk"
        self._folder.mkdir()
        library, state = self._folder / "disk.so", self._folder / "state"
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-shared", "-fPIC", "-O2", "-o", library, source, "-ldl"], check=True)
        state.write_bytes(bytes(_State(unsynced_from=_ALL_SYNCED)))
        with state.open("r+b") as file:
            self._state = _State.from_buffer(mmap.mmap(file.fileno(), 0))
        self.slow_down(sync_seconds)
        board.variables |= {"LD_PRELOAD": str(library), "DISK_STATE": str(state)}

    @property
    def syncs(self):
        return self._state.syncs

    @property
    def is_all_synced(self):
        return self._state.unsynced_from == _ALL_SYNCED

    def slow_down(self, sync_seconds):
        """Each sync takes this much longer than the real disk's."""
        self._state.sync_microseconds = round(sync_seconds * 1e6)

    def cut_power(self, processes):
        """Kills these and their workers. The database's files stay as they were until `restore_power`."""
        assert self._state.log_writes, "this SQLite does not write through the simulated disk"
        self._state.is_off = True
        running = [process for process in processes if process.poll() is None]
        workers = [worker for process in running for worker in _children(process.pid)]
        for process in running:
            process.kill()
        for worker in workers:
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGKILL)
        for process in running:
            process.wait()
        while any(map(is_alive, workers)):
            time.sleep(0.005)
        for name in _FILES:
            shutil.copy(self._home / name, self._folder / name)
        log = self._folder / "bjack.db-wal"
        os.truncate(log, min(log.stat().st_size, self._state.unsynced_from))

    def restore_power(self):
        """Leaves only what had reached the disk. Close any connection to the database first."""
        for name in _FILES:
            shutil.copy(self._folder / name, self._home / name)
        (self._home / "bjack.db-shm").unlink(missing_ok=True)
        self._state.unsynced_from, self._state.is_off = _ALL_SYNCED, False


def is_alive(pid):
    """An orphan that has died may never be reaped. Its files are closed once it is a zombie with no other thread."""
    try:
        is_zombie = "State:\tZ" in Path(f"/proc/{pid}/status").read_text()
        return not is_zombie or len(os.listdir(f"/proc/{pid}/task")) > 1
    except (FileNotFoundError, ProcessLookupError):
        return False


def _children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
