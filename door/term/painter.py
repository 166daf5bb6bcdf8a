"""Turns the difference between two frames into the fewest bytes that it can find.

It uses only what every BBS terminal has: cursor moves, erase to end of line and SGR 0, 1, 30-37
and 40-47, or RGB colours if the encoding has them. It never writes in column 80, and never sends
a line feed on the last row.
"""

from array import array
from functools import cache, lru_cache

from door.term.cells import BLACK, BLANK, BRIGHT, GREY, VGA, Frame, parts
from door.term.charset import Encoding
from door.term.differences import Stretch, changed_stretches, unpacked

RESET = b"\x1b[0m"
_WIPE = b"\x1b[2J\x1b[H"
CLEAR = RESET + _WIPE
HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"

_PLAIN_PEN = BLACK << 4 | GREY  # a pen is the colours in force, packed as a cell's low byte is
_RGB_PLAIN_PEN = b"\x1b[0;38;2;%d;%d;%d;48;2;%d;%d;%dm" % (*VGA[GREY], *VGA[BLACK])
_WORTH_STARTING_AFRESH = 600  # bytes of changes, above which a cleared screen may be the cheaper start
_MOST_STROKES = 4096
_MIRRORED = {"▀": "▄", "▌": "▐"}
_WORTH_ERASING = 4  # changed cells; CSI K is three bytes


class Painter:
    """Remembers what one terminal shows, where its cursor is and which colours are set."""

    def __init__(self, encoding: Encoding, origin: tuple[int, int] = (0, 0)) -> None:
        self.encoding, self.origin = encoding, origin
        self.is_thrifty = False  # bytes matter more than our time, so a new screen is tried both ways
        self.is_unsure = False  # the terminal may misread a glyph, so no row may depend on where another ended
        self._shown: Frame | None = None
        self._pen = _PLAIN_PEN
        self._col = self._row = 0

    def forget(self) -> None:
        """Make the next paint start from a cleared screen."""
        self._shown = None

    def paint(self, frame: Frame) -> bytes:
        """The bytes that bring the screen to `frame`, which must not be changed afterwards."""
        may_start_afresh = self.is_thrifty and self._shown is not None
        changes = self._changes(frame)
        if may_start_afresh and len(changes) > _WORTH_STARTING_AFRESH:
            fresh = Painter(self.encoding, self.origin)
            fresh.is_unsure = self.is_unsure
            if len(whole := fresh.paint(frame)) < len(changes):
                self._pen, self._col, self._row = fresh._pen, fresh._col, fresh._row
                return whole
        return changes

    def _changes(self, frame: Frame) -> bytes:
        out = bytearray()
        shown = self._shown
        if shown is None:
            out += _RGB_PLAIN_PEN if self.encoding.rgb else RESET
            out += _WIPE + HIDE_CURSOR
            shown = Frame(frame.width, frame.height)
            self._pen = _PLAIN_PEN
            self._col = self._row = 0
        for row, col, stretch, is_blank_beyond in changed_stretches(shown, frame):
            out += self._go_to(col, row)
            strokes, self._pen, moved = _painted(self.encoding, self._pen, stretch, is_blank_beyond)
            out += strokes
            self._col += moved
        if frame.cursor:
            out += self._go_to(*frame.cursor)
            if not shown.cursor:
                out += SHOW_CURSOR
        elif shown.cursor:
            out += HIDE_CURSOR
        self._shown = frame
        return bytes(out)

    def _go_to(self, col: int, row: int) -> bytes:
        col, row = col + self.origin[0], row + self.origin[1]
        moves = move_to(col, row) if self.is_unsure else _travel(self._col, self._row, col, row)
        self._col, self._row = col, row
        return moves


@lru_cache(maxsize=6144)  # about 3 MB, and it knows nine stretches in ten at a solo table
def _painted(encoding: Encoding, pen: int, stretch: Stretch, is_blank_beyond: bool) -> tuple[bytes, int, int]:
    """The bytes for part of a row, the pen that they leave, and how far they move the cursor.

    It does not depend on where the stretch is, so the same card or words cost one lookup ever after.
    """
    cells, changed = unpacked(stretch)
    erase_from = len(cells)
    if is_blank_beyond:
        erase_from = _erasable_tail(cells, changed)
    strokes = _strokes(encoding)
    out = bytearray()
    at = 0
    for col in changed:
        if col != at:
            jump = _steps(col - at, b"C", b"D")
            if col - at < len(jump):
                jump = _retyped(encoding, pen, cells[at:col], jump)
            out += jump
        if col >= erase_from:  # erasing fills with the background
            if pen >> 4:
                out += _rgb_colours(pen, GREY, BLACK) if encoding.rgb else RESET
                pen = _PLAIN_PEN
            return bytes(out) + b"\x1b[K", pen, col
        packed = cells[col]
        stroke, next_pen = strokes[packed << 8 | pen]
        if next_pen != pen and packed >> 8 == 32:
            # A space shows no foreground, so set the one that comes next in the same sequence.
            stroke, next_pen = _stroke(encoding, pen, packed, _next_ink(cells, col))
        out += stroke
        pen = next_pen
        at = col + 1
    return bytes(out), pen, at


