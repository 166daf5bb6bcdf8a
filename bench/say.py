"""From `bjack say` starting to its words being on callers' screens."""

import random
import select
import subprocess
import time

from bench import targets
from bench.house import PASSWORD, sign_up
from bench.measure import percentile
from door.home.orders import POLL_SECONDS
from tests.harness.caller import LOBBY

WORDS = "Closing at midnight"


def say(bench):
    sign_up(bench, ["Ann"])
    server = bench.serve()
    trials = [_trial(bench, server) for _ in range(bench.size(10, 3))]
    for who in trials[0]:
        times = [trial[who] for trial in trials]
        yield f"{who}: median {percentile(times, 0.5):.2f} s, and at worst {targets.SAY.judge(max(times))}"


def _trial(board, server):
    """With new callers, since a message waits until the one before has been read."""
    in_door, on_server = board.door().sit(), board.dial(server)
    on_server.see("Name:")
    on_server.press(f"Ann\r{PASSWORD}\r", LOBBY)
    time.sleep(random.random() * POLL_SECONDS)  # so that it falls anywhere between two looks for orders
    waiting, seconds, start = {"a door": in_door, "a server's caller": on_server}, {}, time.perf_counter()
    command = board.start("say", WORDS, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while waiting:
        assert select.select([caller.reads for caller in waiting.values()], [], [], 30)[0], "the words never came"
        for who, caller in list(waiting.items()):
            if caller.read(0) and WORDS in caller.text():
                seconds[who] = time.perf_counter() - start
                waiting.pop(who).hang_up()
    assert command.wait() == 0
    return seconds
