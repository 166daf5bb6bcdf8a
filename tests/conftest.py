import os

import pytest

from door.home.folder import Home
from door.store import shoes, snapshots
from tests.harness.board import Board
from tests.harness.casino import Casino
from tests.harness.rigged import stacked

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the odds worker: more threads only slow small arrays


@pytest.fixture
def board(tmp_path):
    """Real processes. A test fails if any of its terminals saw something unsafe, or any text was cut short."""
    board = Board(tmp_path, rig={})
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
