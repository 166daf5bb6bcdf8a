"""A caller on the web port who speaks the page's messages, with no browser."""

import json
import logging
import re
import socket
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

logging.getLogger("websockets.client").disabled = True  # it prints a traceback if `hang_up` overtakes a read


class WebCaller:
    def __init__(self, port, token="", room="", source="127.0.0.1", hello=True, path="/play", **options):
        line = socket.create_connection(("127.0.0.1", port), source_address=(source, 0))
        options = {"origin": f"http://127.0.0.1:{port}", "proxy": None, "max_queue": None, "close_timeout": 1} | options
        address = f"{'wss' if 'ssl' in options else 'ws'}://127.0.0.1:{port}{path}"
        self.socket = connect(address, sock=line, legacy=True, **options)
        self.messages, self.latest, self.ended = [], {}, False
        self._rows = [[" "] * 80 for _ in range(24)]
        if hello:
            with suppress(ConnectionClosed):  # it may have been refused already
                self.send(type="hello", token=token, room=room)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self, seconds):
        """Take one message; False if none came."""
        try:
            message = json.loads(self.socket.recv(seconds))
        except TimeoutError:
            return False
        except ConnectionClosed:
            self.ended = True
            return False
        self.messages.append(message)
        self.latest[message["type"]] = message
        if message["type"] == "cells":
            self._rows = [[" "] * 80 for _ in range(24)] if message["clear"] else self._rows
            for row, col, text, *_ in message["runs"]:
                self._rows[row][col : col + len(text)] = text
        return True

    def settle(self, quiet=0.1):
        while self.read(quiet):
            pass

    def text(self):
        return "\n".join("".join(row).rstrip() for row in self._rows)

    def heard(self):
        return " ".join(line for message in self.messages if message["type"] == "say" for line in message["lines"])

    def until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            assert not self.ended and time.monotonic() < deadline, f"{self.latest.get('bye')}\n{self.text()}"
            self.read(0.05)
        return found

    def see(self, pattern):
        found = self.until(lambda: re.search(pattern, self.text()))
        self.settle(0.03)
        return found

    def press(self, key, then=None):
        """One character, or a key's name such as Enter."""
        return self._after({"type": "key", "key": key}, then)

    def type_line(self, text, then=None):
        return self._after({"type": "line", "text": text}, then)

    def sign_up(self, name, password="sesame"):
        self.see("Name:")
        self.type_line(name, "Password:")
        self.type_line(password, "Password again:")
        self.type_line(password, r"\[P\]lay")
        return self

    def bye(self):
        return self.until(lambda: self.latest.get("bye"))

    def hang_up(self):
        """With no closing handshake, as a lost line would."""
        self.socket.close_socket()

    def _after(self, message, then):
        self.settle(0)
        before = self.text()
        with suppress(ConnectionClosed):  # the sysop's order may end the call first, and a page then drops the key
            self.send(**message)
        return then and self.until(lambda: self.text() != before) and self.see(then)
