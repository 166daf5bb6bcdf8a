"""A caller on the far end of a pty, pipes or a socket."""

import re
import socket
import time
from contextlib import suppress

from tests.harness import wires
from tests.harness.emulator import Emulator

BETTING = r"\[Enter\] Deal +\[\+"
DECIDING = r"\[S\]tand|Insurance\?"
LOBBY = r"\[P\]lay"
PAPER = "BJACK +The news|THE NEWS, from"
_TELNET = re.compile(rb"\xff(?:[\xfb-\xfe].|\xfa.*?\xff\xf0)", re.DOTALL)


class Caller:
    def __init__(self, reads, writes=None, kind="syncterm", process=None, telnet=False, size=(80, 24)):
        self.reads, self.writes = reads, reads if writes is None else writes
        self.terminal, self.process, self._telnet = Emulator(kind, size), process, telnet
        self.received, self.ended, self._open = bytearray(), False, True
        self.answers = True
        self._mark = 0

    @classmethod
    def dial(cls, port, kind="syncterm", source="127.0.0.1", size=(80, 24)):
        connection = socket.create_connection(("127.0.0.1", port), source_address=(source, 0))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return cls(wires.of_socket(connection), kind=kind, telnet=True, size=size)

    def read(self, seconds):
        """Take one burst of output; False if none came."""
        if self.ended or not wires.is_readable(self.reads, seconds):
            return False
        try:
            data = wires.read(self.reads)
        except OSError:
            data = b""
        self.ended = not data
        self.received += data
        if (replies := self.terminal.feed(_TELNET.sub(b"", data) if self._telnet else data)) and self.answers:
            self.send(replies)
        return bool(data)

    def settle(self, quiet=0.2):
        while self.read(quiet):
            pass

    def send(self, data):
        with suppress(OSError):
            wires.write(self.writes, data.encode() if isinstance(data, str) else data)

    def resize(self, columns, rows):
        """The window, and the pty if the caller is on one."""
        self.settle(0.05)
        self.terminal.resize(columns, rows)
        wires.resize(self.writes, columns, rows)

    def text(self):
        """The screen; for a terminal that scrolls, what has come since the last key."""
        if self.terminal.kind == "dumb":
            return " ".join(self.received[self._mark :].decode("latin-1").split())
        return self.terminal.text()

    def see(self, pattern, seconds=20):
        deadline = time.monotonic() + seconds
        while not (found := re.search(pattern, self.text())):
            assert not self.ended and time.monotonic() < deadline, f"never saw {pattern!r} in:\n{self.text()}"
            self.read(0.05)
        self.settle(0.03)  # a frame may come in several pieces
        return found

    def press(self, keys, then=None):
        """Type, and wait until the screen has changed and shows `then`."""
        self.settle(0)
        self._mark = len(self.received)
        before = self.text()
        self.send(keys)
        if then is None:
            return None
        while self.read(20) and self.text() == before:
            pass
        return self.see(then)

    def enter_lobby(self):
        self.see("Press any key")
        self.press(" ", LOBBY)
        if re.search(PAPER, self.text()):
            self.press(" ", r"\[K\]nockout")
        return self

    def sit(self):
        self.enter_lobby().press("p", f"{BETTING}|{DECIDING}")
        return self

    def sign_up(self, name, password="sesame"):
        self.see("Name:")
        self.press(name + "\r", "Password:")
        self.press(password + "\r", "Password again:")
        self.press(password + "\r", LOBBY)
        return self

    def play_round(self):
        """Deal, and stand on whatever comes."""
        found = self.press("\r", f"{BETTING}|{DECIDING}")
        while not found[0].startswith("[Enter]"):
            found = self.press("n" if found[0].startswith("Insurance") else "s", f"{BETTING}|{DECIDING}")

    def chips(self):
        return int(self.see(r"Chips ([\d,]+)")[1].replace(",", ""))

    def wait_for_end(self, seconds=20):
        deadline = time.monotonic() + seconds
        while not self.ended:
            assert time.monotonic() < deadline, f"the call goes on:\n{self.text()}"
            self.read(0.05)
        return self.process and self.process.wait(seconds)

    def hang_up(self):
        if self._open:
            self._open, self.ended = False, True
            for descriptor in {self.reads, self.writes}:
                wires.close(descriptor)
        return self.process and self.process.wait(20)
