"""python -m bench.soak [KILLS]: play everything through kills and power cuts, and see that nothing is lost."""

import argparse
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.harness.board import Board
from tests.harness.disk import CAN_SIMULATE, NO_DISK
from tests.harness.soak.run import LEAST_KILLS, Soak


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.soak", description=__doc__.partition(": ")[2])
    parser.add_argument("kills", metavar="KILLS", nargs="?", type=int, default=2000, help="(default: 2000)")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="for choices, but not for cards")
    arguments = parser.parse_args()
    if arguments.kills < LEAST_KILLS:
        parser.error(f"it takes {LEAST_KILLS} kills to do everything once")
    board, began = Board(Path(tempfile.mkdtemp(prefix="bjack-soak-"))), time.monotonic()
    print(f"{arguments.kills:,} kills with seed {arguments.seed}, in {board.home}", flush=True)
    if not CAN_SIMULATE:
        print(f"There will be no power cuts: {NO_DISK}.", flush=True)
    soak = Soak(board, arguments.seed)
    try:
        soak.run(arguments.kills)
    finally:
        board.close()
    for kind, count in soak.counts.items():
        print(f"{count:>9,} {kind}")
    if soak.faults:
        sys.exit("\n".join([*soak.faults, f"FAILED. The game folder is kept: {board.home}"]))
    shutil.rmtree(board.folder, ignore_errors=True)
    print(f"Passed in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
