"""Chooses how a door reaches its caller, and opens that way."""

import errno
import os
import socket
import sys
from contextlib import AbstractContextManager
from typing import NamedTuple

from door.line.door.sockets import adopt, connected_back, inherited
from door.line.door.stdio import stdio
from door.line.door.stream import StreamLine
from door.line.dropfiles.formats import DropFile


class Channel(NamedTuple):
    kind: str  # "stdio", "socket" or "connect"
    reason: str  # of the drop file, it quotes only the handle
    number: int = 0  # the handle or the port
    is_fallback: bool = False  # the drop file named a handle that is of no use

    def __str__(self) -> str:
        if self.kind == "socket":
            return f"inherited socket {self.number}"
        if self.kind == "connect":
            return f"port {self.number} of 127.0.0.1"
        return "stdio"

    def check(self) -> None:
        """Call it before the event loop starts, whose own sockets could take the number of a closed handle."""
        if self.kind == "socket":
            adopt(self.number).detach()

    def open(self) -> AbstractContextManager[StreamLine]:
        if self.kind == "stdio":
            return stdio()
        if self.kind == "socket":
            return inherited(self.number)
        return connected_back(self.number)


def choose_channel(drop: DropFile) -> Channel:
    """What the file orders, or else a DOOR32 handle that looks like the caller's, or else stdio."""
    if drop.mode == "stdio":
        return Channel("stdio", "the drop file asks for stdio")
    if drop.mode == "socket" and drop.handle is not None:
        return Channel("socket", "the drop file asks for that socket", drop.handle)
    return channel_of_handle(drop.handle)


def channel_of_handle(handle: int | None) -> Channel:
    if handle is None or handle < 0:  # -1 is how a host says that it has none
        return Channel("stdio", "the drop file names no socket")
    if fault := _fault_in(handle):
        return Channel("stdio", f"the drop file's handle {handle} {fault}", is_fallback=True)
    return Channel("socket", f"the drop file's handle {handle} is a socket", handle)


def _fault_in(handle: int) -> str:
    if sys.platform == "win32" and handle == 0:
        return "is not a socket"
    if sys.platform != "win32" and handle <= 2:
        return "is a standard stream"
    try:
        socket.socket(fileno=handle).detach()
    except OSError as error:
        return "is closed, or was not inherited" if error.errno == errno.EBADF else "is not a socket"
    except (ValueError, OverflowError, TypeError):
        return "is too large to be a socket"
    if sys.platform != "win32" and os.isatty(0):
        # Talisman and Magicka name a real socket that they read themselves, and give us a pty.
        return "is a socket, but stdin is a terminal"
    return ""
