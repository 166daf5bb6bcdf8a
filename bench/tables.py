"""How long a move at a shared table takes to show on another node."""

import random
import select
import time

from bench import targets
from bench.measure import ms
from tests.harness.caller import BETTING, DECIDING


def move_reaches_other_nodes(bench):
    bench.rig = {"speed": 0.01, "cards": "K K 9 K K 9 " * 40}
    bench.configure(regulars=False)  # they would take the stacked cards
    mover, onlooker = callers = [bench.door(name).enter_lobby() for name in ("Ann", "Bob")]
    for caller in callers:
        caller.press("t1", BETTING)
    times = []
    for _ in range(bench.size(35, 8)):
        mover.press("\r", "Waiting")
        onlooker.press("\r")
        mover.see(DECIDING)
        time.sleep(random.uniform(0.1, 0.2))  # so that moves fall anywhere between two polls
        onlooker.settle(0)
        start = time.perf_counter()
        mover.send("s")
        while "[S]tand" not in onlooker.text():
            select.select([onlooker.reads], [], [], 5)
            seconds = time.perf_counter() - start
            onlooker.read(0)
        times.append(seconds)
        onlooker.press("s", BETTING)
        mover.see(BETTING)
    yield f"a move shows on another node: median {ms(times):.0f} ms, at worst {targets.OTHER_NODE.judge(ms(times, 1))}"
