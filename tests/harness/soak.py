"""Five doors and a server play at two tables with the regulars, and are killed at random."""

import random
import selectors
import time

from tests.harness.board import ROOMY_SERVER

_DOORS = 5


def soak(board, kills, seed, most_seconds):
    """Returns how many were killed and how many rounds were settled. The caller then checks the books."""
    board.configure(bet_seconds=1, turn_seconds=1, starting_chips=1_000_000, regulars=True, server=ROOMY_SERVER)
    chance, deadline = random.Random(seed), time.monotonic() + most_seconds
    players, server = {}, None
    killed, next_kill = 0, time.monotonic() + 3
    while killed < kills and time.monotonic() < deadline:
        server = server or board.serve()
        for at in range(_DOORS + 1):
            if at not in players or players[at].ended:
                players[at] = _arrive(board, at, server, players.get(at))
        _read_all(players.values())
        for player in players.values():
            player.send(_next_key(player.terminal.text(), chance))
        if time.monotonic() >= next_kill:
            victim = chance.choice(list(players.values()))
            time.sleep(chance.random() * 0.003)  # the keys just sent are being handled now
            (victim.process or server).kill()
            (victim.process or server).wait()
            server = server if victim.process else None
            killed, next_kill = killed + 1, time.monotonic() + chance.uniform(0.2, 1.0)
    board.close()
    return killed, sum(player["rounds"] for player in board.report("scores"))


def _arrive(board, at, server, before):
    if before:
        before.hang_up()
    return board.door(f"Player {at}") if at < _DOORS else board.dial(server)


def _read_all(players):
    with selectors.DefaultSelector() as selector:
        for player in players:
            selector.register(player.reads, selectors.EVENT_READ, player)
        until = time.monotonic() + 0.05
        while (left := until - time.monotonic()) > 0:
            for ready, _ in selector.select(left):
                if not ready.data.read(0):
                    selector.unregister(ready.fd)


def _next_key(screen, chance):
    keys = {
        "Password": "sesame\r",
        "Name:": "Remote\r",
        "Press any key": " ",
        "[P]lay": "t",
        "or watch a full": chance.choice("112"),
        "Insurance?": chance.choice("yn"),
        "[S]tand": chance.choice("hssdp"),
        "[Enter]": "\r",
    }
    return next((key for words, key in keys.items() if words in screen), "")
