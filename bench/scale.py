"""Whether a large database is slower than one a tenth of its size."""

from functools import partial

from bench import targets
from bench.bench import in_turn
from bench.history import fill
from bench.measure import ms, seconds_taken, seconds_to_first_byte, seconds_to_title
from bench.solo import timed_move
from tests.harness.caller import BETTING, LOBBY

PLAYER = "P7"
ROUNDS_EACH = 100
_SCORES, _LADDER = "The rich list", "The ladder, season"


def scale(bench):
    players, samples = bench.size((10_000, 60), (4000, 15))
    boards = {"small": bench.another("small"), "large": bench.another("large")}
    for board, size in zip(boards.values(), (players // 10, players), strict=True):
        fill(board, size, size * ROUNDS_EACH)
    yield f"{players:,} players and {players * ROUNDS_EACH:,} rounds, against a tenth of that"
    callers = {size: board.door(PLAYER).enter_lobby() for size, board in boards.items()}

    def compare(name, measure, subjects, count):
        times = in_turn(count, {size: partial(measure, subject) for size, subject in subjects.items()})
        small, large = ms(times["small"]), ms(times["large"])
        return f"{name}: {large:.2f} ms against {small:.2f} ms: {targets.SCALE.judge(large / small)}"

    yield compare("the lobby", _lobby, callers, samples)
    yield compare("the scores", _scores, callers, samples)
    yield compare("the ladder", _ladder, callers, samples)
    for caller in callers.values():
        caller.press("p", BETTING)
    yield compare("a move", lambda caller: timed_move(caller).seconds, callers, 2 * samples)
    yield compare("launch", lambda board: seconds_to_title(board, PLAYER), boards, samples // 3)
    yield compare("bjack scores", lambda board: seconds_taken(board.report, "scores"), boards, samples // 3)


def _timed_key(caller, key, then):
    seconds = seconds_to_first_byte(caller, key)
    caller.see(then)
    return seconds


def _lobby(caller):
    caller.press("s", _SCORES)
    return _timed_key(caller, "q", LOBBY)


def _scores(caller):
    caller.press("s", _LADDER)
    seconds = _timed_key(caller, "c", _SCORES)
    caller.press("q", LOBBY)
    return seconds


def _ladder(caller):
    seconds = _timed_key(caller, "s", _LADDER)
    caller.press("q", LOBBY)
    return seconds
