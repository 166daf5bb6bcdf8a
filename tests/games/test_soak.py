from tests.harness.soak import soak


def test_doors_and_a_server_killed_at_random_lose_no_chip(board):
    killed, rounds = soak(board, kills=15, seed=1, most_seconds=90)
    assert killed == 15 and rounds > 0
    assert board.report("check")["ok"] and "ERROR" not in board.log()
    assert [one["in_play"] for one in board.report("scores") if one["in_play"]] == []
