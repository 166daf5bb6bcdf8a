"""CP437, UTF-8 and 7-bit ASCII as encodings of the same glyphs."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from door.term.lookalikes import lookalike

CHARSETS = ("cp437", "utf8", "ascii")
SUIT_LETTERS = {"♥": "H", "♦": "D", "♣": "C", "♠": "S"}

# Python's codec takes the first 32 bytes for controls; a PC draws them.
_LOW_GLYPHS = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
# Most terminals take those bytes as controls too, so each has a stand-in that is safe to send.
_LOW_LOOKALIKES = dict(zip(_LOW_GLYPHS + "⌂", " oOHDCS∙■o■oo***><|!PS■|^v><L-^v^", strict=True))
CP437_GLYPHS = _LOW_GLYPHS + bytes(range(32, 127)).decode() + "⌂" + bytes(range(128, 255)).decode("cp437") + " "
_CP437_BYTES = {glyph: bytes([code]) for code, glyph in enumerate(CP437_GLYPHS)} | {" ": b" "}
_PC_GLYPHS = dict(enumerate(CP437_GLYPHS[:128]))
_ASCII_LOOKALIKES = {
    glyph: plain
    for glyphs, plain in (
        ("█▓", "#"), ("▒", ":"), ("░·∙", "."), ("▀", '"'), ("▄", "_"), ("▌▐│║", "|"), ("─", "-"), ("═≡", "="),
        ("■", "*"), ("«", "<"), ("»", ">"), ("½", "1"), ("°", "o"), ("ß", "s"), ("╥", "W"),
        ("¡", "!"), ("¢", "c"), ("£", "L"), ("¥", "Y"), ("÷", "/"), ("±", "+"), ("≈", "~"), ("≤", "<"), ("≥", ">"),
        ("√", "v"), ("æ", "a"), ("Æ", "A"), ("µ", "u"), ("⌐¬", "-"),
    )
    for glyph in glyphs
}  # fmt: skip


class Encoding(NamedTuple):
    charset: str = "cp437"
    suit_symbols: bool = False
    rgb: bool = False  # colours go as the VGA's own red, green and blue, which no desktop theme changes

    def glyph_bytes(self, glyph: str) -> bytes:
        """What draws `glyph`, or the nearest thing, in exactly one column."""
        if glyph in SUIT_LETTERS and not (self.suit_symbols and self.charset != "ascii"):
            return SUIT_LETTERS[glyph].encode()
        if self.charset == "utf8":
            return glyph.encode()
        if glyph not in SUIT_LETTERS:
            glyph = _sendable(glyph)
        if self.charset == "cp437" and glyph in _CP437_BYTES:
            return _CP437_BYTES[glyph]
        return _ascii_glyph(glyph).encode()


def to_ascii(text: str) -> str:
    """Printable 7-bit text, character for character."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(_ascii_glyph(_sendable(glyph)) for glyph in text)


def in_cp437(glyph: str) -> bool:
    return glyph in _CP437_BYTES


def with_pc_glyphs(text: str) -> str:
    """Each control character as the glyph that a PC draws for it."""
    if text.isprintable():
        return text
    return text.translate(_PC_GLYPHS)


@lru_cache(maxsize=1024)
def _sendable(glyph: str) -> str:
    """The nearest glyph of CP437 that no terminal takes for a control, or `glyph` if none is near."""
    if not in_cp437(glyph):
        glyph = lookalike(glyph)
    return _LOW_LOOKALIKES.get(glyph, glyph)


def _ascii_glyph(glyph: str) -> str:
    base = _ASCII_LOOKALIKES.get(glyph) or unicodedata.normalize("NFKD", glyph)[0]
    if " " <= base <= "~":
        return base
    if "─" <= glyph <= "╬":
        return "+"
    return "?"
