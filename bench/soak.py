"""Five doors and a server on one table, killed at random 200 times."""

import random

from tests.harness.soak import soak


def run(board):
    board.rig, seed = {"speed": 0.01}, random.randrange(10**6)
    killed, rounds = soak(board, kills=200, seed=seed, most_seconds=540)
    check, errors = board.run("check"), board.log().count("ERROR")
    yield f"seed {seed}: {killed} kills, {rounds:,} hands, {errors} errors; bjack check exits {check.returncode}"
    assert killed == 200 and not errors and not check.returncode, check.stdout + board.log()[-2000:]
