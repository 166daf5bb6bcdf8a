"""A sysop's art, help or other words, as text in which each character takes a column."""

import re
import unicodedata
from collections.abc import Sequence

from door.errors import Refusal
from door.home.decoding import in_code_page

_UTF8_QUOTE_OR_BOX = re.compile(rb"\xe2[\x80\x94-\x96][\x80-\xbf]")
# CP437's `█░` and `╔╗` are valid UTF-8 too. Real UTF-8 has a mark, a byte that draws nothing, or an accent by a word.
_SIGN_OF_UTF8 = re.compile(rb"\A\xef\xbb\xbf|[^\xdb-\xdf][\x80-\xad]|\w ?[\xc2\xc3]|[\xc2\xc3]. ?\w")
_COLOUR_CODE = re.compile(rb"\x1b\[[0-?]*[@-~]|\x01[!-~]|\|[0-3][0-9]")  # its letters are no part of a word
# A piece at a time, because normalising sorts a run of accents in quadratic time.
_PIECE = re.compile(r"(?s).{1,256}(?:[^\0-\u02ff]{0,8})")


def screen_text(data: bytes, code_pages: Sequence[str] = ("cp437", "cp1252")) -> str:
    """The text, with its control characters. Raises Refusal for a file in two encodings."""
    if is_utf8(data):
        text = data.decode("utf-8-sig")
    elif _UTF8_QUOTE_OR_BOX.search(data):
        raise Refusal("part of it is in UTF-8, and part is not; save it all in one encoding")
    else:
        text = in_code_page(data, code_pages)
    text = _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)
    return text.translate({ord(glyph): _visible(glyph) for glyph in set(text) if not glyph.isascii()})


def is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return bool(_SIGN_OF_UTF8.search(_COLOUR_CODE.sub(b"\0", data)))


def _visible(glyph: str) -> str:
    """Every kind of space as a space, and nothing for what takes no column."""
    category = unicodedata.category(glyph)
    if category in ("Zl", "Zp"):
        return "\n"
    if category == "Zs":
        return " "
    if category in ("Cc", "Cf", "Mn", "Me"):
        return ""
    return glyph
