import pytest

from door.players.career import goals
from tests.games.duels.duelling import WINS


@pytest.fixture
def ann(casino, stack):
    stack(WINS)
    return casino.player("Ann")


@pytest.fixture
def bob(casino):
    return casino.player("Bob")


@pytest.fixture
def cy(casino):
    return casino.player("Cy")


@pytest.fixture(autouse=True)
def no_goals(monkeypatch):
    """A day's goal may pay for a duel, and these tests count every chip."""
    monkeypatch.setattr(goals, "goals_for", lambda *_: [])
