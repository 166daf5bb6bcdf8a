"""Callers who are cheap enough to run in thousands. They watch for words in the output, and keep no screen."""

import json
import os
import random
import socket

from websockets.frames import Frame, Opcode

from bench.measure import PROBE, PROBE_ANSWER
from bench.promptrow import PromptRow

_FRAME_GAP = 0.03  # bytes that come closer together than this are one frame
_LONGEST_BEAT = 0.5  # no animation at a solo table is still for this long
_ENTER = b"\r"
_UPGRADE = (
    "GET /play HTTP/1.1\r\nHost: 127.0.0.1:{0}\r\nOrigin: http://127.0.0.1:{0}\r\nConnection: Upgrade\r\n"
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def dial(port, source="127.0.0.1"):
    connection = socket.create_connection(("127.0.0.1", port), source_address=(source, 0))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection.detach()


class Player:
    """Types its opening once it has answered the probe. Then it bets, declines insurance, and hits or stands."""

    kind = "solo"

    def __init__(self, descriptor, opening=b""):
        self.descriptor, self._opening = descriptor, opening
        self.is_seated, self.sent_at, self._heard_at = False, None, 0.0
        self._keys = b""  # those that are legal now
        self.start_counting()

    def start_counting(self):
        self.waits, self.frames, self.bets = [], 0, 0

    def hear(self, data, now):
        self.frames += bool(self.sent_at) or now - self._heard_at > _FRAME_GAP
        self._heard_at = now
        if self._opening and PROBE in data:
            os.write(self.descriptor, PROBE_ANSWER + self._opening)
            self._opening = b""
        if self._take(data) and self.sent_at:
            self.waits.append(now - self.sent_at)
            self.sent_at = None

    def lose_line(self):
        raise ConnectionError(f"the game hung up on a {self.kind} caller")

    def is_still(self, now):
        """Whether all that its last key led to has come."""
        return not self.sent_at and now - self._heard_at > _LONGEST_BEAT

    def is_ready(self, now):
        """A key waits for the animation to end, so that the next byte can only be its answer."""
        return self.is_still(now)

    def press(self, now):
        key = bytes([random.choice(self._keys)])
        self.sent_at = now
        self.bets += key == _ENTER
        self._send_key(key)

    def _take(self, data):
        """Notes which keys are legal, and says whether this answers a key."""
        if b"/-/0-" in data:
            self._keys, self.is_seated = _ENTER, True
        elif b"nsurance?" in data:
            self._keys = b"n"
        return True

    def _send_key(self, key):
        os.write(self.descriptor, key)
        self._keys = b"hs"  # unless another prompt is seen, since this one may not be sent again


class EchoPlayer(Player):
    def __init__(self, descriptor):
        super().__init__(descriptor)
        self._keys, self.is_seated = b"x", True


class SharedPlayer(Player):
    """Others' moves and the clock also send bytes, so only a change of prompt counts as the answer to a key."""

    kind = "shared table"
    _SEATED = (b"Deal", b"Others are", b"next round", b"Start now")

    def __init__(self, descriptor, opening):
        super().__init__(descriptor, opening)
        self._prompt = PromptRow()

    def is_still(self, now):
        return not self.sent_at

    def is_ready(self, now):
        return not self.sent_at and bool(self._keys)

    def _take(self, data):
        before = bytes(self._prompt.text)
        self._prompt.feed(data)
        if (prompt := self._prompt.text) == before:
            return False
        self.is_seated = self.is_seated or any(words in prompt for words in self._SEATED)
        self._keys = self._keys_at(prompt, before)
        return True

    def _keys_at(self, prompt, before):
        if b"[S]tand" in prompt:
            return b"hs" if b"[D]ouble" in prompt else b"s"  # a later hit might leave the prompt as it is
        if b"Insurance?" in prompt:
            return b"n"
        return _ENTER if b"[Enter]" in prompt else b""

    def _send_key(self, key):
        os.write(self.descriptor, key)


class HastyPlayer(SharedPlayer):
    """Alone, with animation off. Each key has one frame, which may leave the prompt as it was."""

    kind = "solo"

    def _take(self, data):
        super()._take(data)
        return True


class KnockoutPlayer(SharedPlayer):
    """Enters another when one is over."""

    kind = "knockout"

    def _keys_at(self, prompt, before):
        if b"Start now" in prompt:  # it waits for a full table
            return b""
        return b"k" if b"[Enter] Lobby" in before else super()._keys_at(prompt, before)


class BrowserPlayer(Player):
    """At a solo table, by the page's own messages over a WebSocket."""

    kind = "browser"

    def __init__(self, descriptor, port, name, password):
        super().__init__(descriptor)
        self._replies = [
            (b"101 Switching", {"type": "hello"}),
            (b'"kind":"name"', {"type": "line", "text": name}),
            (b'"kind":"password"', {"type": "line", "text": password}),
            (b'"label":"Play"', {"type": "key", "key": "p"}),
        ]
        os.write(descriptor, _UPGRADE.format(port).encode())

    def _take(self, data):
        if self._replies and self._replies[0][0] in data:
            self._send(self._replies.pop(0)[1])
        elif b'"label":"Fair shoe?"' in data:
            self._keys, self.is_seated = _ENTER, True
        elif b'"label":"Stand"' in data:
            self._keys = b"hs"
        elif b'"lead":"Insurance?' in data:
            self._keys = b"n"
        return True

    def _send_key(self, key):
        self._send({"type": "key", "key": "Enter" if key == _ENTER else key.decode()})

    def _send(self, message):
        os.write(self.descriptor, Frame(Opcode.TEXT, json.dumps(message).encode()).serialize(mask=True))
