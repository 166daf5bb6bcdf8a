"""Callers who are cheap enough to run in thousands. They watch for words in the output, and keep no screen."""

import os
import random
import socket

from bench.measure import PROBE, PROBE_ANSWER

_FRAME_GAP = 0.03  # bytes that come closer together than this are one frame
_LONGEST_BEAT = 0.5  # no animation is still for this long


def dial(port, source="127.0.0.1"):
    connection = socket.create_connection(("127.0.0.1", port), source_address=(source, 0))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection.detach()


class Player:
    """Types its opening once it has answered the probe. Then it bets, declines insurance, and hits or stands."""

    kind = "solo"

    def __init__(self, descriptor, opening=b""):
        self.descriptor, self._opening = descriptor, opening
        self.is_seated, self.sent_at, self.heard_at = False, None, 0.0
        self.waits, self.frames = [], 0
        self._keys = b""

    def hear(self, data, now):
        if self.sent_at:
            self.waits.append(now - self.sent_at)
        self.frames += bool(self.sent_at) or now - self.heard_at > _FRAME_GAP
        self.sent_at, self.heard_at = None, now
        self.read(data)

    def read(self, data):
        if b"erify" in data:
            self._keys, self.is_seated = b"\r", True
        elif b"nsurance?" in data:
            self._keys = b"n"
        elif not self.is_seated and PROBE in data:
            self.send(PROBE_ANSWER + self._opening)

    def is_ready(self, now):
        """A key waits for the animation to end, so that the next byte can only be its answer."""
        return not self.sent_at and now - self.heard_at > _LONGEST_BEAT

    def press(self):
        self.send(bytes([random.choice(self._keys)]))
        self._keys = b"hs"

    def send(self, data):
        os.write(self.descriptor, data)


class EchoPlayer(Player):
    def __init__(self, descriptor):
        super().__init__(descriptor)
        self._keys, self.is_seated = b"x", True
