"""Telnet, by telnetlib3, in character mode and with no wait for negotiation.

Of its options we use ECHO, SGA, BINARY, NAWS and TTYPE, and decline the rest. Some overrides here are of
private names, so setup.cfg pins the version and each has a test. We never call `drain`, which a dead
connection never wakes, and the library's idle timer is off.
"""

import asyncio
import logging
from collections import deque
from typing import cast

from telnetlib3 import TelnetReader, TelnetServer, TelnetWriter
from telnetlib3.telopt import BINARY, DO, DONT, ECHO, IAC, NAWS, SGA, TTYPE, WILL, WONT

from door.line.server.connection import Connection, LineProtocol
from door.line.server.switchboard import Switchboard

_TOO_LONG = "Your client's negotiation is too long. Goodbye."
logging.getLogger("telnetlib3").setLevel(logging.CRITICAL)  # its warnings quote whatever a client sends


class _Reader(TelnetReader):
    """Gathers the pieces into which the library cuts a read, so that a line is handed on with its end."""

    _gathered = b""

    def feed_data(self, data: bytes) -> None:
        self._gathered += data

    def take(self) -> bytes:
        data, self._gathered = self._gathered, b""
        return data


class _Writer(TelnetWriter):
    slc_simulated = False  # the library would search every read for editing keys, and then only log them
    longest_subnegotiation = 0
    _hides_typing = False
    _echoes_by_choice = False
    _has_offered_echo = True  # as the call's first bytes do

    @property
    def _wants_echo(self) -> bool:
        """A client without SGA edits each line itself, and takes our ECHO to mean that it must not show the line."""
        has_refused_sga = self.local_option.get(SGA) is False
        return self._hides_typing or not (has_refused_sga or self._echoes_by_choice)

    def hide_typing(self, hidden: bool) -> None:
        """A client that echoes for itself stops while we offer to, which is how telnet hides a password."""
        self._hides_typing = hidden
        self.settle_echo()

    def settle_echo(self) -> None:
        """Echo is offered once each time that we come to want it, so that a refusal starts no loop."""
        if self._wants_echo and not self._has_offered_echo:
            self.iac(WILL, ECHO)
        elif not self._wants_echo and self.local_option.enabled(ECHO):
            self.iac(WONT, ECHO)
        self._has_offered_echo = self._wants_echo

    def handle_will(self, opt: bytes) -> None:
        # The library would follow up an offer by asking for the user name, display, speed and more.
        if opt in (BINARY, SGA, NAWS, TTYPE):
            super().handle_will(opt)
        else:
            self.send_iac(IAC + DONT + opt)  # `iac` would leave a second offer unanswered

    def handle_do(self, opt: bytes) -> bool:
        if opt == ECHO and not self.pending_option.enabled(WILL + ECHO):  # it asks, and is not answering us
            self._echoes_by_choice = False
        # The library would agree to MUD protocols and more, and then serve none of them.
        if opt in (BINARY, SGA) or (opt == ECHO and self._wants_echo):
            return super().handle_do(opt)
        self.iac(WONT, opt)
        return False

    def handle_dont(self, opt: bytes) -> None:
        if opt == ECHO and self._wants_echo:  # otherwise it only confirms our WONT
            self._echoes_by_choice = True
        if self.local_option.enabled(opt):  # the client is owed an answer, which the library does not give
            self.iac(WONT, opt)

    def in_line_mode(self) -> bool | None:
        """Character mode is our ECHO and SGA together. A client that refuses only ECHO may be in either mode."""
        echo = self.local_option.get(ECHO)
        no_go_ahead = self.local_option.get(SGA)
        if no_go_ahead and echo:
            return False
        if not no_go_ahead and False in (echo, no_go_ahead):
            return True
        return None

    def handle_subnegotiation(self, buf: deque[bytes]) -> None:
        # The library would take compression (MCCP3), MXP and environment data that nobody asked for.
        self.longest_subnegotiation = max(self.longest_subnegotiation, len(buf))
        if buf and buf[0] in (NAWS, TTYPE) and len(buf) <= 64:
            super().handle_subnegotiation(buf)


class TelnetProtocol(TelnetServer, LineProtocol):
    writer: _Writer
    reader: _Reader

    def __init__(self, switchboard: Switchboard) -> None:
        super().__init__(encoding=False, timeout=0, compression=False, reader_factory=_Reader, writer_factory=_Writer)
        self._switchboard = switchboard

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.connection = Connection(cast(asyncio.Transport, transport), self._switchboard.limits, ip=self.forwarded)
        self._admitted = self._switchboard.admit(self.connection)
        if self._admitted:
            super().connection_made(transport)
            self.connection.write = self.writer.write

    def begin_negotiation(self) -> None:
        if not self.connection.is_open:
            return
        for verb, option in ((WILL, ECHO), (WILL, SGA), (WILL, BINARY), (DO, BINARY), (DO, NAWS)):
            self.writer.iac(verb, option)
        super().begin_negotiation()
        self.connection.hide_typing = self._hide_typing
        self._switchboard.start_call(self.connection, "telnet")

    def _hide_typing(self, hidden: bool) -> None:
        if self.connection.is_open:
            self.writer.hide_typing(hidden)
            self.connection.line_mode = self.writer.in_line_mode()

    def begin_advanced_negotiation(self) -> None:
        """Asks for nothing more: no environment, character set or compression."""

    def set_timeout(self, duration: int = -1) -> None:
        """The library calls this for every read, but a call has an idle clock of its own."""

    def check_negotiation(self, final: bool = False) -> bool:
        return True

    def on_ttype(self, ttype: str) -> None:
        self.connection.terminal = ttype.lower()

    def on_naws(self, rows: int, cols: int) -> None:
        self.connection.resize(cols, rows)

    def data_received(self, data: bytes) -> None:
        if not self.connection.within_budget(len(data)):
            return
        super().data_received(data)
        typed = self.reader.take()
        if typed == data:  # nothing was negotiated, as with nearly every key
            self.connection.receive(typed)
            return
        self.writer.settle_echo()
        self.connection.line_mode = self.writer.in_line_mode()
        self.connection.receive(typed)
        longest = max(self.writer.longest_subnegotiation, len(self.writer._sb_buffer))
        if longest > self._switchboard.limits.negotiation_bytes:
            self.connection.refuse(_TOO_LONG)
        self.connection.drop_if_not_reading()  # answers to negotiation count towards the output limit too

    def connection_lost(self, exc: Exception | None) -> None:
        self.connection.lost()  # which aborts the transport: closing would wait on unsent data
        if self._admitted:
            super().connection_lost(None)
