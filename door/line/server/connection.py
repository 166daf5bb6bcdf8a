"""A line that came in over the network, with the limits that hold whatever its protocol."""

import asyncio
import ipaddress
import socket
import time
from collections.abc import Callable
from contextlib import suppress

from door.home.log import log
from door.home.settings import ServerSettings
from door.line.server.proxies import IPAddress, peer_address

_KERNEL_BUFFER = 64 * 1024  # left alone it grows to megabytes for a client that does not read
_LINGER_SECONDS = 2
_MAX_EARLY_BYTES = 4096


class Connection:
    """A protocol sets `write` if it frames output, and passes what it unframes to `receive`."""

    def __init__(
        self, transport: asyncio.Transport, limits: ServerSettings, overhead: int = 1, *, ip: IPAddress | None = None
    ) -> None:
        self.write: Callable[[bytes], None] = transport.write
        self.queued: Callable[[], int] = transport.get_write_buffer_size
        self.finish: Callable[[], None] = transport.close
        self.hide_typing: Callable[[bool], None] = lambda hidden: None
        self.terminal = ""
        self.speed: int | None = None
        self.rgb: bool | None = None
        self.line_mode: bool | None = None
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.ip = ip or peer_address(transport)  # `ip` is what a trusted proxy says
        self.address = address_of(self.ip)
        self._transport, self._overhead = transport, overhead
        self.use_limits(limits)
        self._allowance, self._allowed_at = float(self._burst), time.monotonic()
        self._early = b""
        self._on_bytes: Callable[[bytes], None] | None = None
        self._on_hang_up: Callable[[str], None] | None = None
        self._say_last: Callable[[str], None] | None = None
        self._size = (0, 0)
        self._on_size: Callable[[int, int], None] | None = None
        self._closing = False
        with suppress(OSError):
            line = transport.get_extra_info("socket")
            line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # on Windows, asyncio leaves it off

    def use_limits(self, limits: ServerSettings) -> None:
        self._limits = limits
        self._burst = limits.input_burst_bytes * self._overhead
        self._rate = limits.input_bytes_per_second * self._overhead

    @property
    def is_open(self) -> bool:
        return not self._closing

    def listen(
        self, on_bytes: Callable[[bytes], None], on_hang_up: Callable[[str], None], say_last: Callable[[str], None]
    ) -> None:
        self._on_bytes, self._on_hang_up, self._say_last = on_bytes, on_hang_up, say_last
        on_bytes(self._early)
        if self._closing:
            on_hang_up("")

    def send(self, data: bytes) -> None:
        if self._closing or self._transport.is_closing():
            return
        self.write(data)
        self.drop_if_not_reading()

    def drop_if_not_reading(self) -> None:
        if self.is_open and self.queued() > self._limits.output_queue_bytes:
            log.info("dropped %s: it stopped reading", self.address)
            self.lost()

    def watch_window(self, on_size: Callable[[int, int], None]) -> None:
        self._on_size = on_size
        on_size(*self._size)

    def resize(self, columns: int, rows: int) -> None:
        self._size = (columns, rows)
        if self._on_size:
            self._on_size(columns, rows)

    def terminal_type(self) -> str:
        return self.terminal

    def in_line_mode(self) -> bool | None:
        return self.line_mode

    def within_budget(self, size: int) -> bool:
        """Charge for raw input before any of it is parsed; a connection that overspends is dropped."""
        now = time.monotonic()
        self._allowance = min(self._allowance + (now - self._allowed_at) * self._rate, self._burst) - size
        self._allowed_at = now
        if self._allowance < 0 and not self._closing:
            log.info("dropped %s: too much input", self.address)
            self._transport.pause_reading()
            self.refuse("Too much input, too fast. Goodbye.")
        return not self._closing

    def receive(self, data: bytes) -> None:
        if self._on_bytes:
            self._on_bytes(data)
        else:
            self._early = (self._early + data)[:_MAX_EARLY_BYTES]

    def end(self, last_words: str) -> None:
        """Let a call that is under way say goodbye in its own manner."""
        if self._on_hang_up:
            self._on_hang_up(last_words)
        else:
            self.refuse(last_words)

    def refuse(self, reason: str) -> None:
        if self._say_last:
            self._say_last(reason)
        else:
            self.send(f"\r\n{reason}\r\n".encode())
        self.close()

    def close(self) -> None:
        """Send what is queued, but do not wait long for a client that will not take it."""
        if not self._closing:
            self._hang_up()
            self.finish()
            timer = asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.lost)
            self.closed.add_done_callback(lambda _: timer.cancel())

    def lost(self) -> None:
        self._hang_up()
        if not self.closed.done():
            self.closed.set_result(None)
            self._transport.abort()

    def _hang_up(self) -> None:
        self._closing = True
        if self._on_hang_up:
            self._on_hang_up("")


class LineProtocol(asyncio.Protocol):
    """What a `ProxyGate` needs of a protocol, which makes its `connection` in `connection_made`."""

    connection: Connection
    forwarded: IPAddress | None = None  # the caller's address, if a trusted proxy gave it


def address_of(ip: IPAddress) -> str:
    """What the limits for each address count. One IPv6 customer has a whole /64."""
    if ip.version == 4:
        return str(ip)
    return str(ipaddress.ip_network((ip, 64), strict=False))
