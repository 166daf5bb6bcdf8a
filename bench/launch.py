"""How long a door takes to start, and to end."""

import subprocess
import sys
from functools import partial

from bench import targets
from bench.bench import OLD, TODAY, in_turn
from bench.measure import IMPORT_FLOOR, ms, seconds_taken, seconds_to_title


def launch(bench):
    launches = {version: partial(seconds_to_title, board, "Night Owl") for version, board in bench.versions().items()}
    launches["floor"] = _floor_seconds
    in_turn(1, launches)  # the first call makes the database
    times = {name: ms(samples) for name, samples in in_turn(bench.size(41, 11), launches).items()}
    yield f"{times[TODAY]:.0f} ms to the title: {targets.LAUNCH.judge(times[TODAY] / times['floor'])}"
    if OLD in times:
        yield f"the baseline takes {times[OLD]:.0f} ms, which is {times[OLD] / times['floor']:.2f} times the floor"
    yield f"the floor, Python with four imports, takes {times['floor']:.0f} ms"


def _floor_seconds():
    """In a session of its own, as a door is, since Linux shares the processor out by session."""
    return seconds_taken(subprocess.run, [sys.executable, "-c", IMPORT_FLOOR], check=True, start_new_session=True)


def hang_up(bench):
    times = [seconds_taken(bench.door().sit().hang_up) for _ in range(bench.size(15, 3))]
    yield f"gone in a median of {ms(times):.0f} ms, and at worst {targets.HANG_UP.judge(ms(times, 1))}"
