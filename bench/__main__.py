"""python -m bench [NAME ...]: runs the named benchmarks, or all but the soak."""

import os
import platform
import sqlite3
import sys
import tempfile
from pathlib import Path

from bench import crowd, door, knockout, practice, scale, soak, tables, upgrade
from tests.harness.board import Board

BENCHMARKS = {
    "launch": door.launch,
    "bytes": door.bytes_per_round,
    "keys": door.key_latency,
    "idle": door.idle,
    "hangup": door.hang_up,
    "coach": door.coach,
    "practice": practice.practice_coach,
    "odds": door.odds,
    "tables": tables.move_reaches_other_nodes,
    "doors": crowd.doors,
    "server": crowd.server,
    "capacity": crowd.capacity,
    "scale": scale.scale,
    "upgrade": upgrade.upgrade,
    "knockout": knockout.knockout,
    "soak": soak.run,
}

names = sys.argv[1:] or [name for name in BENCHMARKS if name != "soak"]
if unknown := set(names) - set(BENCHMARKS):
    sys.exit(f"no benchmark is called {unknown.pop()}; use {', '.join(BENCHMARKS)}")
print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores")
for name in names:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        board = Board(Path(folder))
        try:
            for line in BENCHMARKS[name](board):
                print(f"{name:<9}{line}", flush=True)
        finally:
            board.close()
