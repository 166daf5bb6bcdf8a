"""A screen that obeys ANSI as DOS's ANSI.SYS did, with what later editors added.

Nothing here costs more than one screenful, whatever count a sequence carries.
"""

import re
from array import array

from door.errors import Refusal
from door.term.art.pen import Pen, numbers_in
from door.term.cells import BLANK, HEIGHT, WIDTH, Frame
from door.term.charset import with_pc_glyphs

COLUMNS, ROWS = 80, 25  # an editor's usual canvas; its last column and row are not shown
_TOKEN = re.compile(r"([^\x1b\r\n\t]+)|\x1b\[([0-?]{0,256})([ -/]?[@-~])|(\x1b[78c]|[\r\n\t])|\x1b")
_STEPS = {"A": (0, -1), "B": (0, 1), "C": (1, 0), "D": (-1, 0)}
_ICE_COLOURS = "?33"


class Canvas:
    """With `late_wrap`, a newline straight after a full row does not leave an empty one, as on a modern terminal."""

    def __init__(self, width: int = COLUMNS, ice_colours: bool = False, late_wrap: bool = False) -> None:
        self.pen = Pen(ice_colours)
        self.col = self.row = 0
        self.rows_needed = ROWS
        self.line = 1  # of the file
        self.wraps = self.wraps_before_newline = 0
        self._width, self._late_wrap = width, late_wrap
        self._cells = Frame(width, ROWS).cells
        self._saved = (0, 0)
        self._last_glyph = " "
        self._just_wrapped = False

    def picture(self) -> Frame:
        picture = Frame(WIDTH, HEIGHT)
        picture.paste(Frame(self._width, ROWS, self._cells), 0, 0)
        return picture

    def write(self, ansi: str) -> None:
        """Raises Refusal at an escape sequence that is broken."""
        for token in _TOKEN.finditer(ansi):
            text, parameters, final, control = token.groups()
            if text:
                self._last_glyph = text[-1]
                self._type(self.pen.cells(with_pc_glyphs(text)))
            elif final:
                self.obey(final, parameters)
            elif control:
                self._control(control)
            else:
                start = ascii(ansi[token.end() : token.end() + 8])
                raise Refusal(f"line {self.line} has a broken escape sequence, or one unknown to us: ESC {start}")

    def obey(self, final: str, parameters: str = "") -> None:
        """Obey ESC [ `parameters` `final`. One that draws nothing, such as a change of mode, is passed over."""
        if parameters.startswith(("<", "=", ">", "?")):
            if parameters == _ICE_COLOURS and final in "hl":
                self.pen.ice_colours = final == "h"
        elif final == "m":
            self.pen.select(parameters)
        elif final == "t":
            if len(numbers := numbers_in(parameters)) == 4:
                self.pen.select_pablodraw(*numbers)
        elif final in "JKX":
            self._erase(final, numbers_in(parameters)[0])
        elif final in "@PLMST":
            self._shift(final, numbers_in(parameters)[0] or 1)
        elif final == "b":  # repeat
            count = min(numbers_in(parameters)[0] or 1, len(self._cells) + 1)
            self._type(self.pen.cells(with_pc_glyphs(self._last_glyph)) * count)
        else:
            self._travel(final, numbers_in(parameters))

    def move(self, col: int, row: int) -> None:
        self.col, self.row = min(max(col, 0), self._width - 1), max(row, 0)
        self._just_wrapped = False

    def clear(self) -> None:
        self._cells = Frame(self._width, ROWS).cells
        self.move(0, 0)

    def _type(self, cells: "array[int]") -> None:
        start = self.row * self._width + self.col
        stop = start + len(cells)
        if stop <= len(self._cells):
            self._cells[start:stop] = cells
        else:
            room = max(len(self._cells) - start, 0)
            self._cells[start:stop] = cells[:room]
            if cells[room:] != array("I", [BLANK]) * (len(cells) - room):
                self.rows_needed = max(self.rows_needed, (stop - 1) // self._width + 1)
        row, self.col = divmod(stop, self._width)
        self.wraps += row - self.row
        self.row = row
        self._just_wrapped = self.col == 0

    def _control(self, control: str) -> None:
        if control == "\r":
            self.col = 0
        elif control == "\n":
            self.line += 1
            if self._just_wrapped:
                self.wraps_before_newline += 1
            if self._just_wrapped and self._late_wrap:
                self.move(0, self.row)
            else:
                self.move(0, self.row + 1)
        elif control == "\t":
            self.move(self.col // 8 * 8 + 8, self.row)
        elif control == "\x1bc":
            self.pen.reset()
            self.clear()
        elif control == "\x1b7":
            self.obey("s")
        else:
            self.obey("u")

    def _travel(self, final: str, numbers: list[int]) -> None:
        count = numbers[0] or 1
        if final in _STEPS:
            across, down = _STEPS[final]
            if self.col + across * count == self._width:  # editors skip blanks right up to the wrap
                self.move(0, self.row + 1)
            else:
                self.move(self.col + across * count, self.row + down * count)
        elif final in "Hf":
            self.move(([*numbers, 1][1] or 1) - 1, count - 1)
        elif final == "E":
            self.move(0, self.row + count)
        elif final == "F":
            self.move(0, self.row - count)
        elif final in "G`":
            self.move(count - 1, self.row)
        elif final == "d":
            self.move(self.col, count - 1)
        elif final == "s":
            self._saved = (self.col, self.row)
        elif final == "u":
            self.move(*self._saved)

    def _erase(self, final: str, number: int) -> None:
        if (final, number) == ("J", 2):
            self.clear()
            return
        row_start = self.row * self._width
        cursor = row_start + self.col
        if final == "J":
            first, last = 0, len(self._cells)
        else:
            first, last = row_start, row_start + self._width
        if final == "X":
            start, stop = cursor, min(cursor + (number or 1), last)
        else:
            start, stop = {0: (cursor, last), 1: (first, cursor + 1), 2: (first, last)}.get(number, (0, 0))
        stop = min(stop, len(self._cells))
        if start < stop:
            self._cells[start:stop] = self.pen.erased() * (stop - start)

    def _shift(self, final: str, count: int) -> None:
        """Insert (@) or delete (P) characters, insert (L) or delete (M) rows, or scroll up (S) or down (T)."""
        row_start = self.row * self._width
        if final in "@P":
            start, stop = row_start + self.col, row_start + self._width
        elif final in "LM":
            start, stop = row_start, len(self._cells)
            count *= self._width
        else:
            start, stop = 0, len(self._cells)
            count *= self._width
        cells = self._cells[start:stop]
        gap = array("I", [BLANK]) * min(count, len(cells))
        if final in "@LT":
            self._cells[start:stop] = (gap + cells)[: len(cells)]
        else:
            self._cells[start:stop] = cells[len(gap) :] + gap
