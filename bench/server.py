"""What a key costs the server, with 1,000 callers at solo tables."""

import subprocess
import sys
from contextlib import closing
from functools import partial

from bench import saving, targets
from bench.bench import TODAY, in_turn
from bench.crowd import Crowd, Spell
from bench.house import House
from bench.measure import health, rounds_played
from bench.players import EchoPlayer, dial
from tests.harness.board import child_of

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


def server(bench):
    callers = bench.size(1000, 400)
    houses = {version: House(board, callers) for version, board in bench.versions().items()}
    empty = {version: house.resident_bytes() for version, house in houses.items()}
    for house in houses.values():
        house.solo_players(callers)
    rounds = {version: rounds_played(house.board) for version, house in houses.items()}
    spells = {version: Spell() for version in houses}
    seconds = bench.size(9, 6)
    turns = {version: partial(house.crowd.play, seconds, spell=spells[version]) for version, house in houses.items()}
    in_turn(bench.size(4, 2), turns)

    cpu = {version: house.cpu_ms_for_a_key(spells[version]) for version, house in houses.items()}
    memory = {version: (house.resident_bytes() - empty[version]) / callers / 1000 for version, house in houses.items()}
    yield f"{callers:,} callers, CPU for a key, all processes: {targets.SERVER_CPU.compare(cpu, '{:.2f} ms')}"
    yield f"memory for a caller: {targets.CALLER_MEMORY.beside(memory)}"
    yield f"key to first byte, p99: {targets.KEY_P99.judge(spells[TODAY].wait_ms(0.99))}"
    for version, house in houses.items():
        spell, played = spells[version], rounds_played(house.board) - rounds[version]
        house.close()
        yield f"{version}: median {spell.wait_ms(0.5):.1f} ms, p99 {spell.wait_ms(0.99):.1f} ms; {spell.shares()}"
        yield (
            f"{version}: {spell.keys:,} keys, {spell.unanswered} unanswered; {played / spell.keys:.2f} rounds and"
            f" {spell.frames / spell.keys:.2f} frames for a key; {health(house.board)}"
        )
    yield f"the floor, a bare asyncio echo server: {_floor(bench, callers, [sys.executable, '-c', ECHO_SERVER])}"
    only_saves = _floor(bench, callers, saving.command(bench.folder, "server"), has_child=True)
    yield f"a server that only saves the move and sends three frames: {only_saves}"


def _floor(bench, callers, command, has_child=False):
    process = bench.spawn(command, stdout=subprocess.PIPE)
    port = int(process.stdout.readline())
    processes = {"server": process.pid} | ({"saver": child_of(process)} if has_child else {})
    with closing(Crowd(processes)) as crowd:
        crowd.seat(EchoPlayer(dial(port)) for _ in range(callers))
        spell = crowd.play(bench.size(9, 2))
    cpu = 1000 * sum(spell.cpu[name] for name in processes) / spell.keys
    return f"p99 {spell.wait_ms(0.99):.1f} ms; CPU for a key {cpu:.2f} ms"
