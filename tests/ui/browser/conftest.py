import json
import random
from types import SimpleNamespace

import pytest

from door.odds.adviser import Adviser
from door.store import shoes
from door.term import cells
from door.ui.session import session
from tests.harness import student
from tests.harness.touch import House


@pytest.fixture
def open_house(home, monkeypatch):
    """Opens the casino in this process, with no pauses. A test fails if any text was cut short."""
    houses, clipped = [], []

    async def ask_here(adviser, *question):
        if question[0] == "indices.derive":
            return student.indices(question[1])
        return student.answer(*question)

    def open_with(**settings):
        home.path.joinpath("bjack.yaml").write_text(json.dumps(settings))
        houses.append(House(home))
        return houses[-1]

    random.seed(1)
    monkeypatch.setattr(shoes, "os", SimpleNamespace(urandom=random.Random(1).randbytes))
    monkeypatch.setattr(Adviser, "_ask", ask_here)
    monkeypatch.setattr(cells, "report_clipped", clipped.append)
    monkeypatch.setitem(session.SPEEDS, "normal", 0)
    yield open_with
    for house in houses:
        house.close()
    assert not clipped
