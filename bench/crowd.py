"""The load generator: one thread that reads for every player, and has each press its keys on time."""

import gc
import heapq
import os
import random
import select
import time
from collections import defaultdict
from dataclasses import dataclass, field

from bench.measure import cpu_seconds, ms

KEY_GAP = 3  # seconds between one caller's keys
_RETRY = 0.1  # for a player who is not ready when its key is due
_DIALLING_AT_ONCE = 50
_PATIENCE = 60


@dataclass
class Spell:
    """What was measured over one or more spells of play."""

    waits: dict = field(default_factory=lambda: defaultdict(list))  # for each key's first byte, by kind of player
    cpu: dict = field(default_factory=lambda: defaultdict(float))  # seconds, by process
    seconds: float = 0
    frames: int = 0
    keys_due: int = 0
    unanswered: int = 0

    @property
    def keys(self):
        return sum(map(len, self.waits.values()))

    def wait_ms(self, share):
        return ms([wait for waits in self.waits.values() for wait in waits], share)

    def shares(self):
        return ", ".join(f"{name} {cpu / self.seconds:.0%}" for name, cpu in self.cpu.items()) + " of a core"


class Crowd:
    def __init__(self, processes=None):
        """`processes` names the pids whose CPU time is to be counted."""
        self.players, self._processes = [], (processes or {}) | {"load generator": os.getpid()}
        self._poller, self._listening = select.epoll(), {}

    def listen_to(self, player):
        self._listening[player.descriptor] = player
        self._poller.register(player.descriptor, select.EPOLLIN)

    def seat(self, newcomers):
        arriving = []
        for player in newcomers:
            self.listen_to(player)
            self.players.append(player)
            arriving = [each for each in arriving if not each.is_seated] + [player]
            if len(arriving) == _DIALLING_AT_ONCE:
                self.listen_until(lambda oldest=arriving[0]: oldest.is_seated)
        self.listen_until(lambda: all(player.is_seated for player in arriving))

    def warm_up(self, players):
        """A key or two each, so that the first shuffle is over and they are not all at the same prompt."""
        self._press_keys(players, KEY_GAP, KEY_GAP)
        self._press_keys(players[::2], KEY_GAP / 2, KEY_GAP / 2)
        self._fall_quiet(players)

    def play(self, seconds, players=None, spell=None, gap=KEY_GAP, until=None):
        """A key that is never answered counts for as long as it was waited for."""
        players, spell = players or self.players, spell or Spell()
        for player in players:
            player.start_counting()
        before = {name: cpu_seconds(pid) for name, pid in self._processes.items()}
        gc.disable()
        seconds = self._press_keys(players, seconds, gap, until)
        self._fall_quiet(players)
        gc.enable()
        for name, pid in self._processes.items():
            spell.cpu[name] += cpu_seconds(pid) - before[name]
        for player in players:
            if player.sent_at:
                player.waits.append(time.perf_counter() - player.sent_at)
                player.sent_at = None
                spell.unanswered += 1
            spell.waits[player.kind] += player.waits
            spell.frames += player.frames
        spell.seconds += seconds
        spell.keys_due += round(len(players) * seconds / gap)
        return spell

    def listen_until(self, condition):
        deadline = time.perf_counter() + _PATIENCE
        while not condition():
            assert time.perf_counter() < deadline, "the game has stopped answering"
            self._listen(0.05)

    def close(self):
        self._poller.close()
        for descriptor in self._listening:
            os.close(descriptor)

    def _press_keys(self, players, seconds, gap, until=None):
        start = time.perf_counter()
        times = [start + random.random() * gap for _ in players]
        queue = sorted((due, due, at) for at, due in enumerate(times))
        while (now := time.perf_counter()) < start + seconds and not (until and until()):
            when, due, at = queue[0]
            if when > now:
                self._listen(min(when - now, _RETRY))
            elif players[at].is_ready(now):
                players[at].press(now)
                heapq.heapreplace(queue, (max(due + gap, now + gap / 3), max(due + gap, now), at))
            else:
                heapq.heapreplace(queue, (now + _RETRY, due, at))
        return now - start

    def _fall_quiet(self, players):
        """Lets the last keys' animations finish, which takes a few seconds at most."""
        deadline = time.perf_counter() + 4
        waiting = players
        while waiting and (now := time.perf_counter()) < deadline:
            waiting = [player for player in waiting if not player.is_still(now)]
            while time.perf_counter() < now + _RETRY:
                self._listen(_RETRY)

    def _listen(self, seconds):
        for descriptor, _ in self._poller.poll(seconds):
            try:
                data = os.read(descriptor, 65536)
            except ConnectionResetError:
                data = b""
            if data:
                self._listening[descriptor].hear(data, time.perf_counter())
            else:
                self._poller.unregister(descriptor)
                self._listening[descriptor].lose_line()
