"""The soak's ways of calling. Each takes in what has come without waiting, and says what is being asked.

The strict terminal is slow, so only `Ansi` has one.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from websockets.exceptions import WebSocketException

from tests.harness import wires
from tests.harness.web import WebCaller

LOST_LINE = (OSError, WebSocketException)


class Question(NamedTuple):
    keys: frozenset[str]  # in lower case, with Enter as `enter`
    words: str  # likewise, and without brackets

    @classmethod
    def of(cls, text):
        text = text.lower()
        return cls(frozenset(re.findall(r"\[([^]]+)\]", text)), re.sub(r"[][]", "", text))


class Ansi:
    def __init__(self, caller):
        self._caller, self.process = caller, caller.process

    @property
    def ended(self):
        return self._caller.ended

    def read(self):
        return self._caller.read(0)

    def question(self):
        return Question.of(self._caller.text())

    def press(self, key):
        self._caller.send("\r" if key == "enter" else key)

    def type_line(self, text):
        self._caller.send(text + "\r")

    def heard(self):
        return self._caller.received.decode("cp437")

    def hang_up(self):
        self._caller.hang_up()


class Plain(Ansi):
    def read(self):
        caller = self._caller
        if caller.ended or not wires.is_readable(caller.reads, 0):
            return False
        try:
            data = wires.read(caller.reads)
        except OSError:
            data = b""
        caller.received += data
        caller.ended = not data
        return bool(data)

    def question(self):
        """What was said between the last two cursor lines, once the later one is waiting."""
        *said, after = self._caller.received[-2000:].decode("cp437").replace("\a", "").split("\n> ")
        latest = next((part for part in reversed(said) if "[" in part or "any key" in part), "")
        return Question.of("" if after else latest)


class Browser:
    process = None

    def __init__(self, port, token, room):
        self._page, self._token, self._room = WebCaller(port, token, room), token, room

    @property
    def ended(self):
        return self._page.ended

    @property
    def token(self):
        return self._page.latest.get("token", {"token": self._token})["token"]

    @property
    def room(self):
        return self._page.latest.get("room", {"room": self._room})["room"]

    def read(self):
        return self._page.read(0)

    def question(self):
        if not (prompt := self._page.latest.get("prompt")):
            return Question.of("")
        buttons = (f"[{button['key']}] {button['label']}" for button in prompt["buttons"])
        return Question.of(" ".join([prompt["lead"], (prompt["field"] or {"label": ""})["label"], *buttons]))

    def press(self, key):
        with suppress(*LOST_LINE):
            self._page.send(type="key", key="Enter" if key == "enter" else key)

    def type_line(self, text):
        with suppress(*LOST_LINE):
            self._page.send(type="line", text=text)

    def heard(self):
        return f"{self._page.heard()}\n{self._page.text()}\n{self._page.latest.get('bye', '')}"

    def hang_up(self):
        self._page.hang_up()
