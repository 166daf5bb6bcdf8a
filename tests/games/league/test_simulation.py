"""Whatever the post does, every board comes to the same ladder, champion and duel results."""

from contextlib import closing

import pytest

from tests.games.league.simulation import Simulation


# Wine keeps a descriptor for each look at a locked file until it is unlocked, and this many transactions use them up.
@pytest.mark.unix
@pytest.mark.parametrize(("seed", "restored"), [(1, "OWL"), (2, "HUB")])
def test_boards_agree_after_a_stormy_end_to_the_season(tmp_path, seed, restored):
    with closing(Simulation(tmp_path, seed, restored)) as simulation:
        simulation.run()
        simulation.check()
        assert simulation.duels_played()
