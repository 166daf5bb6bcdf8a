"""Whether a large database is slower than one a tenth of its size."""

import time
from contextlib import closing

from bench.door import move_times
from bench.measure import ms, seconds_to_first_byte, seconds_to_title
from door.games.upkeep import opening
from door.home.folder import Home
from door.home.settings import load_settings
from door.store.database import Database
from tests.harness.board import Board
from tests.harness.caller import BETTING, LOBBY

REPLAY = '{"rules": {}, "cards": "KS 9H KC 9D", "bets": [10], "chips": [1000], "moves": "S"}'
NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"


def fill(board, players, rounds):
    home = Home(board.home)
    with closing(Database(home, load_settings(home), create=True)) as database, database.writing() as tx:
        opening.open_for_play(tx)
        fill_history(tx.run, players, rounds)


def fill_history(run, players, rounds):
    run(
        f"{NUMBERS} INSERT INTO players (realm, key, name, joined, last_call, chips, rounds, season_rounds)"
        " SELECT 'bbs', 'p' || i, 'P' || i, 0, 1, 2000 + i * 7919 % 5000, 100, 100 FROM n",
        players,
    )
    run(
        f"{NUMBERS} INSERT INTO rounds (player_id, at, place, seat, net, worth, replay)"
        " SELECT 1 + i % ?, ?, 'the solo table', 0, 10, 1000, ? FROM n",
        *(rounds, players, time.time(), REPLAY),
    )
    run(
        f"{NUMBERS} INSERT INTO ledger (player_id, at, amount, reason) SELECT 1 + i % ?, ?, 10, 'stake' FROM n",
        *(2 * rounds, players, time.time()),
    )


def scores_screen(caller):
    seconds = seconds_to_first_byte(caller, "s")
    caller.see("Rounds")
    caller.press("q", LOBBY)
    return seconds


def scores_command(board):
    start = time.perf_counter()
    board.report("scores")
    return time.perf_counter() - start


def scale(board):
    boards = [Board(board.folder / name) for name in ("small", "large")]
    times = {name: ([], []) for name in ("launch", "bjack scores", "scores screen", "move")}
    try:
        fill(boards[0], 1000, 100_000), fill(boards[1], 10_000, 1_000_000)
        for _ in range(21):  # in turn, so that a slow spell falls on both
            for at, each in enumerate(boards):
                times["launch"][at].append(seconds_to_title(each, "P7"))
                times["bjack scores"][at].append(scores_command(each))
        for each in boards:
            each.rig = {"speed": 0.01}
        callers = [each.door("P7").enter_lobby() for each in boards]
        for _ in range(60):
            for at, caller in enumerate(callers):
                times["scores screen"][at].append(scores_screen(caller))
        for caller in callers:
            caller.press("p", BETTING)
        for _ in range(150):
            for at, caller in enumerate(callers):
                times["move"][at].extend(move_times(caller, 1))
    finally:
        for each in boards:
            each.close()
    for name, (small, large) in times.items():
        yield f"{name}: {ms(large):.1f} ms against {ms(small):.1f} ms; ratio {ms(large) / ms(small):.2f} (target 1.2)"
