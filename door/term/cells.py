"""A screen as a grid of cells.

A cell is one integer: code point << 8 | background << 4 | foreground. It fits in three bytes, since no
code point above U+FFFF is drawn. Cells that look the same are equal, so the painter never sends a change that
nobody could see.
"""

import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

WIDTH, HEIGHT = 79, 24  # column 80 wraps at once on some terminals and late on others

BLACK, RED, GREEN, BROWN, BLUE, MAGENTA, CYAN, GREY = range(8)
DARK_GREY, BRIGHT_RED, BRIGHT_GREEN, YELLOW, BRIGHT_BLUE, PINK, BRIGHT_CYAN, WHITE = range(8, 16)
BRIGHT = 8
VGA = (
    (0, 0, 0), (170, 0, 0), (0, 170, 0), (170, 85, 0), (0, 0, 170), (170, 0, 170), (0, 170, 170), (170, 170, 170),
    (85, 85, 85), (255, 85, 85), (85, 255, 85), (255, 255, 85), (85, 85, 255), (255, 85, 255), (85, 255, 255),
    (255, 255, 255),
)  # fmt: skip

# Unicode calls these narrow, but terminals join them to a neighbour or draw them wide.
_UNCERTAIN_WIDTHS = (
    ("\u0d4e", "\u0d4e"),  # a Malayalam letter that joins the next
    ("\u0e33", "\u0e33"),  # Thai and Lao vowels that join the last
    ("\u0eb3", "\u0eb3"),
    ("\u1100", "\u11ff"),  # Hangul jamo
    ("\u2630", "\u2637"),  # trigrams and digrams, which became wide in Unicode 16
    ("\u268a", "\u268f"),
    ("\u2e3a", "\u2e3b"),  # dashes of two and three ems
    ("\u3000", "\ua4cf"),  # among the East Asian scripts
    ("\ud7b0", "\ud7ff"),  # more jamo
    ("\ufdf0", "\ufdff"),  # Arabic words in one character
    ("\uff9e", "\uffdc"),  # half-width sound marks and jamo
    ("\U00010000", "\U0010ffff"),  # flag letters, emoji and their modifiers, and rare scripts
)


class Span(NamedTuple):
    """A run of text in one colour. It is never parsed, so a caller's words are safe in it."""

    text: str
    fg: int = GREY
    bg: int | None = None  # None keeps what is under it


Text = Sequence[Span]


class Place(NamedTuple):
    """A rectangle, counted from 0."""

    col: int
    row: int
    width: int
    height: int = 1

    def line(self, number: int) -> "Place":
        return Place(self.col, self.row + number, self.width)

    def indented(self, columns: int) -> "Place":
        return Place(self.col + columns, self.row, self.width - columns, self.height)


@lru_cache(maxsize=16384)
def cell(glyph: str, fg: int = GREY, bg: int = BLACK) -> int:
    if not glyph.isprintable() or glyph.isspace() or fg == bg:
        glyph, fg = " ", BLACK
    elif glyph == "█":
        glyph, fg, bg = ("█", fg, BLACK) if fg & BRIGHT else (" ", BLACK, fg)
    elif glyph in "▄▐" and not fg & BRIGHT:
        glyph, fg, bg = "▀" if glyph == "▄" else "▌", bg, fg
    elif glyph > "~" and not _takes_one_column(glyph):
        glyph = "?"
    return ord(glyph) << 8 | bg << 4 | fg


def _takes_one_column(glyph: str) -> bool:
    if unicodedata.east_asian_width(glyph) in "WF" or unicodedata.category(glyph)[0] == "M":
        return False
    return not any(first <= glyph <= last for first, last in _UNCERTAIN_WIDTHS)


def parts(packed: int) -> tuple[str, int, int]:
    """Glyph, foreground and background."""
    return chr(packed >> 8), packed & 15, packed >> 4 & 7


def length(text: Text) -> int:
    return sum([len(span.text) for span in text])


def unstyled(text: Text) -> str:
    return "".join(span.text for span in text)


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(width - 2, 0)].rstrip() + ".."


