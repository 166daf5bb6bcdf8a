"""The practice table's coach, on a server where another caller is playing."""

import re
import time

from bench import targets
from bench.measure import ms, seconds_to_first_byte
from bench.solo import PROMPT, await_prompt, next_key
from tests.harness.caller import DECIDING

_BETTING = r"\[Enter\] Deal.*\[B\]urn"


def practice_coach(bench):
    bench.rig = {"speed": 0.01}
    server = bench.serve()
    student, other = bench.dial(server).sign_up("Student"), bench.dial(server).sign_up("Other")
    other.press("p", PROMPT)
    student.press("l", r"\[T\]")
    student.press("t", _BETTING)
    alone, beside, hands, rounds = [], [], [], []
    while len(rounds) < bench.size(60, 10):
        if re.search(_BETTING, student.text()):
            alone.append(seconds_to_first_byte(other, next_key(other.text())))
            await_prompt(other)
            start = _ask(student)
            beside.append(seconds_to_first_byte(other, next_key(other.text())))  # while the edge is worked out
            rounds.append(_answered(student) - start)
            await_prompt(other)
            key = "\r"
        else:
            key, start = next_key(student.text()), _ask(student)
            hands.append(_answered(student) - start)
        student.press(key, rf"(?s)\A(?!.*COACH).*({_BETTING}|{DECIDING})")
        student.settle(0.1)
    for what, times in (("every answer", hands + rounds), ("a hand", hands), ("the next round's edge", rounds)):
        yield f"{what}: p95 {targets.COACH.judge(ms(times, 0.95))}; median {ms(times):.0f} ms, of {len(times)}"
    yield f"the first answer, which starts the worker: {rounds[0] * 1000:.0f} ms"
    yield f"another caller's keys: p95 {ms(beside, 0.95):.1f} ms, against {ms(alone, 0.95):.1f} ms otherwise"


def _ask(student):
    student.send("c")
    return time.perf_counter()


def _answered(student):
    while "COACH:" not in student.text():
        assert student.read(20), student.text()
    return time.perf_counter()
