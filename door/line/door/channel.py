"""Chooses how a door reaches its caller, and opens that way."""

import os
import sys
from contextlib import AbstractContextManager
from typing import NamedTuple

from door.errors import Refusal
from door.line.door.sockets import adopt, connected_back, inherited
from door.line.door.stdio import stdio
from door.line.door.stream import StreamLine
from door.line.dropfiles.formats import DropFile


class Channel(NamedTuple):
    kind: str  # "stdio", "socket" or "connect"
    number: int = 0  # the handle or the port

    def __str__(self) -> str:
        return {"stdio": "stdio", "socket": "inherited socket {}", "connect": "port {} of 127.0.0.1"}[self.kind].format(
            self.number
        )

    def open(self) -> AbstractContextManager[StreamLine]:
        if self.kind == "stdio":
            return stdio()
        return inherited(self.number) if self.kind == "socket" else connected_back(self.number)


def choose_channel(drop: DropFile) -> Channel:
    """What the file orders, or else a DOOR32 handle that looks like the caller's, or else stdio."""
    if drop.handle is None or drop.mode == "stdio":
        return Channel("stdio")
    if drop.mode == "socket":
        return Channel("socket", drop.handle)
    # Talisman and Magicka name a real socket that they read themselves, and give us a pty.
    plausible = drop.handle > 0 if sys.platform == "win32" else drop.handle > 2 and not os.isatty(0)
    return Channel("socket", drop.handle) if plausible and _is_socket(drop.handle) else Channel("stdio")


def _is_socket(handle: int) -> bool:
    try:
        adopt(handle).detach()
    except Refusal:
        return False
    return True
