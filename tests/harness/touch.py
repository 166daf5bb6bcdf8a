"""A real session in this process, played through the page's buttons, spots and fields alone."""

import asyncio
import json
from functools import partial

from door.call import Call, PageInput
from door.games.upkeep.opening import runner_for_calls
from door.home.settings import load_settings
from door.store.client import LocalClient
from door.store.processes import Process
from door.term import keys
from door.ui import answer
from door.ui.display.progress import Progress
from door.ui.session.services import Services
from door.ui.session.session import Session

_BYTES = {"Enter": "\r", "ArrowUp": "\x1b[A", "ArrowDown": "\x1b[B", "ArrowLeft": "\x1b[D", "Redraw": "\x0c"}
GAME_KEYS = {"Q": "q", "Enter": keys.ENTER, "ArrowUp": keys.UP, "ArrowDown": keys.DOWN, "ArrowLeft": keys.LEFT}


class House:
    """The services that its visitors share. They run only while one of those waits."""

    def __init__(self, home):
        self.loop, self._visitors = asyncio.new_event_loop(), []
        settings, process = load_settings(home), Process(home)
        home.make()
        self.services = Services(home, settings, LocalClient(runner_for_calls(home, settings, process)), process)

    def visitor(self, caller=None, on_prompt=lambda visitor: None, is_phone=False):
        self._visitors.append(visitor := Visitor(self, caller, on_prompt, is_phone))
        return visitor

    def close(self):
        for visitor in self._visitors:
            visitor.hang_up("")
            self.loop.run_until_complete(visitor.call)
        self.loop.run_until_complete(self.services.close())
        self.loop.close()


class Visitor:
    """It is the call's line and its browser."""

    token = room = ""

    def __init__(self, house, caller, on_prompt, is_phone):
        self.is_phone = is_phone
        self._loop, self._on_prompt = house.loop, partial(on_prompt, self)
        self.messages, self.latest, self.rows = [], {}, []
        self._idle = self._loop.create_future()
        self.call = self._loop.create_task(self._play(house.services, Call(self, caller, browser=self)))
        self.settle()

    async def _play(self, services, call):
        answer.Session = partial(_WatchedSession, self)
        return await answer.answer(services, call)

    def listen(self, on_bytes, on_hang_up, say_last):
        answer.Session = Session
        self._on_bytes, self.hang_up = on_bytes, on_hang_up

    def on_input(self, take):
        self.put_input = take

    def put_line(self, text):
        self.put_input(PageInput("Enter", text))

    def on_sign_out(self, sign_out):
        pass

    def on_resize(self, follow):
        self._follow_resize = follow

    def watch_window(self, on_size):
        pass

    def in_line_mode(self):
        return False

    def send(self, message):
        assert not isinstance(message, bytes), "a browser was sent a terminal's bytes"
        self.messages.append(message := json.loads(json.dumps(message)))
        self.latest[message["type"]] = message
        if message["type"] == "cells":
            self.rows = [[" "] * 80 for _ in range(24)] if message["clear"] else self.rows
            for row, col, text, *_ in message["runs"]:
                self.rows[row][col : col + len(text)] = text

    def waits(self):
        if not self._idle.done():
            self._idle.set_result(None)

    def settle(self):
        """Until the session waits for a key, or has ended."""
        waiting = asyncio.wait([self._idle, self.call], timeout=30, return_when=asyncio.FIRST_COMPLETED)
        assert self._loop.run_until_complete(waiting)[0], self.text
        self._idle = self._loop.create_future()
        if self.call.done():
            assert not self.call.result().code, self.call.result()
        else:
            self._on_prompt()
        return self

    @property
    def screen(self):
        return self.session._screens[-1]

    @property
    def prompt(self):
        return self.latest["prompt"]

    @property
    def labels(self):
        return [button["label"] for button in self.prompt["buttons"]]

    @property
    def text(self):
        return "\n".join("".join(row).rstrip() for row in self.rows)

    def sent(self, kind, since=0):
        return [message for message in self.messages[since:] if message["type"] == kind]

    def heard(self, since=0):
        return [line for message in self.sent("say", since) for line in message["lines"]]

    def press(self, key):
        self._idle = self._loop.create_future()
        self._on_bytes(_BYTES.get(key, key).encode())
        return self.settle()

    def tap(self, *labels):
        """Each is the start of a button's label."""
        for label in labels:
            found = [button["key"] for button in self.prompt["buttons"] if button["label"].startswith(label)]
            assert found, f"no {label} among {self.labels}\n{self.text}"
            self.give(PageInput(found[0], prompt=self.prompt["number"]))
        return self

    def give(self, *inputs):
        """They arrive together. A tap that is ignored wakes nobody."""
        self._idle = self._loop.create_future()
        for given in inputs:
            self.put_input(given)
        return self.settle() if self.session.terminal.keys else self

    def key_under(self, words):
        """Of the spot that covers all these words where they are first drawn, or None."""
        row, line = next((row, line) for row, line in enumerate(self.text.splitlines()) if words in line)
        for spot in self.prompt["spots"]:
            is_within = 0 <= line.index(words) - spot["col"] <= spot["width"] - len(words)
            if is_within and 0 <= row - spot["row"] < spot["height"]:
                return spot["key"]
        return None

    def fill(self, *lines):
        for line in lines:
            assert self.prompt["field"], self.prompt
            self._idle = self._loop.create_future()
            self.put_line(line)
            self.settle()
        return self


class _WatchedSession(Session):
    def __init__(self, visitor, *arguments):
        super().__init__(*arguments)
        self._visitor, visitor.session = visitor, self
        self._heeds_news = True

    async def _key(self, prompt, until, heed_news):
        self._heeds_news = heed_news  # a page over a shared table leaves that table's news unread
        return await super()._key(prompt, until, heed_news)

    def _present(self):
        super()._present()
        if not (self.terminal.keys or (self.has_news and self._heeds_news) or isinstance(self._screens[-1], Progress)):
            self._visitor.waits()
