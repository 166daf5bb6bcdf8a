"""Tells escape sequences from the text between them.

Escape alone is no key, so nothing here waits to find out what it was. A control sequence may be split
anywhere, for any time. The other kinds start like an Alt key or have no sure end, so a silence ends them.
"""

from enum import Enum, auto
from typing import NamedTuple

BURST_SECONDS = 0.3  # bytes this close together were not typed one by one
STALL_SECONDS = 1.0  # the longest that a slow line holds up the rest of something
_LONGEST_STRING_SECONDS = 10  # or a caller who keeps trying keys would never end one
_MAX_PARAMETERS = 64
_ESCAPE = b"\x1b"
_STRING_OPENERS = b"]P_^X"  # OSC, DCS, APC, PM and SOS
_STRING_ENDS = b"\a\x18\x1a"  # BEL, CAN and SUB
_EIGHT_BIT_STRING_END = b"\x9c"
SETTING_REPORT = "$r"  # stands as the `final` of a terminal's answer about one of its settings
_MOUSE_VALUES = 3  # button, column and row


class Escape(NamedTuple):
    """A whole sequence. One that can be neither a key nor a reply has no `final`."""

    parameters: str = ""
    final: str = ""


PASTE_START, PASTE_END = Escape("200", "~"), Escape("201", "~")
Token = bytes | Escape  # the bytes are one byte of text


class _State(Enum):
    TEXT = auto()
    ESCAPE = auto()
    INTERMEDIATE = auto()
    CONTROL_SEQUENCE = auto()
    SHIFTED = auto()
    STRING = auto()
    MOUSE = auto()


_TEXT = _State.TEXT


class SequenceParser:
    def __init__(self) -> None:
        self._state = _State.TEXT
        self._parameters = ""
        self._mouse_values_left = 0
        self._previous = b""
        self._previous_at = self._escaped_at = 0.0

    def step(self, byte: bytes, now: float) -> Token | None:
        if self._state is _TEXT and byte != _ESCAPE:  # as nearly every key is
            self._previous, self._previous_at = byte, now
            return byte
        state, self._state = self._state, _State.TEXT
        if state is not _State.TEXT and self._has_lapsed(state, byte, now):
            state = _State.TEXT
        token = self._step(state, byte, now)
        self._previous, self._previous_at = byte, now
        return token

    def _has_lapsed(self, state: _State, byte: bytes, now: float) -> bool:
        if state is _State.CONTROL_SEQUENCE or (state is _State.ESCAPE and byte == b"["):
            return False
        if state is _State.STRING and now - self._escaped_at > _LONGEST_STRING_SECONDS:
            return True
        may_be_a_key = state is _State.INTERMEDIATE or (state is _State.ESCAPE and byte not in _STRING_OPENERS + b"O\\")
        longest_gap = BURST_SECONDS if may_be_a_key else STALL_SECONDS
        return now - self._previous_at > longest_gap

    def _step(self, state: _State, byte: bytes, now: float) -> Token | None:
        if byte == _ESCAPE:  # in a string too, whose usual end is then a sequence of its own
            ended, self._parameters = self._parameters, ""
            self._state = _State.ESCAPE
            self._escaped_at = now
            if state is _State.STRING and ended[1:3] == SETTING_REPORT:
                return Escape(ended[3:], SETTING_REPORT)
            return None
        if state is _State.STRING:
            return self._continue_string(byte)
        if state is _State.MOUSE:
            return self._continue_mouse_report(byte)
        if state is _State.TEXT or byte < b" " or byte == b"\x7f":
            return byte
        if state in (_State.ESCAPE, _State.INTERMEDIATE):
            return self._open(byte, is_first=state is _State.ESCAPE)
        return self._continue_sequence(state, byte.decode("latin-1"))

    def _open(self, byte: bytes, *, is_first: bool) -> Escape | None:
        if byte < b"0":
            self._state = _State.INTERMEDIATE
        elif is_first and byte == b"[":
            self._state = _State.CONTROL_SEQUENCE
        elif is_first and byte in b"NO":
            self._state = _State.SHIFTED
        elif is_first and byte in _STRING_OPENERS:
            self._state = _State.STRING
        else:
            return Escape()  # Alt and a key, or the end of a string
        return None

    def _continue_sequence(self, state: _State, char: str) -> Token | None:
        if char == "$" and self._parameters.isdigit():  # how rxvt ends a shifted key
            return Escape()
        # The Linux console's function keys have a second bracket.
        if char < "@" or (char == "[" and not self._parameters):
            self._state = state
            self._parameters = (self._parameters + char)[:_MAX_PARAMETERS]
            return None
        if char == "M" and not self._parameters:
            if state is _State.SHIFTED:
                return b"\r"  # the keypad's Enter
            self._state, self._mouse_values_left = _State.MOUSE, _MOUSE_VALUES
            return None
        return Escape(self._parameters, char)

    def _continue_string(self, byte: bytes) -> Escape | None:
        if byte in _STRING_ENDS or (byte == _EIGHT_BIT_STRING_END and self._previous.isascii()):
            return Escape()
        self._state = _State.STRING
        self._parameters = (self._parameters + byte.decode("latin-1"))[:_MAX_PARAMETERS]
        return None

    def _continue_mouse_report(self, byte: bytes) -> Escape | None:
        # xterm can send a large value as two bytes of UTF-8.
        is_second_half = b"\xc2" <= self._previous <= b"\xdf" and b"\x80" <= byte <= b"\xbf"
        if not is_second_half:
            self._mouse_values_left -= 1
        if not self._mouse_values_left:
            return Escape()
        self._state = _State.MOUSE
        return None
