"""The bottom row of a terminal's screen, followed at a small part of an emulator's cost."""

import re

_ROW, _WIDTH = 23, 80
_UNSEEN = re.compile(rb"\x1b\[\|[^\x0e]*\x0e|\x1b\[[\d;?=]*[mhlnc]|\xff[\xfb-\xfe].|\x07", re.DOTALL)
_STEP = re.compile(rb"\x1b\[(\d*);?(\d*)([A-Z])|([\r\n\b])|([^\x1b\r\n\b]+)")


class PromptRow:
    def __init__(self):
        self.text = bytearray(b" " * _WIDTH)
        self._row = self._col = 0

    def feed(self, data):
        """Takes whole frames, as loopback delivers them."""
        row, col = self._row, self._col
        for first, second, command, control, text in _STEP.findall(_UNSEEN.sub(b"", data)):
            if text:
                if row == _ROW:
                    self.text[col : col + len(text)] = text
                col += len(text)
                if col >= _WIDTH:
                    row, col = min(row + col // _WIDTH, _ROW), col % _WIDTH
                continue
            count = int(first or 1)
            match command or control:
                case b"H":
                    row, col = count - 1, int(second or 1) - 1
                case b"A":
                    row -= count
                case b"B" | b"\n":
                    row = min(row + count, _ROW)
                case b"C":
                    col = min(col + count, _WIDTH - 1)
                case b"D" | b"\b":
                    col -= count
                case b"\r":
                    col = 0
                case b"K" if row == _ROW:
                    self.text[col:] = b" " * (_WIDTH - col)
                case b"J":
                    self.text[:] = b" " * _WIDTH
        self._row, self._col = row, col
