"""What waiting for the disk costs, on this disk and on one as slow as an SD card."""

from contextlib import closing

from bench.doors import play_at_doors
from bench.house import House
from bench.measure import health, ms
from bench.solo import seated, timed_move
from tests.harness.disk import CAN_SIMULATE, NO_DISK, SD_CARD_SECONDS, Disk

DISKS = {"this disk": 0, f"{1000 * SD_CARD_SECONDS:.0f} ms a sync": SD_CARD_SECONDS}
_DOORS = 8


def syncs(bench):
    if not CAN_SIMULATE:
        yield f"not measured: {NO_DISK}"
        return
    yield from _one_door(bench.another("door"), bench.size(100, 30))
    for name, seconds in DISKS.items():
        board = bench.another(f"doors on {name}".replace(" ", "-"))
        Disk(board, seconds)
        spell = play_at_doors(board, _DOORS, bench.size(10, 4))
        yield f"{_DOORS} doors, {name}: {_waits(spell)}"
        board.close()
    for callers in (100, bench.size(1000, 400)):
        yield from _server(bench.another(f"server{callers}"), callers, bench.size(18, 6))


def _one_door(board, keys):
    disk = Disk(board)
    caller = seated(board)
    for name, seconds in DISKS.items():
        disk.slow_down(seconds)
        before = disk.syncs
        waits = [timed_move(caller).seconds for _ in range(keys)]
        yield f"a door, {name}: median {ms(waits):.1f} ms; {(disk.syncs - before) / keys:.2f} syncs for a key"
    caller.hang_up()


def _server(board, callers, seconds_of_play):
    disk = Disk(board)
    with closing(House(board, callers)) as house:
        house.solo_players(callers)
        for name, seconds in DISKS.items():
            disk.slow_down(seconds)
            before = disk.syncs
            spell = house.crowd.play(seconds_of_play)
            shared = (disk.syncs - before) / spell.keys
            yield f"a server with {callers:,}, {name}: {_waits(spell)}; {shared:.2f} syncs for a key"
    yield f"a server with {callers:,}: {health(board)}"


def _waits(spell):
    return (
        f"median {spell.wait_ms(0.5):.1f} ms, p99 {spell.wait_ms(0.99):.0f} ms;"
        f" {spell.keys:,} keys, {spell.unanswered} unanswered"
    )
