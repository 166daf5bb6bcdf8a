import pytest

from door.call import Caller
from door.games.upkeep import calls


@pytest.fixture
def call(casino):
    """Calls and hangs up, and says which player that was."""

    def call(name, **known):
        arrival = casino.do(calls.arrive, Caller(name, **known), casino.process.token)
        casino.do(calls.leave, arrival.call)
        return arrival.player

    return call
