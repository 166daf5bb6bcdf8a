"""Bytes from a terminal as keys and replies.

A key is one printable character or one of the names below. Escape alone is no key, so a
sequence may be split anywhere, for any time, and none of its bytes is ever taken for a key.
"""

import codecs
from enum import Enum, auto
from typing import NamedTuple

ENTER, BACKSPACE, REDRAW = "enter", "backspace", "redraw"
UP, DOWN, LEFT, RIGHT = "up", "down", "left", "right"
PAGE_UP, PAGE_DOWN, HOME, END = "page up", "page down", "home", "end"

HOLD_SECONDS = 0.06
_BURST_SECONDS = 0.3  # bytes this close together were not typed one by one
_MAX_SEQUENCE = 64
_CONTROLS = {"\b": BACKSPACE, "\x7f": BACKSPACE, "\x0c": REDRAW, "\r": ENTER, "\n": ENTER}
_SEQUENCES = {
    "A": UP, "B": DOWN, "C": RIGHT, "D": LEFT, "H": HOME, "1~": HOME, "F": END, "K": END, "4~": END,
    "V": PAGE_UP, "5~": PAGE_UP, "U": PAGE_DOWN, "6~": PAGE_DOWN, "3~": BACKSPACE,
}  # fmt: skip


class Reply(NamedTuple):
    """A cursor position (final `R`) or a terminal's identity (final `c`)."""

    parameters: str
    final: str


class _State(Enum):
    TEXT = auto()
    ESCAPE = auto()
    SEQUENCE = auto()
    SHIFTED = auto()


class KeyDecoder:
    def __init__(self) -> None:
        self._resizes = _ResizeFilter()
        self._state = _State.TEXT
        self._sequence = ""
        self._escaped_at = 0.0
        self._after_return = False
        self.use_charset("cp437")

    def use_charset(self, charset: str) -> None:
        self._text = codecs.getincrementaldecoder("utf-8" if charset == "utf8" else "cp437")("ignore")

    @property
    def holding(self) -> bool:
        """Whether to call `release` after HOLD_SECONDS."""
        return bool(self._resizes.held)

    def feed(self, data: bytes, now: float) -> list[str | Reply]:
        return self._decode(self._resizes.feed(data, now), now)

    def release(self, now: float) -> list[str | Reply]:
        return self._decode(self._resizes.release(), now)

    def _decode(self, data: bytes, now: float) -> list[str | Reply]:
        return [key for char in self._text.decode(data) if (key := self._step(char, now))]

    def _step(self, char: str, now: float) -> str | Reply | None:
        state, self._state = self._state, _State.TEXT
        after_return, self._after_return = self._after_return, char == "\r"
        if char == "\x1b":
            self._state, self._escaped_at = _State.ESCAPE, now
        elif not char.isprintable():
            return None if after_return and char == "\n" else _CONTROLS.get(char)
        elif state is _State.SEQUENCE:
            return self._continue_sequence(char)
        elif state is _State.SHIFTED:
            return ENTER if char == "M" else _SEQUENCES.get(char)
        elif state is _State.ESCAPE and char == "[":
            self._state, self._sequence = _State.SEQUENCE, ""
        elif state is _State.ESCAPE and char in "O@" and now - self._escaped_at < _BURST_SECONDS:
            self._state = _State.SHIFTED if char == "O" else _State.TEXT
        else:
            return char
        return None

    def _continue_sequence(self, char: str) -> str | Reply | None:
        # The Linux console's function keys have a second bracket.
        if char < "@" or (char == "[" and not self._sequence):
            self._state, self._sequence = _State.SEQUENCE, (self._sequence + char)[:_MAX_SEQUENCE]
            return None
        return Reply(self._sequence, char) if char in "Rc" else _SEQUENCES.get(self._sequence + char)


class _ResizeFilter:
    """Drops what WWIV lets through of a window resize: NUL, width, NUL, height.

    A width of 100 is the letter d. So a byte that closely follows a NUL is held until the next
    one shows whether it was a key. The first NUL is 1 or 2 for a window over 255 wide.
    """

    def __init__(self) -> None:
        self.held = b""
        self._suspect_until = self._height_until = -1.0

    def feed(self, data: bytes, now: float) -> bytes:
        kept = bytearray()
        for byte in data:
            suspect, self._suspect_until = now < self._suspect_until, -1.0
            if now < self._height_until:
                self._height_until = -1.0
            elif self.held and byte == 0:
                self.held, self._height_until = b"", now + _BURST_SECONDS
            elif suspect and byte not in b"\0\1\2\r":
                self.held = bytes([byte])
            else:
                kept += self.release() + bytes([byte])
                if byte <= 2:
                    self._suspect_until = now + _BURST_SECONDS
        if data.endswith(b"\r\0"):  # that was Enter
            self._suspect_until = -1.0
        return bytes(kept)

    def release(self) -> bytes:
        held, self.held = self.held, b""
        return held
