"""Real processes on Windows. No other system collects this folder."""

import pytest


@pytest.fixture(autouse=True)
def _no_bug_is_logged(board):
    yield
    assert not (board.home / "bjack.log").exists() or "Traceback" not in board.log()
