"""The floor for a key that is saved before it is shown: a door and a server with no game in them.

Each key repeats the SQL writes of one real bet or move, under the lock, and is answered with ready-made bytes.
Nothing is read, dealt or drawn.
"""

import asyncio
import fcntl
import os
import pickle
import random
import socket
import sqlite3
import sys
import tty
from collections import deque
from contextlib import closing
from pathlib import Path

_FRAME = b"x" * 350
_LATER_FRAMES = (0.2, 0.4)  # seconds after the first
_MOVES = 4000


def command(folder, kind):
    """Records the moves in `folder`, and returns the command that starts a floor of this kind on them."""
    from door.engine import Action, Move
    from door.games import solo
    from door.players.sysop import roster
    from tests.harness.casino import Casino

    def keeping_writes(tx, action, *arguments):
        execute = tx._execute
        moves.append(writes := [])

        def note(sql, values):
            if not sql.lstrip().startswith("SELECT"):
                writes.append((sql, values))
            return execute(sql, values)

        tx._execute = note
        return action(tx, player, view.stamp, *arguments)

    with closing(Casino(folder / "recorded")) as casino, closing(sqlite3.connect(folder / "floor.db")) as copy:
        player, moves = casino.player(), []
        casino.do(roster.grant, player, 1_000_000)
        view = casino.do(solo.sit, player)
        casino.database.connection.backup(copy)
        for _ in range(_MOVES):
            free = [action for action in view.legal if action in (Action.HIT, Action.STAND, Action.DECLINE)]
            view = casino.do(keeping_writes, *((solo.move, Move(random.choice(free))) if free else (solo.bet, 10)))
    (folder / "moves").write_bytes(pickle.dumps(moves))
    return [sys.executable, "-m", "bench.saving", kind, folder]


def _saver(folder):
    moves = deque(pickle.loads((folder / "moves").read_bytes()))
    connection, lock = sqlite3.connect(folder / "floor.db", isolation_level=None), os.open(folder / "moves", os.O_RDWR)
    for setting in ("journal_mode = WAL", "synchronous = FULL", "wal_autocheckpoint = 2000", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")

    def save():
        fcntl.flock(lock, fcntl.LOCK_EX)
        connection.execute("BEGIN IMMEDIATE")
        for sql, values in moves.popleft():
            connection.execute(sql, values)
        connection.execute("COMMIT")
        fcntl.flock(lock, fcntl.LOCK_UN)

    return save


async def _door(folder):
    def answer():
        os.read(0, 100)
        save()
        os.write(1, _FRAME)

    save = _saver(folder)
    tty.setraw(0)
    asyncio.get_running_loop().add_reader(0, answer)
    os.write(1, b"ready")
    await asyncio.Future()


async def _server(to_saver):
    class Caller(asyncio.Protocol):
        def connection_made(self, transport):
            self.write = transport.write

        def data_received(self, data):
            waiting.append(self)
            to_saver.send(b"?")

    def answer():
        for _ in to_saver.recv(4096):
            (write := waiting.popleft().write)(_FRAME)
            for seconds in _LATER_FRAMES:
                loop.call_later(seconds, write, _FRAME)

    loop, waiting = asyncio.get_running_loop(), deque()
    loop.add_reader(to_saver, answer)
    server = await loop.create_server(Caller, "127.0.0.1", 0, backlog=1024)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


def _server_and_saver(folder):
    to_saver, to_server = socket.socketpair()
    if os.fork():
        asyncio.run(_server(to_saver))
    else:
        to_saver.close()
        save = _saver(folder)
        while to_server.recv(1):
            save()
            to_server.send(b"!")


if __name__ == "__main__":
    if sys.argv[1] == "door":
        asyncio.run(_door(Path(sys.argv[2])))
    else:
        _server_and_saver(Path(sys.argv[2]))
