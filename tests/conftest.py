import os
import re
import sys
from pathlib import Path

import pytest

from door.games.upkeep.housekeeper import Housekeeper
from door.home.folder import Home
from door.store import shoes, snapshots
from tests.harness.board import ROOT, Board
from tests.harness.casino import Casino
from tests.harness.rigged import SHARED_INDICES, stacked
from tests.harness.warm import CAN_FORK

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the odds worker: more threads only slow small arrays

_FOR_WINDOWS = ROOT / "tests/windows"
_MEMORY_DISK = Path("/dev/shm")
_UNIX_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"}


def pytest_configure():
    """Temporary folders go in memory if they can, since every move waits for a sync."""
    if _is_memory_disk_usable():
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(_MEMORY_DISK))


def _is_memory_disk_usable():
    """A container's is often small, or runs no programs. pytest keeps the folders of three runs, of 600 MB each."""
    if sys.platform != "linux" or not os.access(_MEMORY_DISK, os.W_OK):
        return False
    disk = os.statvfs(_MEMORY_DISK)
    return disk.f_bavail * disk.f_frsize > 4 * 2**30 and not disk.f_flag & os.ST_NOEXEC


def pytest_ignore_collect(collection_path):
    """Unix leaves out tests/windows, and Windows leaves out any file that imports a module which only Unix has."""
    if sys.platform != "win32":
        return collection_path == _FOR_WINDOWS or None
    return (collection_path.suffix == ".py" and _imports_unix(collection_path)) or None


def pytest_collection_modifyitems(config, items):
    if sys.platform == "win32":
        config.hook.pytest_deselected(items=[item for item in items if _needs_unix(item)])
        items[:] = [item for item in items if not _needs_unix(item)]


def _imports_unix(file):
    """Itself, or through another file of the tests. The game's own imports are not excused."""
    modules = set(re.findall(r"^(?:import|from) ([\w.]+)", file.read_text("utf-8"), re.MULTILINE))
    ours = (ROOT / f"{module.replace('.', '/')}.py" for module in modules if module.startswith("tests."))
    return bool(modules & _UNIX_MODULES) or any(_imports_unix(other) for other in ours if other.exists())


def _needs_unix(item):
    """Outside tests/windows, a test with a `board` is free to use ptys, signals and /proc."""
    return item.get_closest_marker("unix") or ("board" in item.fixturenames and _FOR_WINDOWS not in item.path.parents)


@pytest.fixture(scope="session", autouse=True)
def shared_indices(tmp_path_factory):
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    os.environ[SHARED_INDICES] = str(folder)


@pytest.fixture(autouse=True)
def no_nightwork_process(monkeypatch):
    """A call in this process would start one for every test."""
    monkeypatch.setattr(Housekeeper, "_start_nightwork", lambda *_: None)


@pytest.fixture
def board(tmp_path):
    """Real processes. A test fails if any of its terminals saw something unsafe, or any text was cut short."""
    board = Board(tmp_path, rig={}, may_fork=CAN_FORK)
    yield board
    assert not board.close()


@pytest.fixture
def casino(tmp_path):
    """A database in this process. A test fails if it leaves the books out of balance."""
    casino = Casino(tmp_path / "home")
    yield casino
    faults = casino.faults()
    casino.close()
    assert not faults


@pytest.fixture
def stack(monkeypatch):
    """Puts cards on top of every shoe in this process."""
    yield lambda cards: monkeypatch.setattr(shoes, "new_shoe", stacked(cards))
    snapshots.recent_rounds.clear()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)
