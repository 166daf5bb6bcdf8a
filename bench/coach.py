"""How long the coach takes to answer at the solo table."""

from bench import targets
from bench.measure import ms, seconds_to_first_byte
from bench.solo import PROMPT, await_prompt, hurried, next_key


def coach(bench):
    caller, times = hurried(bench), []
    while len(times) < bench.size(120, 20):
        key = next_key(caller.text())
        if key in "hsd":
            times.append(seconds_to_first_byte(caller, "c"))
            caller.see("COACH")
        caller.press(key, PROMPT)
        await_prompt(caller)
    yield f"p95 {targets.COACH.judge(ms(times, 0.95))}; median {ms(times):.0f} ms; the first {times[0] * 1000:.0f} ms"
