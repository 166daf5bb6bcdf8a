"""Reads a sysop's picture into cells, whichever editor or BBS it was made for."""

import codecs
import re
import unicodedata

from door.errors import Refusal
from door.term.art.bbscodes import BbsCodes
from door.term.art.canvas import COLUMNS, ROWS, Canvas
from door.term.art.foreign import refuse_foreign
from door.term.art.sauce import Sauced
from door.term.cells import BLANK, Frame, parts
from door.term.charset import Encoding
from door.term.textfile import is_utf8, screen_text

_DRAWS_NOTHING = re.compile(
    r"""
      \x1b\[[MN|] [-+#.<>0-9A-GL-PSTa-gl-pst\ ]* \x0e   # music
    | \x1b\] [^\x07\x1b]* (?:\x07|\x1b\\)               # a window's title, or a link
    | \x1b[()][ABUK] | \x1b[=>] | \x1b%[@G]             # character sets and keypad modes
    | (?:\A|(?<=\x1b\[2J)) \x0c                         # a form feed on an empty screen; elsewhere it is a glyph
    """,
    re.VERBOSE,
)
_MOVES_DOWN = re.compile(r"\n|\x1b\[[0-9;]*[BEHdf]")
_NO_WRAP = "\x1b[?7l"


def draw_ansi(file: Sauced, may_be_blank: bool = False) -> Frame:
    """The finished picture. Raises Refusal for one that is damaged, of another kind, or does not fit."""
    refuse_foreign(file)
    if file.width > COLUMNS:
        raise Refusal(f"it is {file.width} columns wide; the most is {COLUMNS}")
    text = _DRAWS_NOTHING.sub("", screen_text(file.art, _code_pages(file)))
    if not _MOVES_DOWN.search(text):
        text = text.replace("\r", "\n")  # as old Macs end lines
    _refuse_wide_glyphs(text)
    canvas = _drawn(file, text, late_wrap=False)
    # Rows that fill the width and end in a newline are double-spaced under DOS, but not on a modern terminal.
    all_wraps_are_newlines = 0 < canvas.wraps == canvas.wraps_before_newline
    if all_wraps_are_newlines and (canvas.rows_needed > ROWS or _NO_WRAP in text or is_utf8(file.art)):
        canvas = _drawn(file, text, late_wrap=True)
    if canvas.rows_needed > ROWS:
        raise Refusal(_why_too_tall(canvas, file.width))
    picture = canvas.picture()
    if picture.cells.count(BLANK) == len(picture.cells) and not may_be_blank:
        raise Refusal(f"it draws nothing that shows in {picture.width} columns and {picture.height} rows")
    _refuse_unsendable_symbols(picture)
    return picture


def _code_pages(file: Sauced) -> list[str]:
    code_pages = [_code_page(file.font)]
    # Artists spell with CP437's Greek, so only what may be Notepad's quotes and dashes puts the code page in doubt.
    if re.search(rb"[\x92-\x97]", file.art) and not re.search(rb"[\x01\x1b]", file.art):
        code_pages.append("cp1252")
    return code_pages


def _drawn(file: Sauced, text: str, late_wrap: bool) -> Canvas:
    canvas = Canvas(file.width, file.ice_colours, late_wrap)
    BbsCodes(canvas).write(text)
    return canvas


def _code_page(font: str) -> str:
    """SAUCE names a font such as `IBM VGA 850` or `Amiga Topaz 1`."""
    if font.startswith("Amiga"):
        return "latin_1"
    if not (named := re.fullmatch(r"IBM \S+ (\w{3})", font)):
        return "cp437"
    try:
        return codecs.lookup(f"cp{named[1]}").name
    except LookupError:
        raise Refusal(f"its font, {font!a}, has a code page that we cannot read; save it as CP437 or UTF-8") from None


def _why_too_tall(canvas: Canvas, width: int) -> str:
    height = f"{canvas.rows_needed:,} rows tall; the most is {ROWS}"
    if canvas.line > 1 and canvas.rows_needed - canvas.wraps <= ROWS and canvas.wraps <= 2 * canvas.line:
        return f"its lines wrap at {width} columns, which makes it {height}"
    return f"it is {height}"


def _refuse_wide_glyphs(text: str) -> None:
    for glyph in sorted(set(text)):
        if not glyph.isascii() and unicodedata.east_asian_width(glyph) in "WF":
            raise Refusal(f"it has {_named(glyph)}, which is two columns wide")


def _refuse_unsendable_symbols(picture: Frame) -> None:
    """Letters are let through, so that a board whose callers all have UTF-8 can write in its own script."""
    for glyph in sorted({parts(packed)[0] for packed in set(picture.cells)} - {"?"}):
        if not glyph.isalpha() and Encoding("cp437").glyph_bytes(glyph) == b"?":
            raise Refusal(f"it has {_named(glyph)}, and CP437 has nothing like that")


def _named(glyph: str) -> str:
    return f"U+{ord(glyph):04X} {unicodedata.name(glyph, '')}".rstrip()