class _Strokes(dict[int, tuple[bytes, int]]):
    """`_stroke` by `cell << 8 | pen`, which is much the quickest key for the loop over a stretch's cells."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding

    def __missing__(self, key: int) -> tuple[bytes, int]:
        if len(self) >= _MOST_STROKES:
            self.clear()
        self[key] = stroke = _stroke.__wrapped__(self._encoding, key & 0xFF, key >> 8)
        return stroke


_strokes = cache(_Strokes)


def transcribe(frame: Frame, encoding: Encoding) -> bytes:
    """A frame as scrolling lines, for a file that a BBS displays."""
    out = bytearray(RESET)
    for row in range(frame.height):
        pen = _PLAIN_PEN
        cells = frame.row(row)
        for packed in cells[: _inked_width(cells)]:
            stroke, pen = _stroke(encoding, pen, packed)
            out += stroke
        out += RESET + b"\r\n"
    return bytes(out)


def coloured(text: str, fg: int, bg: int) -> str:
    """For a command's output on a terminal."""
    return _colours(_PLAIN_PEN, fg, bg).decode() + text + RESET.decode()


def move_to(col: int, row: int) -> bytes:
    if col == 0:
        return b"\x1b[%dH" % (row + 1)
    return b"\x1b[%d;%dH" % (row + 1, col + 1)


def _inked_width(cells: "array[int]") -> int:
    width = len(cells)
    while width and cells[width - 1] == BLANK:
        width -= 1
    return width


def _erasable_tail(cells: "array[int]", changed: list[int]) -> int:
    """The column from which erasing to the end of the line is cheapest, or the width for nowhere."""
    if len(changed) < _WORTH_ERASING or cells[changed[-_WORTH_ERASING]] != BLANK:
        return len(cells)
    inked = _inked_width(cells)
    if inked > changed[-_WORTH_ERASING]:
        return len(cells)
    return inked


def _next_ink(cells: "array[int]", col: int) -> int | None:
    for packed in cells[col + 1 : col + 8]:
        if packed >> 4 & 7 != cells[col] >> 4 & 7:
            break
        if packed >> 8 != 32:
            return packed & 15
    return None


def _retyped(encoding: Encoding, pen: int, gap: "array[int]", jump: bytes) -> bytes:
    """Typing unchanged cells again, where that is shorter than jumping over them."""
    typed = b""
    for packed in gap:
        stroke, after = _stroke(encoding, pen, packed)
        typed += stroke
        if after != pen or len(typed) >= len(jump):
            return jump
    return typed


@lru_cache(maxsize=512)
def _steps(count: int, forward: bytes, back: bytes) -> bytes:
    if count == 0:
        return b""
    direction = forward if count > 0 else back
    if abs(count) == 1:
        return b"\x1b[" + direction
    return b"\x1b[%d" % abs(count) + direction


@lru_cache(maxsize=4096)
def _travel(col: int, row: int, to_col: int, to_row: int) -> bytes:
    across = min(_steps(to_col - col, b"C", b"D"), b"\r" + _steps(to_col, b"C", b"D"), key=len)
    if 0 < col - to_col < len(across):
        across = b"\b" * (col - to_col)
    ways = [_steps(to_row - row, b"B", b"A") + across, move_to(to_col, to_row)]
    if to_row == row + 1:
        ways.append(b"\r\n" + _steps(to_col, b"C", b"D"))
    return min(ways, key=len)


@lru_cache(maxsize=_MOST_STROKES)
def _stroke(encoding: Encoding, pen: int, packed: int, next_ink: int | None = None) -> tuple[bytes, int]:
    """The shortest way to draw a cell starting with `pen`, and the pen that it leaves."""
    glyph, fg, bg = parts(packed)
    if encoding.charset == "ascii" and glyph in "▀▄▌▐█▓░":
        # A mosaic of backgrounds reads better than punctuation.
        if glyph not in "░▌▐":
            bg = fg & 7
        glyph = " "
    if glyph == " " and next_ink is not None:
        ways = [(" ", next_ink, bg)]
    elif glyph == " ":
        ways = [(" ", pen & 15, bg), (" ", GREY, bg)]
    elif glyph == "█":
        ways = [("█", fg, pen >> 4)]
    else:
        ways = [(glyph, fg, bg)]
        if glyph in _MIRRORED and not fg & BRIGHT:
            ways.append((_MIRRORED[glyph], bg, fg))
    colours = _rgb_colours if encoding.rgb else _colours
    best, pen_left = b"", pen
    for glyph, fg, bg in ways:
        stroke = colours(pen, fg, bg) + _glyph_bytes(encoding, glyph)
        if not best or len(stroke) < len(best):
            best, pen_left = stroke, bg << 4 | fg
    return best, pen_left


_glyph_bytes = lru_cache(maxsize=512)(Encoding.glyph_bytes)


def _rgb_colours(pen: int, fg: int, bg: int) -> bytes:
    codes = []
    if fg != pen & 15:
        codes.append(b"38;2;%d;%d;%d" % VGA[fg])
    if bg != pen >> 4:
        codes.append(b"48;2;%d;%d;%d" % VGA[bg])
    return _select(codes)


@lru_cache(maxsize=1024)
def _colours(pen: int, fg: int, bg: int) -> bytes:
    ways = [_select([b"0", *_colour_codes(_PLAIN_PEN, fg, bg)])]
    if fg & BRIGHT or not pen & BRIGHT:  # only a reset turns brightness off
        ways.append(_select(_colour_codes(pen, fg, bg)))
    return min(ways, key=len)


def _colour_codes(pen: int, fg: int, bg: int) -> list[bytes]:
    codes = []
    if fg & BRIGHT and not pen & BRIGHT:
        codes.append(b"1")
    if fg & 7 != pen & 7:
        codes.append(b"3%d" % (fg & 7))
    if bg != pen >> 4:
        codes.append(b"4%d" % bg)
    return codes


def _select(codes: list[bytes]) -> bytes:
    if not codes:
        return b""
    return b"\x1b[" + b";".join(codes) + b"m"
