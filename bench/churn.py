"""Many short calls to one server, all on loopback, to show whether its memory levels off."""

import asyncio
import json
import random
from collections import Counter
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from bench.house import PASSWORD, sign_up
from bench.measure import PROBE, PROBE_ANSWER, health, resident_bytes, rounds_played
from tests.harness.board import ROOMY_SERVER, child_of

READINGS, ACCOUNTS, AT_ONCE = 20, 3000, 24
IN_THE_LOBBY = b"Pocket"
# The keys pressed from the lobby, and how common each visit is. A key that the cards rule out does nothing.
VISITS = {"p\rns": 8, "p+\rnhs": 4, "t1\rns": 2, "t2\rns": 1, "d\r\rs": 1, "s": 1, "n": 1, "c": 1, "?": 1, "": 1}
_KEY_SECONDS, _PATIENCE_SECONDS = 0.03, 120


class Line:
    """A caller who reads only enough to answer the probe and to know the lobby."""

    def __init__(self):
        self.has_output, self.in_lobby = asyncio.Event(), asyncio.Event()
        self.listening = None

    def note(self, data):
        self.has_output.set()
        if IN_THE_LOBBY in data:
            self.in_lobby.set()

    async def press(self, key):
        self.has_output.clear()
        await self.send_key(key)
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self.has_output.wait(), 5 * _KEY_SECONDS)
        await asyncio.sleep(_KEY_SECONDS)


class Telnet(Line):
    async def dial(self, ports, address, answers):
        await self.open(ports["telnet"], address, "".join(answer + "\r" for answer in answers))

    async def open(self, port, address, opening):
        reader, self.writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(address, 0))
        self.listening = asyncio.create_task(self.listen(reader, opening.encode()))

    async def listen(self, reader, opening):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if PROBE in data:
                    self.writer.write(PROBE_ANSWER + opening)
                self.note(data)

    async def send_key(self, key):
        self.writer.write(key.encode())

    def drop(self):
        self.writer.transport.abort()


class RLogin(Telnet):
    async def dial(self, ports, address, answers):
        await self.open(ports["RLogin"], address, " ")
        self.writer.write(f"\0\0{answers[0]}\0ansi/38400\0".encode())


class Browser(Line):
    async def dial(self, ports, address, answers):
        site = f"127.0.0.1:{ports['web']}"
        self.socket = await connect(f"ws://{site}/play", origin=f"http://{site}", proxy=None, local_addr=(address, 0))
        self.listening = asyncio.create_task(self.listen())
        await self.send(type="hello", token="", room="")
        for answer in answers:
            await self.send(type="line", text=answer)

    async def listen(self):
        with suppress(ConnectionClosed):
            async for message in self.socket:
                self.note(message.encode())

    async def send(self, **message):
        with suppress(ConnectionClosed):
            await self.socket.send(json.dumps(message))

    async def send_key(self, key):
        await self.send(type="key", key="Enter" if key == "\r" else key)

    def drop(self):
        self.socket.transport.abort()


async def call(ports, number):
    """Says how it came in and how it left."""
    chance = random.Random(number)
    line = chance.choices([Telnet, RLogin, Browser], [8, 1, 1])[0]()
    is_guest = not isinstance(line, RLogin) and chance.random() < 0.2
    answers = ["guest"] if is_guest else [f"Caller {number % ACCOUNTS}", PASSWORD]
    await line.dial(ports, f"127.1.{number // 250 % 250}.{number % 250 + 1}", answers)
    await line.in_lobby.wait()
    for key in chance.choices(list(VISITS), list(VISITS.values()))[0]:
        await line.press(key)
    for key in "qqnsqq" if chance.random() < 0.5 else "":  # a hand may have to be finished first
        if not line.listening.done():
            await line.press(key)
    ending = "quit" if line.listening.done() else "dropped"
    line.drop()
    await line.listening
    return [type(line).__name__, ending, *["guests"] * is_guest]


async def make_calls(ports, numbers, tally):
    async def keep_calling():
        for number in numbers:
            tally.update(await asyncio.wait_for(call(ports, number), _PATIENCE_SECONDS))

    await asyncio.gather(*(keep_calling() for _ in range(AT_ONCE)))


def churn(board):
    board.configure(
        bet_seconds=1,
        server=ROOMY_SERVER | {"boards": [{"tag": "OWL", "address": "127.0.0.0/8", "name_field": "second"}]},
    )
    sign_up(board, [f"Caller {number}" for number in range(ACCOUNTS)])
    server = board.serve("--rlogin-port", 0, "--web-port", 0)
    calls = board.size(18_000, 2000)
    family, tally, step = [server.pid, child_of(server)], Counter(), calls // READINGS
    for done in range(0, calls + 1, step):
        if done:
            asyncio.run(make_calls(server.ports, iter(range(done - step, done)), tally))
        screens, database = (resident_bytes(pid) / 1e6 for pid in family)
        yield f"after {done:>6,} calls: screens {screens:.1f} MB, database {database:.1f} MB"
    yield ", ".join(f"{kind} {count:,}" for kind, count in sorted(tally.items()))
    yield f"{rounds_played(board):,} rounds by those who are not guests; {health(board)}"
