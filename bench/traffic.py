"""The bytes that a solo round sends."""

from concurrent.futures import ThreadPoolExecutor

from bench import targets
from bench.bench import OLD, TODAY
from bench.measure import percentile
from bench.solo import FULL_ROW, LEAN_ROW, PROMPT, await_prompt, hurried, next_key, seated
from tests.harness.crowd import bytes_to_repaint


def bytes_for_a_round(bench):
    boards, lean = bench.versions(), bench.another("lean")
    seated(lean).hang_up()
    lean.sql("""UPDATE players SET options = '{"display": "lean"}'""")
    displays = [("large cards", boards[TODAY], FULL_ROW, targets.ROUND_BYTES.judge)]
    displays.append(("lean", lean, LEAN_ROW, targets.LEAN_ROUND_BYTES.judge))
    if OLD in boards:
        displays.append((OLD, boards[OLD], FULL_ROW, "{:,} bytes".format))
    with ThreadPoolExecutor() as threads:  # nothing is timed, so they may all play at once
        games = [
            (name, judge, threads.submit(_play, hurried(board), row, bench.size(300, 30)))
            for name, board, row, judge in displays
        ]
    for name, judge, game in games:
        sizes, repaint = game.result()
        yield (
            f"{name}: median {judge(percentile(sizes, 0.5))}; mean {sum(sizes) // len(sizes):,};"
            f" one whole repaint is {repaint:,}"
        )


def _play(caller, row, rounds):
    """The size of each round, and of a repaint."""
    sizes, start = [], None
    while True:
        if (key := next_key(caller.text(), row)) == "\r":
            sizes += [len(caller.received) - start] if start else []
            start = len(caller.received)
            if len(sizes) == rounds:
                return sizes, bytes_to_repaint(caller)
        caller.press(key, PROMPT)
        await_prompt(caller)
