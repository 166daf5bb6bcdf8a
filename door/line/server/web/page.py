"""A call's WebSocket: the `Line` that carries its keys, and the `Browser` that its screens are sent to."""

import asyncio
import json
from collections.abc import Callable, Mapping

from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from door.call import PageInput
from door.line.server.connection import Connection
from door.line.server.proxies import IPAddress
from door.line.server.switchboard import Switchboard
from door.line.server.web.messages import (
    MOST_BYTES,
    BadMessage,
    Hello,
    Key,
    Ping,
    Resize,
    SignOut,
    parse_message,
)

HELLO_SECONDS = 5
_OVERHEAD = 8  # a key is some thirty bytes as a message
_EARLY_INPUTS = 4
_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class PageBrowser:
    """The `Browser`."""

    def __init__(self, write: Callable[[bytes], None]) -> None:
        self.token = self.room = ""
        self.is_phone = False
        self._follow_resize: Callable[[], None] = lambda: None
        self._write = write
        self._has_said_bye = False
        self._early: list[PageInput] = []
        self._take_input: Callable[[PageInput], None] | None = None
        self._sign_out: Callable[[], None] | None = None
        self._wants_out = False

    def send(self, message: Mapping[str, object]) -> None:
        if not self._has_said_bye:
            self._has_said_bye = message["type"] == "bye"
            self._write(_as_json(message).encode(errors="replace"))

    def on_input(self, take: Callable[[PageInput], None]) -> None:
        self._take_input = take
        early = self._early
        self._early = []
        for given in early:
            take(given)

    def on_sign_out(self, sign_out: Callable[[], None]) -> None:
        self._sign_out = sign_out
        if self._wants_out:  # it came hard on the hello
            sign_out()

    def on_resize(self, follow: Callable[[], None]) -> None:
        self._follow_resize = follow

    def resize(self, is_phone: bool) -> None:
        if is_phone != self.is_phone:
            self.is_phone = is_phone
            self._follow_resize()

    def sign_out(self) -> None:
        self._wants_out = True
        if self._sign_out:
            self._sign_out()

    def take_input(self, given: PageInput) -> None:
        if self._take_input:
            self._take_input(given)
        elif len(self._early) < _EARLY_INPUTS:
            self._early.append(given)


class PageConnection(Connection):
    """The `Line`. Whatever would be written to a terminal is dropped: the page is told everything in messages."""

    def __init__(
        self, transport: asyncio.Transport, socket: ServerProtocol, switchboard: Switchboard, ip: IPAddress
    ) -> None:
        super().__init__(transport, switchboard.limits, _OVERHEAD, ip=ip)
        self.write = lambda _: None
        self.finish = self._finish
        self.line_mode = False
        self.page = PageBrowser(self._send_text)
        self._socket, self._switchboard = socket, switchboard
        self._fragments = b""
        self._has_heard = False
        self._is_flush_due = False
        self._hello_due: asyncio.TimerHandle | None = None

    def open(self) -> None:
        self._flush()
        if self._switchboard.admit(self):
            late = "The page did not start. Reload it."
            self._hello_due = timer = asyncio.get_running_loop().call_later(HELLO_SECONDS, self.refuse, late)
            self.closed.add_done_callback(lambda _: timer.cancel())

    def data_received(self, data: bytes) -> None:
        is_first = not self._has_heard
        self._has_heard = True
        if is_first and not self.is_open:
            self._finish()
        if not self.within_budget(len(data)):
            return
        self._socket.receive_data(data)
        try:
            for frame in self._socket.events_received():
                if isinstance(frame, Frame) and self.is_open:
                    self._take_frame(frame)
        except BadMessage as refusal:
            self.refuse(str(refusal))
        self._flush()
        if self._socket.state is not State.OPEN:
            self.close()

    def end(self, last_words: str) -> None:
        """The server is stopping, so the page should try again."""
        self.page.send({"type": "bye", "words": last_words, "retry": True})
        super().end(last_words)

    def refuse(self, reason: str) -> None:
        self.page.send({"type": "bye", "words": reason, "retry": False})
        super().refuse(reason)

    def _take_frame(self, frame: Frame) -> None:
        if frame.opcode is Opcode.BINARY:
            raise BadMessage
        if frame.opcode in (Opcode.TEXT, Opcode.CONT):
            self._fragments += frame.data  # the library holds their sum to MOST_BYTES
            if frame.fin:
                data, self._fragments = self._fragments, b""
                self._take_message(data)

    def _take_message(self, data: bytes) -> None:
        match parse_message(data):
            case Ping():
                self.page.send({"type": "pong"})
            case Hello(token, room, is_phone) if self._hello_due:
                self._hello_due.cancel()
                self._hello_due = None
                self.page.token = token
                self.page.room = room
                self.page.is_phone = is_phone
                self._switchboard.start_call(self, "web", browser=self.page)
            case Key(typed) if not self._hello_due:
                self.receive(typed)
            case PageInput() as given if not self._hello_due:
                self.page.take_input(given)
            case Resize(is_phone) if not self._hello_due:
                self.page.resize(is_phone)
            case SignOut() if not self._hello_due:
                self.page.sign_out()
            case _:
                raise BadMessage

    def _send_text(self, text: bytes) -> None:
        """A frame's cells, words and buttons are several messages, which go in one write."""
        if self.is_open and self._socket.state is State.OPEN:
            self._socket.send_text(text)
            if not self._is_flush_due:
                self._is_flush_due = True
                asyncio.get_running_loop().call_soon(self._flush)

    def _flush(self) -> None:
        self._is_flush_due = False
        if (data := b"".join(self._socket.data_to_send())) and not self._transport.is_closing():
            self._transport.write(data)
            self.drop_if_not_reading()

    def _finish(self) -> None:
        if not self._has_heard:  # a hello that met a proxy's closed socket would reset it, and lose our last words
            return
        if self._socket.state is State.OPEN:
            self._socket.send_close(1000)
        self._flush()
        finish_sending(self._transport)


def finish_sending(transport: asyncio.Transport) -> None:
    """Closing with input unread would reset the connection, and the client might lose our last words."""
    try:
        if transport.can_write_eof():
            transport.write_eof()
        else:
            transport.close()
    except OSError:
        transport.abort()


def new_socket() -> ServerProtocol:
    return ServerProtocol(max_size=MOST_BYTES)
