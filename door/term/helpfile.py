"""BJACK.HLP: text in which four characters switch the colour until the next one does."""

import re

from door.errors import Refusal
from door.home.decoding import without_utf16
from door.home.folder import STOCK, Home, read_limited
from door.home.values import within
from door.term.art.foreign import format_by_signature
from door.term.art.pen import Pen
from door.term.art.sauce import split_sauce
from door.term.cells import BRIGHT_CYAN, BROWN, GREY, YELLOW, Span, Text, folded, unstyled
from door.term.charset import in_cp437, with_pc_glyphs
from door.term.lookalikes import spelling
from door.term.textfile import screen_text

TITLE, UNDERLINE, HEADING, BODY = YELLOW, BROWN, BRIGHT_CYAN, GREY
STOCK_HELP = STOCK / "BJACK.HLP"
_CODES = {"@": TITLE, "~": UNDERLINE, "{": HEADING, "}": BODY}
_SWITCH = re.compile(r"([@~{}]|\x1b\[[0-9;:]{0,256}m)")
_MAX_BYTES = 128 * 1024


def read_help(home: Home) -> bytes:
    """The sysop's file or ours. Raises Refusal if the sysop's cannot be used."""
    path = home.override("BJACK.HLP") or STOCK_HELP
    data = split_sauce(without_utf16(read_limited(path, _MAX_BYTES))).art
    if name := format_by_signature(data):
        raise Refusal(f"{path}: it is {name}; save it as plain text")
    if b"\0" in data:
        raise Refusal(f"{path}: it is not plain text; save it as UTF-8 or DOS (CP437) text")
    with within(path):
        if not screen_text(data).strip():
            raise Refusal("it is empty")
    return data


def parse_help(data: bytes, width: int, charset: str = "utf8") -> list[Text]:
    """Coloured lines of at most `width` columns, for a terminal with `charset`."""
    text = _spelled_out(screen_text(data), charset)
    text = _without_cursor_moves(text).replace("\r\n", "\n").replace("\r", "\n").expandtabs()
    lines: list[Text] = []
    colour, pen = BODY, Pen()
    for line in text.removesuffix("\n").split("\n"):
        spans = []
        for index, piece in enumerate(_SWITCH.split(line)):
            if piece in _CODES:
                colour = _CODES[piece]
            elif index % 2:
                pen.select(piece[2:-1])
                colour = pen.ink_on_black()
            elif piece:
                spans.append(Span(with_pc_glyphs(piece), colour))
        if spans:
            lines += folded(spans, width)
        else:
            lines.append(())
    return lines


def as_paragraphs(lines: list[Text]) -> list[str]:
    """The same text for a narrow screen or a screen reader: no underlines, and prose run together."""
    return [paragraph.text for paragraph in coloured_paragraphs(lines)]


def coloured_paragraphs(lines: list[Text]) -> list[Span]:
    """The same, each in the colour of its first word."""
    paragraphs = [[""]]
    colours = [BODY]
    joinable = False
    for line in lines:
        words = " ".join(unstyled(line).split())
        prose = bool(words) and all(span.fg == BODY for span in line if span.text.strip())
        if prose and joinable:
            paragraphs[-1].append(words)
        elif words.strip("=-─═ ") or (not words and paragraphs[-1] != [""]):
            paragraphs.append([words])
            colours.append(next((span.fg for span in line if span.text.strip()), BODY))
        joinable = prose
    return [Span(" ".join(paragraph), colour) for paragraph, colour in zip(paragraphs, colours, strict=True)]


def _spelled_out(text: str, charset: str) -> str:
    """Prose has room for `...` and `1/2` where a picture has only one column."""
    if charset == "utf8":
        return text
    lacking = {glyph for glyph in set(text) if not (glyph.isascii() or (charset == "cp437" and in_cp437(glyph)))}
    if fractions := "".join(glyph for glyph in lacking if "/" in spelling(glyph) and glyph.isnumeric()):
        text = re.sub(f"(?<=[0-9])(?=[{fractions}])", " ", text)  # or 1½ would become 11/2
    return text.translate({ord(glyph): spelling(glyph) for glyph in lacking})


def _without_cursor_moves(text: str) -> str:
    """An ANSI editor writes a run of spaces as a move to the right. No other move has a meaning in a pager."""
    text = re.sub(r"\x1b\[([0-9]{0,2})C", lambda move: " " * int(move[1] or 1), text)
    return re.sub(r"\x1b\[[0-?]{0,256}[@-ln-~]", "", text)
