"""The PROXY header, and the gate that takes it off a connection. The first byte says whether the sender is trusted."""

import asyncio
from collections.abc import Iterable
from typing import Any

from bench.fuzz.properties import check_message
from bench.fuzz.wire import LIMITS, Wire, pieces, running_clock, switchboard
from door.line.server.connection import Connection, LineProtocol
from door.line.server.proxygate import ProxyGate
from door.line.server.proxyheader import is_header
from tests.harness.proxy import SIGNATURE, version_1, version_2

PARSER = ["line.server.proxyheader", "line.server.proxygate"]
INPUTS, SEARCHED, LONGEST = 150_000, 256, 8192
WORDS = [b"PROXY ", b"TCP4 ", b"TCP6 ", b"UNKNOWN", b"\r\n", b"::ffff:", b"65536", b"\x21\x31", b"\x20\0", SIGNATURE]

_LIMITS = LIMITS._replace(trusted_proxies=("127.0.0.1/32",))


def seeds() -> list[bytes]:
    headers = (version_1("192.0.2.7"), version_1("2001:db8::7"), version_2("192.0.2.7", b"\4\0\1x"), version_2("::7"))
    return [b"\1" + header + b"Owl\r" for header in headers]


def check(data: bytes) -> None:
    is_trusted, data = data[:1] != b"\0", data[1:]
    refusal, source, passed_on = whole = _called(is_trusted, [data])
    assert whole == _called(is_trusted, pieces(data)), "the result depends on how the bytes were cut"
    assert data.endswith(passed_on) and not is_header(passed_on), "a header became keys"
    assert is_trusted or source is None, "a stranger was believed"
    if refusal:
        check_message(refusal.decode().strip())
    elif source is None and not data.startswith((b"PROXY ", SIGNATURE)):
        assert passed_on == data, "keys were lost"


class _Listener(LineProtocol):
    heard = b""

    def connection_made(self, transport: Any) -> None:
        self.connection = Connection(transport, _LIMITS, ip=self.forwarded)

    def data_received(self, data: bytes) -> None:
        self.heard += data


def _called(is_trusted: bool, reads: Iterable[bytes]) -> tuple[bytes, object, bytes]:
    wire, listener = Wire("127.0.0.1" if is_trusted else "192.0.2.1"), _Listener()
    with running_clock() as clock:
        gate: asyncio.Protocol = ProxyGate(switchboard(_LIMITS), lambda _: listener)
        wire.set_protocol(gate)
        gate.connection_made(wire)
        for read in reads:
            wire.protocol.data_received(read)
            clock.wait(0)
        clock.wait(60)
        wire.protocol.connection_lost(None)
    return wire.sent, listener.forwarded, listener.heard
