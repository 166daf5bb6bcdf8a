"""Removes telnet commands from a door's input, and answers none.

A drop file cannot say whether the BBS has already removed them, and this is right either way.
"""

from enum import Enum, auto

_IAC, _SUBNEGOTIATE, _END = 255, 250, 240
_OPTION_VERBS = range(251, 255)  # WILL, WONT, DO, DONT
_MAX_SUBNEGOTIATION = 1024  # after this its end is taken as lost


class _State(Enum):
    DATA = auto()
    COMMAND = auto()
    OPTION = auto()
    INSIDE = auto()
    INSIDE_COMMAND = auto()


class TelnetStripper:
    def __init__(self) -> None:
        self._state = _State.DATA
        self._inside = 0

    def feed(self, data: bytes) -> bytes:
        if self._state is _State.DATA and _IAC not in data:
            return data
        return bytes(byte for byte in data if self._keeps(byte))

    def _keeps(self, byte: int) -> bool:
        state, self._state = self._state, _State.DATA
        if state is _State.DATA and byte == _IAC:
            self._state = _State.COMMAND
        elif state is _State.COMMAND and byte in _OPTION_VERBS:
            self._state = _State.OPTION
        elif state is _State.COMMAND and byte == _SUBNEGOTIATE:
            self._state, self._inside = _State.INSIDE, 0
        elif state is _State.INSIDE and self._inside < _MAX_SUBNEGOTIATION:
            self._state, self._inside = _State.INSIDE_COMMAND if byte == _IAC else _State.INSIDE, self._inside + 1
        elif state is _State.INSIDE_COMMAND and byte != _END:
            self._state = _State.INSIDE
        return state is _State.DATA and byte != _IAC
