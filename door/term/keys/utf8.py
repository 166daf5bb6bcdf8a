"""Finds UTF-8 in the input of a terminal that draws CP437.

Synchronet and ENiGMA translate what a door sends to a UTF-8 caller, but not what that caller types. So each run of
bytes over 127 is read as UTF-8 if all of it is valid UTF-8, and as CP437 otherwise.
"""

import codecs
import re

from door.term.keys.sequences import BURST_SECONDS, Token

_SETTLED_SECONDS = 0.05  # a run of whole characters waits this long for a byte that would spoil it
_LONGEST_RUN = 64
# Some pairs of box characters, such as `─┐` and `█▓`, are also UTF-8 for a rare letter. They stay box characters.
_BOX_BYTES = re.compile(rb"[\xb0-\xdf]+")
_COMMON_LETTERS = re.compile(
    "["
    "\u00b0-\u00ff"  # western Europe
    "\u0130\u0131\u0136\u0137\u0139-\u013e\u0170-\u017e"  # Turkish, and central Europe
    "\u0390-\u03ce\u0410-\u044f\u0621-\u064a"  # Greek, Cyrillic and Arabic
    "]+"
)


class Utf8Finder:
    """Gives text for what was UTF-8, and passes every other token on as it came."""

    def __init__(self) -> None:
        self.release_at: float | None = None
        self._run = b""
        self._cp437_until: float | None = None  # the rest of a run that was not UTF-8 is not either

    def step(self, token: Token, now: float) -> list[Token | str]:
        if not isinstance(token, bytes) or token.isascii():
            self._cp437_until = None
            return [*self.release(), token]
        found = self.release_if_due(now)
        self._run += token
        unfinished = self._unfinished_bytes()
        if unfinished is None or (self._cp437_until is not None and now < self._cp437_until):
            self._cp437_until = now + _SETTLED_SECONDS
            return found + _single_bytes(self._take_run())
        if unfinished:
            self.release_at = now + BURST_SECONDS
        elif len(self._run) < _LONGEST_RUN:
            self.release_at = now + _SETTLED_SECONDS
        else:
            found += self.release()
        return found

    def release_if_due(self, now: float) -> list[Token | str]:
        if self.release_at is None or now < self.release_at:
            return []
        return self.release()

    def release(self) -> list[Token | str]:
        run = self._take_run()
        try:
            text = run.decode()
        except UnicodeDecodeError:
            return _single_bytes(run)
        if _BOX_BYTES.fullmatch(run) and not _COMMON_LETTERS.fullmatch(text):
            return _single_bytes(run)
        return list(text)

    def _unfinished_bytes(self) -> bytes | None:
        """The start of the character that the run ends in, or None if the run cannot be UTF-8."""
        decoder = codecs.getincrementaldecoder("utf-8")()
        try:
            decoder.decode(self._run)
        except UnicodeDecodeError:
            return None
        return decoder.getstate()[0]

    def _take_run(self) -> bytes:
        self.release_at = None
        run, self._run = self._run, b""
        return run


def _single_bytes(run: bytes) -> list[Token | str]:
    return [bytes([byte]) for byte in run]
