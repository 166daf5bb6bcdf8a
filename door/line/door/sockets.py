"""A door's line on a socket: one that the BBS handed down, or one back to the BBS."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager

from door.errors import Refusal, cause
from door.line.door.stream import StreamLine


def adopt(handle: int) -> socket.socket:
    try:
        return socket.socket(fileno=handle)
    except (OSError, ValueError, OverflowError, TypeError):
        raise Refusal(
            f"handle {handle} is not a socket; set the BBS to pass its socket to the door, or use --stdio"
        ) from None


@contextmanager
def inherited(handle: int) -> Iterator[StreamLine]:
    """The socket stays the BBS's: shutting it down would drop the caller, and a timeout would change its mode."""
    with _line_on(adopt(handle)) as line:
        yield line


@contextmanager
def connected_back(port: int) -> Iterator[StreamLine]:
    try:
        connection = socket.create_connection(("127.0.0.1", port), timeout=5)
    except OSError as error:
        raise Refusal(f"cannot connect to the BBS on port {port}: {cause(error)}") from None
    connection.settimeout(None)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with _line_on(connection) as line:
        yield line


@contextmanager
def _line_on(connection: socket.socket) -> Iterator[StreamLine]:
    handle = connection.fileno()
    never_wait = getattr(socket, "MSG_DONTWAIT", 0)  # which Windows lacks

    def send_at_once(data: bytes) -> int:
        return connection.send(data, never_wait)

    write_at_once = send_at_once if never_wait else None
    line = StreamLine(lambda: connection.recv(1024), connection.send, (handle, handle), write_at_once=write_at_once)
    try:
        yield line
    finally:
        line.flush()
        connection.detach()  # it closes when we exit; ENiGMA signals a door that closes sooner
