"""One door, one caller."""

import subprocess
import sys
import time

from bench.measure import (
    cpu_seconds,
    ms,
    percentile,
    resident_bytes,
    seconds_to_first_byte,
    seconds_to_title,
)
from bench.solo import FULL_ROW, LEAN_ROW, PROMPT, await_prompt, next_key


def seated(board):
    """Every frame of every animation is sent, with the waits between them shortened."""
    board.rig = {"speed": 0.01}
    board.configure(starting_chips=5000)
    return board.door().sit()


def launch(board):
    floor, door = [], []
    seconds_to_title(board, "Night Owl")
    for _ in range(41):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import argparse, asyncio, sqlite3, yaml"], check=True)
        floor.append(time.perf_counter() - start)
        door.append(seconds_to_title(board, "Night Owl"))
    yield f"{ms(door):.0f} ms to the title; floor {ms(floor):.0f} ms; ratio {ms(door) / ms(floor):.2f} (target 1.6)"


def bytes_per_round(board):
    caller = seated(board)
    yield f"large cards: {round_sizes(caller, FULL_ROW, 2400)}"
    caller.hang_up()
    board.sql("""UPDATE players SET options = '{"display": "lean"}'""")
    yield f"lean: {round_sizes(seated(board), LEAN_ROW, 750)}"


def round_sizes(caller, row, target, rounds=400):
    sizes, start = [], None
    while True:
        if (key := next_key(caller.text(), row)) == "\r":
            sizes += [len(caller.received) - start] if start else []
            start = len(caller.received)
            if len(sizes) == rounds:
                break
        caller.press(key, PROMPT)
        await_prompt(caller)
    caller.press("\x0c")
    caller.settle()
    return (
        f"median {percentile(sizes, 0.5):,} a round (target {target:,}), mean {sum(sizes) // len(sizes):,};"
        f" one whole repaint is {len(caller.received) - start:,}"
    )


def move_times(caller, count):
    times = []
    for _ in range(count):
        times.append(seconds_to_first_byte(caller, next_key(caller.text())))
        await_prompt(caller)
    return times


def idle(board):
    floor = board.spawn(
        [sys.executable, "-c", "import argparse, asyncio, sqlite3, yaml; asyncio.run(asyncio.sleep(99))"]
    )
    caller = board.door().sit()
    caller.play_round()
    caller.settle(1)
    before = cpu_seconds(caller.process.pid)
    time.sleep(65)  # long enough for the minute on the clock to change
    share, memory = (cpu_seconds(caller.process.pid) - before) / 65, resident_bytes(caller.process.pid)
    yield (
        f"{share:.4%} of a core (target 0.05%); {memory / 1e6:.1f} MB (target 32);"
        f" floor, Python asleep, {resident_bytes(floor.pid) / 1e6:.1f} MB"
    )


def hang_up(board):
    times = []
    for _ in range(15):
        caller = board.door().sit()
        start = time.perf_counter()
        caller.hang_up()
        times.append(time.perf_counter() - start)
    yield f"gone in a median of {ms(times):.0f} ms, at worst {ms(times, 1):.0f} ms (target 1,000)"


def coach(board):
    caller, times = seated(board), []
    while len(times) < 200:
        key = next_key(caller.text())
        if key in "hsd":
            times.append(seconds_to_first_byte(caller, "c"))
            caller.see("COACH")
        caller.press(key, PROMPT)
        await_prompt(caller)
    yield f"p95 {ms(times, 0.95):.0f} ms (target 200), median {ms(times):.0f} ms; the first {times[0] * 1000:.0f} ms"


def odds(board):
    times = []
    for _ in range(2):
        start = time.perf_counter()
        board.report("odds")
        times.append(time.perf_counter() - start)
    yield f"six decks cold {times[0]:.1f} s (target 8), cached {times[1]:.2f} s"
