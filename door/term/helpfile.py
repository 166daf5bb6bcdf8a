"""BJACK.HLP: CP437 text in which four characters switch the colour until the next one does."""

import codecs
import re

from door.errors import Refusal
from door.home.folder import STOCK, Home, read_limited
from door.term.cells import BRIGHT_CYAN, BROWN, GREY, YELLOW, Span, Text, folded, unstyled
from door.term.charset import decode_cp437

TITLE, UNDERLINE, HEADING, BODY = YELLOW, BROWN, BRIGHT_CYAN, GREY
STOCK_HELP = STOCK / "BJACK.HLP"
_CODES = {"@": TITLE, "~": UNDERLINE, "{": HEADING, "}": BODY}
_MAX_BYTES = 128 * 1024


def read_help(home: Home) -> bytes:
    """The sysop's file or ours. Raises Refusal if the sysop's cannot be used."""
    path = home.override("BJACK.HLP") or STOCK_HELP
    data = read_limited(path, _MAX_BYTES).partition(b"\x1a")[0]
    if b"\0" in data or not data.strip():
        raise Refusal(f"{path}: it is empty or not plain text; save it as DOS (CP437) text")
    return data


def parse_help(data: bytes, width: int) -> list[Text]:
    """Coloured lines of at most `width` columns."""
    utf8 = data.startswith(codecs.BOM_UTF8)
    lines: list[Text] = []
    colour = BODY
    for raw in data.removeprefix(codecs.BOM_UTF8).expandtabs().splitlines():
        spans = []
        for piece in re.split("([@~{}])", raw.decode(errors="replace") if utf8 else decode_cp437(raw)):
            if piece in _CODES:
                colour = _CODES[piece]
            elif piece:
                spans.append(Span(piece, colour))
        lines += folded(spans, width)
    return lines


def as_paragraphs(lines: list[Text]) -> list[str]:
    """The same text for a narrow screen or a screen reader: no underlines, and prose run together."""
    paragraphs = [""]
    joinable = False
    for line in lines:
        words = " ".join(unstyled(line).split())
        prose = bool(words) and all(span.fg == BODY for span in line if span.text.strip())
        if prose and joinable:
            paragraphs[-1] += " " + words
        elif words.strip("=-─═ ") or (not words and paragraphs[-1]):
            paragraphs.append(words)
        joinable = prose
    return paragraphs
