"""Bytes from a terminal as keys and replies.

A key is one printable character or one of the names below. What comes out depends on the bytes and on
the pauses between them, and never on how they were cut into reads.
"""

import codecs
from collections.abc import Iterable
from typing import NamedTuple

from door.term.keys.scancodes import ScanCodeFilter
from door.term.keys.sequences import (
    PASTE_END,
    PASTE_START,
    SETTING_REPORT,
    STALL_SECONDS,
    Escape,
    SequenceParser,
    Token,
)
from door.term.keys.utf8 import Utf8Finder

ENTER, BACKSPACE, CLEAR, REDRAW, TAB = "enter", "backspace", "clear", "redraw", "tab"
UP, DOWN, LEFT, RIGHT = "up", "down", "left", "right"
PAGE_UP, PAGE_DOWN, HOME, END = "page up", "page down", "home", "end"
LINE_END = "line end"  # the Enter that sent a line from a line-mode client
# An Atari rubs out with ASCII's tilde. Only its first Return shows that the tildes before it were not text.
FIRST_ATARI_ENTER, ATARI_RUB_OUT = "first atari enter", "~"

ATARI_RETURN, COMMODORE_RUB_OUT = b"\x9b", b"\x14"
COMMODORE_CAPITALS = bytes(range(0xC1, 0xDB))
REPLY_FINALS = ("R", "c", SETTING_REPORT)
_CAPITAL_HOLD_SECONDS = 0.4
_CONTROLS = {"\b": BACKSPACE, "\x7f": BACKSPACE, "\x15": CLEAR, "\x0c": REDRAW, "\t": TAB, "\r": ENTER, "\n": ENTER}
_SEQUENCES = {
    "A": UP, "B": DOWN, "C": RIGHT, "D": LEFT, "H": HOME, "1~": HOME, "F": END, "K": END, "4~": END,
    "V": PAGE_UP, "5~": PAGE_UP, "U": PAGE_DOWN, "6~": PAGE_DOWN, "3~": BACKSPACE,
}  # fmt: skip


class Reply(NamedTuple):
    """A cursor position (final `R`), a terminal's identity (final `c`) or one of its settings."""

    parameters: str
    final: str


class Pasted(str):
    """A key that the terminal marked as part of a paste. Only a text field takes it."""


class WholeLine(str):
    """All the text of a browser's input field, waiting among the keys."""


class KeyDecoder:
    """`feed` is `tokens` and then `keys`, which are apart for input that comes before the charset is known."""

    def __init__(self) -> None:
        self.forget_unfinished()
        self._charset = ""
        self._utf8 = Utf8Finder()
        self._capital = ""  # a Commodore's, unless the next byte makes it UTF-8
        self._capital_at = 0.0
        self._after_return = self._is_atari = False
        self._pasting_until: float | None = None
        self.use_charset("cp437")

    def use_charset(self, charset: str, *, home_computers: bool = False) -> None:
        """With `home_computers`, an Atari's and a Commodore's own codes are keys too."""
        self._home_computers = home_computers
        if charset != self._charset:
            self._charset = charset
            self._text = codecs.getincrementaldecoder("utf-8" if charset == "utf8" else "cp437")("ignore")

    def forget_unfinished(self) -> None:
        self._sequences, self._scan_codes = SequenceParser(), ScanCodeFilter()

    @property
    def release_at(self) -> float | None:
        """When to call `release`, if a key is held back until the next byte shows what it is."""
        if self._scan_codes.release_at is not None:
            return self._scan_codes.release_at
        if self._utf8.release_at is not None:
            return self._utf8.release_at
        if self._capital:
            return self._capital_at + _CAPITAL_HOLD_SECONDS
        return None

    def feed(self, data: bytes, now: float) -> list[str | Reply]:
        return self.keys(self.tokens(data, now), now)

    def release(self, now: float) -> list[str | Reply]:
        found = self.keys(self.held_tokens(), now)
        found += self._keys_of(self._utf8.release_if_due(now), now)
        if self._capital and now >= self._capital_at + _CAPITAL_HOLD_SECONDS:
            found += self._take_capital()
        return found

    def tokens(self, data: bytes, now: float) -> list[Token]:
        found: list[Token] = []
        for at in range(len(data)):
            if (token := self._sequences.step(data[at : at + 1], now)) is not None:
                found += self._scan_codes.step(token, now)
        return found

    def held_tokens(self) -> list[Token]:
        return self._scan_codes.release()

    def keys(self, tokens: Iterable[Token], now: float) -> list[str | Reply]:
        pieces: list[Token | str] = []
        for token in tokens:
            if self._charset != "utf8":
                pieces += self._utf8.step(token, now)
            elif self._utf8.release_at is not None:  # held since before the charset changed
                pieces += [*self._utf8.release(), token]
            else:
                pieces.append(token)
        return self._keys_of(pieces, now)

    def _keys_of(self, pieces: Iterable[Token | str], now: float) -> list[str | Reply]:
        found: list[str | Reply] = []
        for token in pieces:
            if isinstance(token, Escape):
                found += [*self._take_capital(), *self._meaning(token, now)]
            elif self._pasting_until is not None and now <= self._pasting_until:
                self._pasting_until = now + STALL_SECONDS
                found += map(Pasted, self._typed(token, now))
            else:
                found += self._typed(token, now)
        return found

    def _meaning(self, escape: Escape, now: float) -> list[str | Reply]:
        self._after_return = False
        if escape == PASTE_START:
            self._pasting_until = now + STALL_SECONDS
        elif escape == PASTE_END:
            self._pasting_until = None
        if escape.final in REPLY_FINALS:
            return [Reply(*escape)]
        if key := _SEQUENCES.get(escape.parameters + escape.final):
            return [key]
        return []

    def _typed(self, byte: bytes | str, now: float) -> list[str]:
        """The keys for one byte, or for one character that is already decoded."""
        after_return = self._after_return
        self._after_return = byte == b"\r"
        if isinstance(byte, str):
            return [byte] if byte.isprintable() else []
        if after_return and byte == b"\n":
            return []
        if b"\x80" <= byte <= b"\xbf" and self._text.getstate()[0]:
            self._capital = ""
            return self._characters(byte)
        if not self._home_computers:
            return self._characters(byte)
        return [*self._take_capital(), *self._home_computer_keys(byte, now)]

    def _home_computer_keys(self, byte: bytes, now: float) -> list[str]:
        if byte == ATARI_RETURN:
            if self._is_atari:
                return [ENTER]
            self._is_atari = True
            return [FIRST_ATARI_ENTER]
        if byte == COMMODORE_RUB_OUT or (self._is_atari and byte == ATARI_RUB_OUT.encode()):
            return [BACKSPACE]
        if byte not in COMMODORE_CAPITALS:
            return self._characters(byte)
        self._text.reset()
        self._text.decode(byte)
        self._capital, self._capital_at = chr(byte[0] - 0x80), now
        if self._text.getstate()[0]:  # it may be the start of a UTF-8 character
            return []
        return self._take_capital()

    def _take_capital(self) -> list[str]:
        if not self._capital:
            return []
        capital, self._capital = self._capital, ""
        self._text.reset()
        return [capital]

    def _characters(self, byte: bytes) -> list[str]:
        keys = []
        for char in self._text.decode(byte):
            if char.isprintable():
                keys.append(char)
            elif char in _CONTROLS:
                keys.append(_CONTROLS[char])
        return keys