def folded(line: Text, width: int, whole_words: bool = False) -> list[Text]:
    """A line as lines of at most `width`, broken at spaces where there are any.

    A word is split sooner than leave half a row empty, unless `whole_words` is asked for.
    """
    width = max(width, 1)
    text = unstyled(line).rstrip()
    offsets = [0, *accumulate([len(span.text) for span in line])]
    if offsets[-1] <= width:
        return [[span for span in line if span.text]]
    lines, start = [], 0
    while len(text) - start > width:
        cut = text.rfind(" ", start if whole_words else start + width // 2, start + width + 1) + 1 or start + width
        lines.append(_slice(line, offsets, start, min(cut, start + width)))
        start = cut
    return [*lines, _slice(line, offsets, start, len(text) if lines else width)]


def sliced(line: Text, start: int, stop: int) -> Text:
    return _slice(line, [0, *accumulate(len(span.text) for span in line)], start, stop)


def _slice(line: Text, offsets: list[int], start: int, stop: int) -> Text:
    """`offsets` holds where each span starts, so that only the spans from `start` to `stop` are visited."""
    spans = []
    for index in range(bisect_right(offsets, start) - 1, len(line)):
        (text, fg, bg), offset = line[index], offsets[index]
        if offset >= stop:
            break
        if text:
            spans.append(Span(text[max(start - offset, 0) : stop - offset], fg, bg))
    return spans


BLANK = cell(" ")


def report_clipped(text: str) -> None:
    """Told of text that did not fit its place. No message may be cut, so the tests replace this and fail."""


class Frame:
    """A screen or a sprite. Drawing outside it is clipped."""

    __slots__ = ("cells", "cursor", "height", "width")

    def __init__(self, width: int = WIDTH, height: int = HEIGHT, cells: "array[int] | None" = None) -> None:
        self.width, self.height = width, height
        self.cells = array("I", [BLANK]) * (width * height) if cells is None else cells
        self.cursor: tuple[int, int] | None = None  # column and row, while a caller is typing

    @property
    def whole(self) -> Place:
        return Place(0, 0, self.width, self.height)

    def copy(self) -> "Frame":
        return Frame(self.width, self.height, self.cells[:])

    def recoloured(self, old: int, new: int) -> "Frame":
        """A copy with one dark colour changed for another, as ink and as background."""
        frame = self.copy()
        for at, packed in enumerate(self.cells):
            fg, bg = packed & 15, packed >> 4 & 7
            frame.cells[at] = packed & ~0x7F | (new if bg == old else bg) << 4 | (new if fg == old else fg)
        return frame

    def row(self, number: int) -> "array[int]":
        return self.cells[number * self.width : (number + 1) * self.width]

    def crop(self, place: Place) -> "Frame":
        sprite = Frame(place.width, place.height)
        sprite.paste(self, -place.col, -place.row)
        return sprite

    def paste(self, sprite: "Frame", col: int, row: int) -> None:
        width, span, rows, start = self.width, sprite.width, sprite.height, 0
        if col < 0 or row < 0 or col + span > width or row + rows > self.height:
            left, top = max(-col, 0), max(-row, 0)
            span, rows = min(span, width - col) - left, min(rows, self.height - row) - top
            col, row, start = col + left, row + top, top * sprite.width + left
        if span <= 0:
            return
        cells, source, step, first = self.cells, sprite.cells, sprite.width, row * width + col
        for to in range(first, first + rows * width, width):
            cells[to : to + span] = source[start : start + span]
            start += step

    def set_row(self, number: int, bar: "Frame") -> None:
        """From a frame of one row that is as wide as this one."""
        self.cells[number * self.width : (number + 1) * self.width] = bar.cells

    def fill(self, place: Place, bg: int) -> None:
        patch = array("I", [cell(" ", BLACK, bg)]) * (max(place.width, 0) * place.height)
        self.paste(Frame(place.width, place.height, patch), place.col, place.row)

    def put(self, col: int, row: int, text: str, fg: int = GREY, bg: int | None = None) -> None:
        if not 0 <= row < self.height or not 0 <= col < self.width:
            return
        at, text = row * self.width + col, text[: self.width - col]
        if bg is None:
            bg = self.cells[at] >> 4 & 7
            fg = fg if fg != bg else WHITE  # a sysop's art may have any colour here
        self.cells[at : at + len(text)] = _run(text, fg, bg)

    def write(self, place: Place, text: Text, align: str = "<") -> None:
        """One line of text in `place`, aligned by `<`, `^` or `>` and cut to fit."""
        col, row, end = place.col, place.row, place.col + place.width
        if align != "<":
            col += max(place.width - length(text), 0) // (2 if align == "^" else 1)
        for words, fg, bg in text:
            if col < end:
                self.put(col, row, words[: end - col], fg, bg)
            col += len(words)
        if col > end and unstyled(text)[end - col :].strip():
            report_clipped(unstyled(text))

    def write_lines(self, place: Place, lines: Sequence[Text], align: str = "<") -> None:
        for number, line in enumerate(lines[: place.height]):
            self.write(place.line(number) if number else place, line, align)
        for line in lines[place.height :]:
            if unstyled(line).strip():
                report_clipped(unstyled(line))


@lru_cache(maxsize=4096)
def _run(text: str, fg: int, bg: int) -> "array[int]":
    return array("I", [cell(glyph, fg, bg) for glyph in text])
