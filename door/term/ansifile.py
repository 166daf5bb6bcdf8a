"""Reads an .ANS file into cells, as DOS's ANSI.SYS would have drawn it."""

import re
from array import array

from door.errors import Refusal
from door.term.cells import BLACK, BLANK, BRIGHT, GREY, HEIGHT, WIDTH, Frame, cell
from door.term.charset import decode_cp437
from door.term.sauce import Sauced

_COLUMNS, _ROWS = 80, 25  # an editor's usual canvas; its last column and row are not shown
_TOKEN = re.compile(rb"([^\x1b\r\n\t]+)|\x1b\[([0-?]{0,40})[ -/]?([@-~])|(\x1b[78]|[\r\n\t])|\x1b")
_OPPOSITE = {"▀": "▄", "▄": "▀", "▌": "▐", "▐": "▌", "░": "▓", "▓": "░", "▒": "▒", " ": "█"}


def draw_ansi(file: Sauced) -> Frame:
    """The finished picture. Raises Refusal for one that is damaged or does not fit."""
    if file.width > _COLUMNS:
        raise Refusal(f"it is {file.width} columns wide; the most is {_COLUMNS}")
    if b"\0\0\0" in file.art and b"\x1b[" not in file.art:
        raise Refusal("it is a binary file, not ANSI art")
    canvas = _Canvas(file)
    for token in _TOKEN.finditer(file.art):
        text, parameters, final, control = token.groups()
        if text:
            canvas.type(decode_cp437(text))
        elif final:
            canvas.obey(final, [int(number) if number.isdigit() else 0 for number in parameters.split(b";")])
        elif control:
            canvas.control(control)
        else:
            raise Refusal(f"it has a broken escape sequence at byte {token.start()}")
    picture = Frame(WIDTH, HEIGHT)
    picture.paste(canvas.frame, 0, 0)
    if picture.cells.count(BLANK) == len(picture.cells):
        raise Refusal("it draws nothing")
    return picture


class _Canvas:
    def __init__(self, file: Sauced) -> None:
        self.frame = Frame(file.width, _ROWS)
        self._ice_colours = file.ice_colours
        self._col = self._row = 0
        self._saved = (0, 0)
        self._reset_colours()

    def type(self, text: str) -> None:
        fg, bg = (self._bg, self._fg) if self._reverse else (self._fg, self._bg)
        fg, bg = fg | BRIGHT * self._bold, bg | BRIGHT * (self._blink and self._ice_colours)
        cells = [_dimmed(glyph, fg, bg) if bg & BRIGHT else cell(glyph, fg, bg) for glyph in text]
        start = self._row * self.frame.width + self._col
        room = max(len(self.frame.cells) - start, 0)
        if any(packed != BLANK for packed in cells[room:]):
            raise Refusal(f"it is more than {_ROWS} rows tall")
        self.frame.cells[start : start + min(len(cells), room)] = array("I", cells[:room])
        self._row, self._col = divmod(start + len(cells), self.frame.width)

    def control(self, control: bytes) -> None:
        if control == b"\t":
            self._move(self._col // 8 * 8 + 8, self._row)
        elif control in b"\r\n":
            self._move(0, self._row + (control == b"\n"))
        else:
            self.obey(b"s" if control == b"\x1b7" else b"u", [0])

    def obey(self, final: bytes, numbers: list[int]) -> None:
        count = numbers[0] or 1
        if final == b"m":
            self._set_colours(numbers)
        elif final in b"Hf":
            self._move(([*numbers, 1][1] or 1) - 1, count - 1)
        elif final in b"ABCD":
            across, down = {b"A": (0, -1), b"B": (0, 1), b"C": (1, 0), b"D": (-1, 0)}[final]
            if self._col + across * count == self.frame.width:  # editors skip blanks right up to the wrap
                self._move(0, self._row + 1)
            else:
                self._move(self._col + across * count, self._row + down * count)
        elif final == b"s":
            self._saved = (self._col, self._row)
        elif final == b"u":
            self._move(*self._saved)
        elif final == b"J" and numbers[0] == 2:
            self.frame = Frame(self.frame.width, _ROWS)
            self._move(0, 0)
        elif final == b"K":
            self.frame.put(self._col, self._row, " " * _COLUMNS, BLACK, self._bg & 7)

    def _move(self, col: int, row: int) -> None:
        self._col, self._row = min(max(col, 0), self.frame.width - 1), max(row, 0)

    def _reset_colours(self) -> None:
        self._fg, self._bg = GREY, BLACK
        self._bold = self._blink = self._reverse = False

    def _set_colours(self, numbers: list[int]) -> None:
        for number in numbers:
            if number == 0:
                self._reset_colours()
            elif 30 <= number <= 37 or 90 <= number <= 97:
                self._fg = number % 10 | BRIGHT * (number >= 90)
            elif 40 <= number <= 47 or 100 <= number <= 107:
                self._bg = number % 10 | BRIGHT * (number >= 100)
            elif number in (1, 22):
                self._bold = number == 1
            elif number in (5, 25):
                self._blink = number == 5
            elif number in (7, 27):
                self._reverse = number == 7
            elif number == 39:
                self._fg = GREY
            elif number == 49:
                self._bg = BLACK
            elif number in (38, 48):  # the rest is a colour beyond the sixteen
                break


def _dimmed(glyph: str, fg: int, bg: int) -> int:
    """A cell with a bright background, which few terminals have; blocks keep it by trading colours."""
    if glyph == " " or (glyph in _OPPOSITE and not fg & BRIGHT):
        return cell(_OPPOSITE[glyph], bg, fg & 7)
    return cell(glyph, fg, bg & 7)
