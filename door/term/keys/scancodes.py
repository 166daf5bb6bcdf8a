"""Drops each NUL, and the byte after it where that byte is no key.

NUL H             Up, from a terminal in doorway mode; every special key has such a scan code
NUL d NUL (       what WWIV lets through of a resize to 100 by 40
1 d NUL (         the same for a window over 255 wide
CR NUL H          Enter and then H, or from a terminal whose Enter is a bare CR, Enter and then Up
"""

from door.term.keys.sequences import BURST_SECONDS, STALL_SECONDS, Token

_HOLD_SECONDS = 0.15
_APART_SECONDS = 0.02
_NUL, _RETURN = b"\0", b"\r"
_WIDE_WINDOW = (b"\1", b"\2")
_COMMON_SCAN_CODES = b";<=>?@ABCDGHIKMOPQRS"  # F1 to F10, and the cursor pad


class ScanCodeFilter:
    def __init__(self) -> None:
        self.release_at: float | None = None
        self._held = b""  # a key, unless the next byte shows that it was a width
        self._previous: Token = b""
        self._previous_at = 0.0
        self._after_width = False
        self._return_to_nul: float | None = None  # the seconds between them, if those were the last two bytes
        self._pads_return: bool | None = None  # whether this terminal's last Enter was CR NUL

    def step(self, token: Token, now: float) -> list[Token]:
        previous = self._previous
        gap = now - self._previous_at
        self._previous, self._previous_at = token, now
        return_to_nul, self._return_to_nul = self._return_to_nul, None
        if token == _NUL:
            if previous == _RETURN:
                self._return_to_nul = gap
            elif return_to_nul is not None:
                self._pads_return = True
            self._after_width = bool(self._held) or (self._after_width and gap < BURST_SECONDS)
            self.release()
            return []
        after_width, self._after_width = self._after_width, False
        if previous == _RETURN:
            self._pads_return = False
        if not isinstance(token, bytes):
            return [*self.release(), token]
        if previous == _NUL:
            is_height = after_width and gap < STALL_SECONDS
            if is_height or self._is_scan_code(token, gap, return_to_nul):
                self._previous = b""
                self._after_width = not is_height
                return []
            if return_to_nul is not None:
                self._pads_return = True
        if previous in (_NUL, *_WIDE_WINDOW) and gap < BURST_SECONDS and token >= b" " and not self._held:
            self._held, self.release_at = token, now + _HOLD_SECONDS
            return []
        return [*self.release(), token]

    def release(self) -> list[Token]:
        self.release_at = None
        if not self._held:
            return []
        held, self._held = self._held, b""
        return [held]

    def _is_scan_code(self, byte: bytes, gap: float, return_to_nul: float | None) -> bool:
        is_common = byte in _COMMON_SCAN_CODES
        longest_gap = STALL_SECONDS if is_common else BURST_SECONDS
        if byte in b"\r\n" or gap > longest_gap:
            return False  # the NUL was a stray
        if return_to_nul is None or return_to_nul > max(gap, BURST_SECONDS):
            return True
        if self._pads_return is None:  # the NUL goes with whichever of its neighbours it came with
            return is_common and return_to_nul > gap + _APART_SECONDS
        return is_common and not self._pads_return
