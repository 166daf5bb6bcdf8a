"""What boards tell each other, and what they will not be told."""

from contextlib import closing

import pytest

from tests.games.league.boards import HUB, Boards


@pytest.fixture
def boards(tmp_path):
    with closing(Boards(tmp_path)) as league:
        yield league


def test_every_board_has_the_same_ladder(boards):
    boards.earn(HUB, "Ann", 6), boards.earn("OWL", "Bob", 10, 3), boards.earn("FOX", "Cy", 1)
    boards.sync_all()
    for tag in boards:
        assert boards.ladder(tag) == [("Bob", "OWL", 13), ("Ann", HUB, 6), ("Cy", "FOX", 1)]
