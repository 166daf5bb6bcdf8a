import asyncio
import gc
import weakref
from itertools import count
from types import SimpleNamespace

from door.home.settings import stock_settings
from door.line.server import sweeper
from door.line.server.switchboard import Switchboard
from door.line.server.telnet import TelnetProtocol


def test_ended_calls_are_freed_without_the_collectors_own_schedule_but_not_after_every_few(monkeypatch):
    monkeypatch.setattr(sweeper, "FEWEST_CALLS", 5)
    # Each collection takes a second by this clock, and no time passes between them.
    monkeypatch.setattr(sweeper, "time", SimpleNamespace(monotonic=lambda: 0, thread_time=count().__next__))
    protocols = weakref.WeakSet()
    ended = asyncio.Queue()

    async def answer(call):
        call.line.closed.add_done_callback(lambda _: ended.put_nowait(None))  # after the switchboard's own
        call.line.send(b"Goodbye")

    def make_protocol():
        protocols.add(protocol := TelnetProtocol(switchboard))
        return protocol

    async def kept_after_each(calls):
        kept = []
        async with await asyncio.get_running_loop().create_server(make_protocol, "127.0.0.1", 0) as server:
            for _ in range(calls):
                reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
                assert (await reader.read()).endswith(b"Goodbye")
                writer.close()
                await ended.get()
                kept.append(len(protocols))
        return kept

    switchboard = Switchboard(stock_settings().server, answer)
    thresholds = gc.get_threshold()
    gc.disable()
    try:
        kept = asyncio.run(kept_after_each(11))
    finally:
        gc.enable()
        gc.set_threshold(*thresholds)
    assert kept[3] == 4
    assert kept[5] <= 2
    assert kept[10] == kept[5] + 5


def test_a_crowd_puts_off_the_young_collections_until_it_has_gone():
    def collections_for_50_000_objects():
        gc.collect()
        before = gc.get_stats()[0]["collections"]
        objects = [[] for _ in range(50_000)]
        del objects
        return gc.get_stats()[0]["collections"] - before

    thresholds, server = gc.get_threshold(), sweeper.Sweeper()
    try:
        server.allow_for(1000)
        assert collections_for_50_000_objects() == 0
        server.note_end(still_on=3)
        assert collections_for_50_000_objects() >= 4
    finally:
        gc.set_threshold(*thresholds)
