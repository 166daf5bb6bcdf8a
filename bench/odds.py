"""`bjack odds` for six decks, with nothing cached."""

import re
import shutil
from functools import partial

from bench import targets
from bench.bench import TODAY, in_turn
from bench.measure import percentile, seconds_taken

PROFILES = ("brainex", "reno", "handheld")


def odds(bench):
    boards = bench.versions()
    for profile in bench.size(PROFILES, PROFILES[:1]):
        runs = {version: partial(_cold_seconds, board, profile) for version, board in boards.items()}
        times = {version: percentile(each, 0.5) for version, each in in_turn(bench.size(3, 1), runs).items()}
        cached = _seconds(boards[TODAY])
        yield f"{profile} with six decks, cold: {targets.COLD_ODDS.compare(times, '{:.2f} s')}; cached {cached:.2f} s"


def _cold_seconds(board, profile):
    shutil.rmtree(board.folder)  # which holds every cache
    (board.home / "rules").mkdir(parents=True)
    stock = (board.cwd / "config" / "rules" / f"{profile}.yaml").read_text()
    (board.home / "rules" / "six.yaml").write_text(re.sub(r"(?m)^decks: \d", "decks: 6", stock))
    return _seconds(board)


def _seconds(board):
    return seconds_taken(board.report, "odds", "six")
