"""Many callers at once, all on loopback, each really playing at a solo table with default settings."""

import asyncio
import gc
import hashlib
import os
import random
import resource
import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from bench.measure import PROBE_ANSWER, cpu_seconds, ms, resident_bytes
from door.home.folder import Home
from door.home.settings import load_settings
from door.players import accounts
from door.store.database import Database
from tests.harness.board import ROOMY_SERVER

SECONDS = 30
ECHO_SERVER = """
import asyncio
class Echo(asyncio.Protocol):
    def connection_made(self, transport): self.data_received = transport.write
async def main():
    server = await asyncio.get_running_loop().create_server(Echo, "127.0.0.1", 0, backlog=1024)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()
asyncio.run(main())
"""


class Player:
    """Tells the prompt from words in the output, since a thousand emulators would outweigh the server."""

    def __init__(self, descriptor, opening):
        self.descriptor, self.opening, self.times = descriptor, opening, []
        self.keys, self.sent_at, self.ready = b"", None, asyncio.Event()
        self.bursts = 0
        os.set_blocking(descriptor, False)
        asyncio.get_running_loop().add_reader(descriptor, self._read)

    def _read(self):
        self.bursts += 1
        if self.sent_at:
            self.times.append(time.perf_counter() - self.sent_at)
            self.sent_at = None
        data = os.read(self.descriptor, 65536)
        if not data:
            self.close()
        elif b"\x1b[255C" in data:
            os.write(self.descriptor, PROBE_ANSWER + self.opening)
        elif b"erify" in data or b"nsurance?" in data or b"[S]" in data:
            self.keys = b"\r" if b"erify" in data else b"n" if b"nsurance?" in data else b"hs"
            self.ready.set()

    async def play(self, gap):
        await asyncio.sleep(random.random() * gap)
        self.bursts = 0
        for _ in range(int(SECONDS / gap)):
            self.sent_at = self.sent_at or time.perf_counter()
            os.write(self.descriptor, bytes([random.choice(self.keys)]))
            self.keys = b"hs" if self.keys == b"n" else self.keys
            await asyncio.sleep(gap)

    def close(self):
        asyncio.get_running_loop().remove_reader(self.descriptor)


async def play_all(players, gap):
    """Each key's wait for its first byte. One that got no answer counts for as long as it has waited."""
    gc.disable()
    await asyncio.gather(*(player.play(gap) for player in players))
    gc.enable()
    for player in players:
        player.close()
    unanswered = [time.perf_counter() - player.sent_at for player in players if player.sent_at]
    return [seconds for player in players for seconds in player.times] + unanswered


def dial(port, opening):
    connection = socket.create_connection(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return Player(connection.detach(), opening)


def rounds_played(board):
    return sum(player["rounds"] for player in board.report("scores", "--all"))


def doors(board):
    async def run():
        players = []
        for number in range(32):
            players.append(Player(board.door(f"Caller {number}").reads, b" p"))
            await asyncio.wait_for(players[-1].ready.wait(), 30)
        return await play_all(players, 0.25)

    times = asyncio.run(run())
    yield (
        f"32 doors, a key every 0.25 s each: p99 {ms(times, 0.99):.1f} ms (target 50), median {ms(times):.1f} ms;"
        f" {rounds_played(board):,} rounds, {board.log().count('ERROR')} errors; books {_books(board)}"
    )


def _books(board):
    return "balance" if board.report("check")["ok"] else "DO NOT BALANCE"


def _load_server(board, callers):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    board.configure(idle_minutes=0, server=ROOMY_SERVER | {"max_callers": callers})
    # Signing in is not what is measured, so these accounts get a cheap hash.
    cheap = f"scrypt$2$1$1$00${hashlib.scrypt(b'sesame', salt=bytes(1), n=2, r=1, p=1, dklen=32).hex()}"
    home, stem = Home(board.home), f"{callers}-"
    with closing(Database(home, load_settings(home), create=True)) as database, database.writing() as tx:
        for number in range(callers):
            accounts.sign_up(tx, f"{stem}{number}", cheap)
    process = board.serve()
    family = [process.pid, int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())]
    empty = sum(map(resident_bytes, family))

    async def run():
        players = []
        for first in range(0, callers, 50):
            names = range(first, first + 50)
            players += [dial(process.ports["telnet"], f"{stem}{number}\rsesame\rp".encode()) for number in names]
            await asyncio.wait_for(asyncio.gather(*(player.ready.wait() for player in players[first:])), 60)
        before, start = list(map(cpu_seconds, family)), time.perf_counter()
        times = await play_all(players, 3)
        shares = [
            (cpu_seconds(pid) - was) / (time.perf_counter() - start) for pid, was in zip(family, before, strict=True)
        ]
        cpu = "screens {:.0%} and database {:.0%}".format(*shares)
        memory = (sum(map(resident_bytes, family)) - empty) / callers
        process.kill()
        for player in players:
            os.close(player.descriptor)
        return times, cpu, memory, sum(player.bursts for player in players) / len(times)

    return asyncio.run(run())


def server(board):
    times, cpu, memory, frames = _load_server(board, 1000)
    yield (
        f"1,000 callers: p99 {ms(times, 0.99):.1f} ms (target 50), median {ms(times):.1f} ms;"
        f" {memory / 1000:.0f} KB each (target 150); {cpu} of a core; {frames:.1f} frames a key;"
        f" {rounds_played(board):,} rounds; books {_books(board)}"
    )
    port = int(board.spawn([sys.executable, "-c", ECHO_SERVER], stdout=subprocess.PIPE).stdout.readline())

    async def run():
        players = [dial(port, b"") for _ in range(1000)]
        for player in players:
            player.keys = b"x"
        return await play_all(players, 3)

    yield f"floor, a bare asyncio echo server: p99 {ms(asyncio.run(run()), 0.99):.1f} ms"


def capacity(board):
    for callers in range(1100, 4001, 100):
        times, cpu, _, frames = _load_server(board, callers)
        yield f"{callers:,} callers: p99 {ms(times, 0.99):.0f} ms; {cpu} of a core; {frames:.1f} frames a key"
        if ms(times, 0.99) > 100:
            return
