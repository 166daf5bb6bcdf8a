"""Stands before telnet, SSH and RLogin, and takes a trusted proxy's header off the front of a connection.

A trusted address may also call for itself, with no header, and a telnet client may say nothing until we do.
So we wait only a moment for a header to begin. One that comes after that, or from anybody else, ends the call.

A proxy's health check is answered here, or is let go before it becomes a call, so that it is never logged.
"""

import asyncio
import re
from collections.abc import Callable
from typing import cast

from door.errors import Refusal
from door.home.log import log
from door.line.server.connection import Connection, LineProtocol
from door.line.server.proxies import is_trusted, peer_address
from door.line.server.proxyheader import Opening, is_header, may_be_keys, parse_opening
from door.line.server.switchboard import Switchboard

_SECONDS_TO_BEGIN = 0.3  # a proxy sends its header as soon as it has connected
_SECONDS_TO_FINISH = 2
_SECONDS_TO_HOLD_KEYS = 0.1
_UNFINISHED = "That PROXY header was not finished in time."
_LATE = "That PROXY header came too late."
_SECOND = "That PROXY header is one too many."
_UNTRUSTED = "That PROXY header is not believed: its sender is not in trusted_proxies."
_HTTP_CHECK = re.compile(rb"(OPTIONS|HEAD) \S+ HTTP/1\.[01]\r\n")
_HEALTHY = b"HTTP/1.0 200 OK\r\nContent-Length: 0\r\n\r\n"
_NOT_HTTP = "This is not the web port."


class ProxyGate(asyncio.Protocol):
    """The transport's first protocol. It hands the transport on once it knows whose call this is."""

    def __init__(
        self,
        switchboard: Switchboard,
        make_protocol: Callable[[Switchboard], LineProtocol],
        *,
        client_speaks_first: bool = False,
    ) -> None:
        self._switchboard, self._make_protocol = switchboard, make_protocol
        self._client_speaks_first = client_speaks_first
        self._opening: Opening | None = None  # once it is known, if the bytes after it are still awaited
        self._loop = asyncio.get_running_loop()
        self._received = b""
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._is_trusted = is_trusted(peer_address(transport), self._switchboard.limits)
        direct = Opening(False, None, b"")
        if not (self._is_trusted or self._client_speaks_first):
            self._hand_on(direct)
            return
        self._proxy = Connection(self._transport, self._switchboard.limits)
        self._deadline = self._loop.time() + _SECONDS_TO_FINISH
        self._switchboard.hold(self._proxy)
        if self._is_trusted:
            self._wait()
        else:
            self._wait_for_first_bytes(direct)

    def data_received(self, data: bytes) -> None:
        if not self._proxy.is_open:
            return
        if self._opening:
            self._stop_waiting(self._opening._replace(rest=data))
            return
        self._received += data
        try:
            opening = parse_opening(self._received)
        except Refusal as refusal:
            _turn_away(self._proxy, str(refusal))
            return
        if not opening:
            self._wait()
        elif not opening.rest and (self._client_speaks_first or self._is_proxys_own(opening)):
            self._wait_for_first_bytes(opening)
        else:
            self._stop_waiting(opening)

    def connection_lost(self, exc: Exception | None) -> None:
        self._proxy.lost()
        self._switchboard.release(self._proxy)

    def _wait(self) -> None:
        if self._timer:
            self._timer.cancel()
        if may_be_keys(self._received):
            direct = Opening(False, None, self._received)
            self._timer = self._loop.call_later(_SECONDS_TO_BEGIN, self._stop_waiting, direct)
        else:
            self._timer = self._loop.call_at(self._deadline, _turn_away, self._proxy, _UNFINISHED)

    def _is_proxys_own(self, opening: Opening) -> bool:
        return opening.source in (None, self._proxy.ip)

    def _wait_for_first_bytes(self, opening: Opening) -> None:
        """A health check hangs up meanwhile, or sends its request."""
        if self._timer:
            self._timer.cancel()
        self._opening = opening
        self._timer = self._loop.call_later(_SECONDS_TO_BEGIN, self._stop_waiting, opening)

    def _stop_waiting(self, opening: Opening) -> None:
        if self._timer:
            self._timer.cancel()
        if not self._proxy.is_open or self._transport.is_closing():
            return
        if _HTTP_CHECK.match(opening.rest):
            self._proxy.send(_HEALTHY)
            self._proxy.close()
        else:
            self._switchboard.release(self._proxy)
            self._hand_on(opening)

    def _objection_to_header(self, opening: Opening) -> str:
        """What to say of a header that comes after this opening."""
        if not self._is_trusted:
            return _UNTRUSTED
        return _SECOND if opening.has_header else _LATE

    def _hand_on(self, opening: Opening) -> None:
        protocol = self._make_protocol(self._switchboard)
        protocol.forwarded = opening.source
        watch = _HeaderWatch(protocol, self._objection_to_header(opening))
        self._transport.set_protocol(watch)
        protocol.connection_made(self._transport)
        if opening.rest:
            self._loop.call_soon(watch.data_received, opening.rest)  # after telnet's greeting, as any read would be


class _HeaderWatch(asyncio.Protocol):
    """Passes everything to a protocol, unless it begins with a header or a check, which must not become keys."""

    def __init__(self, protocol: LineProtocol, objection: str) -> None:
        self._protocol, self._objection = protocol, objection
        self._start: bytes | None = b""  # None once it is known to be no header
        self._held = b""
        self._timer: asyncio.TimerHandle | None = None

    def data_received(self, data: bytes) -> None:
        if self._start is None:
            self._protocol.data_received(data)
            return
        if self._timer:
            self._timer.cancel()
        if not self._protocol.connection.is_open:
            return
        self._start += data
        self._held += data
        match is_header(self._start):
            case True:
                _turn_away(self._protocol.connection, self._objection)
            case False if _HTTP_CHECK.match(self._start):
                self._protocol.connection.refuse(_NOT_HTTP)
            case False:
                self._start = None
                self._pass_on()
            case None:  # a caller's first key may be P or Enter, and must be answered
                self._timer = asyncio.get_running_loop().call_later(_SECONDS_TO_HOLD_KEYS, self._pass_on)

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def _pass_on(self) -> None:
        held, self._held = self._held, b""
        self._protocol.data_received(held)


def _turn_away(connection: Connection, reason: str) -> None:
    if connection.is_open:
        log.info("refused %s: %s", connection.ip, reason)
        connection.refuse(reason)
