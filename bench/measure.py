"""Clocks and counters that the benchmarks share."""

import os
import select
import time
from pathlib import Path

IMPORT_FLOOR = "import argparse, asyncio, sqlite3, yaml"
PROBE = b"\x1b[255C"
PROBE_ANSWER = b"\x1b[=67;84;101;114;109;1;326c\x1b[1;4R\x1b[1;2R\x1b[24;80R"


def percentile(samples, share):
    return sorted(samples)[min(int(len(samples) * share), len(samples) - 1)]


def ms(samples, share=0.5):
    return 1000 * percentile(samples, share)


def seconds_taken(action, *args, **kwargs):
    start = time.perf_counter()
    action(*args, **kwargs)
    return time.perf_counter() - start


def await_bytes(caller, marker):
    """Read without the emulator, which would be most of what was timed."""
    data = b""
    while marker not in data:
        assert select.select([caller.reads], [], [], 30)[0], f"never saw {marker!r}"
        data += (chunk := os.read(caller.reads, 65536))
        if PROBE in chunk:
            caller.send(PROBE_ANSWER)


def seconds_to_title(board, alias):
    drop = board.drop_file(alias)
    start = time.perf_counter()
    caller = board.on_pty("door", drop)
    await_bytes(caller, b"any key")
    seconds = time.perf_counter() - start
    caller.hang_up()
    return seconds


def seconds_to_first_byte(caller, key):
    caller.settle(0.02)
    start = time.perf_counter()
    caller.send(key)
    assert select.select([caller.reads], [], [], 30)[0], f"{key!r} got no answer from:\n{caller.text()}"
    return time.perf_counter() - start


def cpu_seconds(pid):
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e9


def resident_bytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def rounds_played(board):
    return board.sql("SELECT sum(rounds) FROM players")[0][0]


def health(board):
    books = "balance" if board.report("check")["ok"] else "DO NOT BALANCE"
    return f"{board.log().count('ERROR')} errors; the books {books}"
