from tests.harness.soak.run import LEAST_KILLS, Soak


def test_every_game_survives_kills_power_cuts_reloads_and_accidents_with_its_books_balanced(board):
    soak = Soak(board, seed=1)
    soak.run(LEAST_KILLS)
    assert not soak.faults, "\n".join(soak.faults)
    assert all(soak.counts.values()), soak.counts
