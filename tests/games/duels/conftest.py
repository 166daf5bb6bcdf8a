import pytest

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
