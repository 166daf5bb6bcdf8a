"""Removes telnet commands from a door's input, and answers none. Only a window's size is passed on.

A drop file cannot say whether the BBS has already removed them, and this is right either way.
"""

import struct
from collections.abc import Callable
from enum import Enum, auto

_IAC = 255
_SUBNEGOTIATE = 250
_END = 240
_OPTION_VERBS = range(251, 255)  # WILL, WONT, DO, DONT
_NAWS, _NAWS_BYTES = 31, 5  # the option, then the columns and the rows
_MAX_SUBNEGOTIATION = 1024  # after this its end is taken as lost


class _TelnetState(Enum):
    DATA = auto()
    COMMAND = auto()
    OPTION = auto()
    INSIDE = auto()
    INSIDE_COMMAND = auto()


class TelnetStripper:
    def __init__(self, on_size: Callable[[int, int], None] = lambda columns, rows: None) -> None:
        self._on_size = on_size
        self._state = _TelnetState.DATA
        self._inside = bytearray()

    def feed(self, data: bytes) -> bytes:
        if self._state is _TelnetState.DATA and _IAC not in data:
            return data
        return bytes(byte for byte in data if self._keeps(byte))

    def _keeps(self, byte: int) -> bool:
        state, self._state = self._state, _TelnetState.DATA
        if state is _TelnetState.DATA and byte == _IAC:
            self._state = _TelnetState.COMMAND
        elif state is _TelnetState.COMMAND and byte in _OPTION_VERBS:
            self._state = _TelnetState.OPTION
        elif state is _TelnetState.COMMAND and byte == _SUBNEGOTIATE:
            self._state = _TelnetState.INSIDE
            self._inside = bytearray()
        elif state is _TelnetState.INSIDE and len(self._inside) < _MAX_SUBNEGOTIATION:
            self._state = _TelnetState.INSIDE_COMMAND if byte == _IAC else _TelnetState.INSIDE
            self._inside.append(byte)
        elif state is _TelnetState.INSIDE_COMMAND and byte != _END:  # a doubled IAC, which stands for one
            self._state = _TelnetState.INSIDE
        elif state is _TelnetState.INSIDE_COMMAND and self._inside[0] == _NAWS and len(self._inside) == _NAWS_BYTES + 1:
            self._on_size(*struct.unpack_from(">HH", self._inside, 1))
        return state is _TelnetState.DATA and byte != _IAC
