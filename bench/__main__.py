"""python -m bench [--quick] [NAME ...]: runs the named benchmarks, or all but the longest."""

import argparse
import compileall
import os
import platform
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench import (
    burst,
    capacity,
    churn,
    coach,
    doors,
    duels,
    idle,
    keys,
    knockout,
    launch,
    league,
    mixed,
    odds,
    practice,
    say,
    scale,
    season,
    server,
    syncs,
    tables,
    traffic,
    upgrade,
    upstairs,
)
from bench.baseline import NO_HISTORY, unpack_baseline
from bench.bench import Bench
from bench.targets import MISSED
from tests.harness.board import ROOT

USUAL = {
    "launch": launch.launch,
    "bytes": traffic.bytes_for_a_round,
    "keys": keys.keys,
    "idle": idle.idle,
    "hangup": launch.hang_up,
    "coach": coach.coach,
    "practice": practice.practice_coach,
    "odds": odds.odds,
    "tables": tables.move_reaches_other_nodes,
    "doors": doors.doors,
    "server": server.server,
    "syncs": syncs.syncs,
    "capacity": capacity.capacity,
    "burst": burst.burst,
    "mixed": mixed.mixed,
    "say": say.say,
    "league": league.league,
    "scale": scale.scale,
    "upgrade": upgrade.upgrade,
}
ONLY_WHEN_NAMED = {
    "knockout": knockout.knockout,
    "season": season.season,
    "upstairs": upstairs.upstairs,
    "duels": duels.duels,
    "churn": churn.churn,
}
BENCHMARKS = USUAL | ONLY_WHEN_NAMED


def read_arguments():
    parser = argparse.ArgumentParser(prog="python -m bench", description="Measures today's code beside the baseline's.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}")
    parser.add_argument("--quick", action="store_true", help="take fewer samples, for a rough figure")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {unknown.pop()}; use {', '.join(BENCHMARKS)}")
    return arguments


def run(name, folder, old_source, quick):
    """Prints the benchmark's lines as they come, and returns those that tell of a missed target."""
    lines, start = [], time.monotonic()
    with closing(Bench(folder, old_source, quick)) as bench:
        for line in BENCHMARKS[name](bench):
            lines.append(f"{name:<9}{line}")
            print(lines[-1], flush=True)
    print(f"{name:<9}took {time.monotonic() - start:.0f} s", flush=True)
    return [line for line in lines if MISSED in line]


def scratch_folder():
    return tempfile.TemporaryDirectory(prefix="bjack-bench-", ignore_cleanup_errors=True)


def main():
    arguments, misses = read_arguments(), []
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores")
    with scratch_folder() as sources:
        if not (old_source := unpack_baseline(Path(sources))):
            print(f"There is no baseline to compare with, because {NO_HISTORY}. `git fetch --unshallow` may bring it.")
        for source in filter(None, (ROOT, old_source)):
            compileall.compile_dir(source / "door", quiet=1)
        for name in arguments.names or USUAL:
            with scratch_folder() as folder:
                misses += run(name, Path(folder), old_source, arguments.quick)
    print("\nThese targets were missed:" if misses else "\nNo target was missed.", *misses, sep="\n")


if __name__ == "__main__":
    main()
