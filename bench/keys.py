"""From a key to the first byte of its answer, in a door."""

import sys
from functools import partial

from bench import saving, targets
from bench.bench import in_turn
from bench.measure import await_bytes, ms, seconds_to_first_byte
from bench.solo import seated, timed_move
from bench.targets import side_by_side

ECHO = "import os, tty; tty.setraw(0); os.write(1, b'ready')\nwhile True: os.write(1, os.read(0, 1))"


def keys(bench):
    echo = bench.on_pty("-c", ECHO, program=sys.executable, kind="dumb")
    await_bytes(echo, b"ready")
    program, *words = map(str, saving.command(bench.folder, "door"))
    saver = bench.on_pty(*words, program=program, kind="dumb")
    await_bytes(saver, b"ready")
    moves = {version: partial(timed_move, seated(board)) for version, board in bench.versions().items()}
    floor = {"floor": partial(seconds_to_first_byte, echo, "\r"), "saving": partial(seconds_to_first_byte, saver, "\r")}
    answers = in_turn(bench.size(200, 60), moves | floor)
    floor_ms, saving_ms = ms(answers.pop("floor")), ms(answers.pop("saving"))

    def figures(field, share):
        return {version: ms([getattr(each, field) for each in answers[version]], share) for version in answers}

    yield f"key to first byte, median: {targets.DOOR_KEY.compare(figures('seconds', 0.5), '{:.2f} ms')}"
    yield f"p99 {side_by_side(figures('seconds', 0.99), '{:.1f} ms')}; the floor, an echo, is {floor_ms:.2f} ms"
    yield f"a door that only saves the move takes {saving_ms:.2f} ms"
    yield f"CPU for a key and its first frame, median: {side_by_side(figures('cpu', 0.5), '{:.2f} ms')}"
