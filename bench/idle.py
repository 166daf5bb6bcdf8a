"""What a door costs while its caller does nothing."""

import sys
import time

from bench import targets
from bench.measure import IMPORT_FLOOR, cpu_seconds, resident_bytes
from bench.solo import seated


def idle(bench):
    seconds = bench.size(65, 5)  # long enough for the minute on the clock to change
    floor = bench.spawn([sys.executable, "-c", f"{IMPORT_FLOOR}; asyncio.run(asyncio.sleep(999))"])
    doors = {}
    for version, board in bench.versions().items():
        caller = seated(board)
        caller.play_round()
        caller.settle(1)
        doors[version] = caller.process.pid
    before = {version: cpu_seconds(pid) for version, pid in doors.items()}
    time.sleep(seconds)
    cpu = {version: 100 * (cpu_seconds(pid) - before[version]) / seconds for version, pid in doors.items()}
    memory = {version: resident_bytes(pid) / 1e6 for version, pid in doors.items()}
    yield f"CPU: {targets.IDLE.beside(cpu)}"
    yield f"memory: {targets.DOOR_MEMORY.beside(memory)}"
    yield f"the floor, Python asleep with four imports, takes {resident_bytes(floor.pid) / 1e6:.1f} MB"
