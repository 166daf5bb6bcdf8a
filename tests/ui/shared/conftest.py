import random

import pytest

from door.games.shared import watch
from door.term import cells
from door.ui.session import session
from door.ui.shared import sitting
from tests.harness.inprocess import LocalBoard


@pytest.fixture
def local(home, monkeypatch):
    """Calls in this process, with no pauses. A test fails if a terminal saw something unsafe, or text was cut short."""
    clipped = []
    random.seed(1)
    monkeypatch.setattr(cells, "report_clipped", clipped.append)
    monkeypatch.setattr(watch, "_POLL_SECONDS", 0.002)
    monkeypatch.setattr(sitting, "REST_SECONDS", 600)  # or the regulars might play the stacked cards
    monkeypatch.setitem(session.SPEEDS, "normal", 0)
    board = LocalBoard(home)
    yield board
    assert not board.close() and not clipped
