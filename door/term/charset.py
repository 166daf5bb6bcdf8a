"""CP437, UTF-8 and 7-bit ASCII as encodings of the same glyphs."""

import unicodedata
from typing import NamedTuple

CHARSETS = ("cp437", "utf8", "ascii")
SUIT_LETTERS = {"♥": "H", "♦": "D", "♣": "C", "♠": "S"}

# Python's codec takes the first 32 bytes for controls; a PC draws them.
_LOW_GLYPHS = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
# Most terminals take those bytes as controls too, so each has a stand-in that is safe to send.
_LOW_LOOKALIKES = dict(zip(_LOW_GLYPHS + "⌂", " oOHDCS∙■o■oo***><|!PS■|^v><L-^v^", strict=True))
CP437_GLYPHS = _LOW_GLYPHS + bytes(range(32, 127)).decode() + "⌂" + bytes(range(128, 255)).decode("cp437") + " "
_CP437_BYTES = {glyph: bytes([code]) for code, glyph in enumerate(CP437_GLYPHS)} | {" ": b" "}
_ASCII_LOOKALIKES = {
    glyph: plain
    for glyphs, plain in (
        ("█▓", "#"), ("▒", ":"), ("░·∙", "."), ("▀", '"'), ("▄", "_"), ("▌▐│║", "|"), ("─", "-"), ("═≡", "="),
        ("■", "*"), ("«", "<"), ("»", ">"), ("½", "1"), ("°", "o"), ("ß", "s"), ("╥", "W"),
    )
    for glyph in glyphs
}  # fmt: skip


class Encoding(NamedTuple):
    charset: str = "cp437"
    suit_symbols: bool = False

    def glyph_bytes(self, glyph: str) -> bytes:
        """What draws `glyph`, or the nearest thing, in exactly one column."""
        if glyph in SUIT_LETTERS and not (self.suit_symbols and self.charset != "ascii"):
            return SUIT_LETTERS[glyph].encode()
        if self.charset == "utf8":
            return glyph.encode()
        if glyph not in SUIT_LETTERS:
            glyph = _LOW_LOOKALIKES.get(glyph, glyph)
        if self.charset == "cp437" and glyph in _CP437_BYTES:
            return _CP437_BYTES[glyph]
        return _ascii_glyph(glyph).encode()


def to_ascii(text: str) -> str:
    """Printable 7-bit text, character for character."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(_ascii_glyph(_LOW_LOOKALIKES.get(glyph, glyph)) for glyph in text)


def decode_cp437(data: bytes) -> str:
    """Every byte as the glyph that a PC draws for it."""
    return data.decode("latin-1").translate(CP437_GLYPHS)


def _ascii_glyph(glyph: str) -> str:
    base = _ASCII_LOOKALIKES.get(glyph) or unicodedata.normalize("NFKD", glyph)[0]
    if " " <= base <= "~":
        return base
    return "+" if "─" <= glyph <= "╬" else "?"
