"""A page's messages, one to a line, and what its input fields make of their text."""

import json
import struct

from websockets.protocol import State
from websockets.server import ServerProtocol

from bench.fuzz.properties import check_message
from bench.fuzz.wire import LIMITS, Wire, pieces, running_clock, switchboard
from door.call import PageInput
from door.line.server.proxies import peer_address
from door.line.server.web.messages import MOST_BYTES
from door.line.server.web.page import PageBrowser, PageConnection
from door.term.keys import CLEAR, KeyDecoder
from door.ui.browser.lines import Unfit, keys_for_number
from door.ui.describe.forms import Field, Kind

PARSER = ["line.server.web.messages", "line.server.web.page", "ui.browser.lines"]
INPUTS, SEARCHED, LONGEST = 100_000, 256, 4096
WORDS = [
    *(json.dumps(word).encode() for word in ("type", "key", "line", "text", "hello", "token", "room", "signout")),
    b"tap", b"prompt", b"amount", b"ping", b"Enter", b"Escape", b"PageUp", b"null", b"1e999", b"[", b'{"a":',
    b"\\ud800", b"\\u001b", b"\\u2212", b"\\u202e", b"1,000", b"\xc2\xb2", b"\n", b"\t",
]  # fmt: skip

_FIELDS = (Field(Kind.NUMBER, "Bet:", 8), Field(Kind.SIGNED, "Count:", 4))
_TEXT, _BINARY, _LAST, _MASKED_AND_LONG = 1, 2, 0x80, 0xFE


def seeds() -> list[bytes]:
    hello = b'{"type":"hello","token":"abc","room":"solo"}\n'
    lines = (b'{"type":"line",\t"text":"%s"}' % text for text in (b"-12", b"1,000", b"Night Owl"))
    others = (
        b'{"type":"key","key":"h"}',
        b'{"type":"tap","key":"h","prompt":1}',
        b'{"type":"ping"}',
        b'{"type":"signout"}',
    )
    return [hello + message for message in (*lines, *others)]


def check(data: bytes) -> None:
    wire, socket, typed = Wire(), ServerProtocol(state=State.OPEN, max_size=MOST_BYTES), bytearray()

    def start_call(connection: PageConnection, via: str, browser: PageBrowser) -> None:
        assert (browser.token + browser.room).isprintable()
        connection.listen(typed.extend, lambda _: None, lambda _: None)
        browser.on_input(_check_line)
        browser.on_sign_out(lambda: None)

    with running_clock() as clock:
        connection = PageConnection(wire, socket, switchboard(LIMITS, start_call), peer_address(wire))
        connection.open()
        for piece in pieces(b"".join(map(_framed, data.split(b"\n")))):
            connection.data_received(piece)
        clock.wait(60)
    if b'"bye"' in wire.sent:
        check_message(wire.sent.partition(b'"words":"')[2].partition(b'"')[0].decode())
    decoder = KeyDecoder()
    decoder.use_charset("utf8")
    assert all(key.isprintable() for key in decoder.feed(bytes(typed), 0) if isinstance(key, str))


def _framed(message: bytes) -> bytes:
    """A tab cuts a message into fragments, and one that starts with a NUL is binary. The mask is all zeros."""
    fragments, frames = message.split(b"\t"), b""
    for number, fragment in enumerate(fragments, 1):
        kind = 0 if number > 1 else _BINARY if message.startswith(b"\0") else _TEXT
        frames += struct.pack(">BBH4x", kind | _LAST * (number == len(fragments)), _MASKED_AND_LONG, len(fragment))
        frames += fragment
    return frames


def _check_line(given: PageInput) -> None:
    text = given.text or ""
    assert text.isprintable()
    for field in _FIELDS:
        try:
            first, *keys = keys_for_number(text, field)
        except Unfit as unfit:
            check_message(str(unfit))
            continue
        assert first == CLEAR and len(keys) <= field.limit
        assert all(key in "+-0123456789" for key in keys)
