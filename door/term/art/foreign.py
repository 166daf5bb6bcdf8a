"""Knows by sight the kinds of file that we do not read, so that each is refused by name and never misdrawn."""

import re

from door.errors import Refusal
from door.term.art.sauce import Sauced

_SIGNATURES = {
    b"\x89PNG": "a binary file (a PNG image)",
    b"GIF8[79]a": "a binary file (a GIF image)",
    b"\xff\xd8\xff[\xe0-\xef]": "a binary file (a JPEG image)",
    b"PK\x03\x04": "a binary file (a ZIP archive, or a word processor's document)",
    b"\xd0\xcf\x11\xe0": "a binary file (a Word document)",
    b"\\?_\x03\0": "a binary file (Windows help)",
    b"%PDF-": "a PDF document",
    rb"\{\\rtf": "a Rich Text (RTF) document",
    rb"(?i:\s*<(?:!doctype html|html))": "a web page (HTML)",
    rb"XBIN\Z": "XBin art",  # the end-of-file mark comes next
    b"\x18TUNDRA24": "TundraDraw art",
    rb"\x041\.[34]": "iCE Draw art",
    b"\x13TheDraw FONTS": "a TheDraw font",
}
_SAUCE_KINDS = {(1, 3): "RIPscrip graphics", (1, 5): "Avatar art", (1, 8): "TundraDraw art", (6, 0): "XBin art"}
_SAUCE_BINARY_TEXT = 5
_BINARY_TEXT = "a binary file (BIN art, a copy of a screen's memory)"
_SAUCE_FONTS = {"C64": "PETSCII art", "Atari": "ATASCII art"}
_MARKS = {
    rb"(?m)^!\|(?:\*|1K|[wv][0-9A-Z]{8,10})(?:\||\r?$)": "RIPscrip graphics",
    rb"\x1bP[0-9;]*q": "a sixel image",
    rb"\x1b\]4;[0-9]+;": "art that redefines the palette",
    rb"\x1b\(0": "art in the VT100's line-drawing characters",
}
# ANSI art may hold any of these by chance, so they count only in a file that has no ANSI.
_MARKS_WITHOUT_ANSI = {
    rb"\x16\x01[\0-\x7f]": "Avatar art",
    rb"\A[\x05\x0e\x1c\x1e\x1f\x8e\x90\x96-\x9f]*\x93[^\r\n]*\r[^\n]*\Z": "PETSCII art",
    rb"(?:\\e|\\033|\\x1[bB]|\^\[|\xe2\x86\x90)\[[0-9;]+m": "ANSI whose escape characters have become text",
}
# One of these may be chance too, so a file needs several different ones.
_COLOUR_CODES = {
    rb"\|#[0-9]": "WWIV's |# colour codes",
    rb"`[0-9!@#$%](?=[A-Z][a-z]{2}|[\xb0-\xdf])": "LORD's ` colour codes",
    rb"\|[kbgcrmywdBGCRMYW](?=[A-Z][a-z]{2}|[\xb0-\xdf]{2})": "Celerity's | colour codes",
}
_HEART_CODE = rb"\x03[0-9](?=[A-Za-z]{2}|[\xb0-\xdf]{2})"
_SEVERAL = 2


def format_by_signature(data: bytes) -> str | None:
    """What a file is, if its first bytes say so."""
    return next((name for signature, name in _SIGNATURES.items() if re.match(signature, data)), None)


def refuse_foreign(file: Sauced) -> None:
    name = format_by_signature(file.art) or _marked(file.art, _MARKS)
    if not name and b"\x1b[" not in file.art:
        name = _by_sauce(file) or _binary(file.art) or _marked(file.art, _MARKS_WITHOUT_ANSI) or _coded(file.art)
    if name:
        raise Refusal(f"it is {name}, which we do not read; save it as ANSI")


def _marked(art: bytes, marks: dict[bytes, str]) -> str | None:
    return next((name for mark, name in marks.items() if re.search(mark, art)), None)


def _by_sauce(file: Sauced) -> str | None:
    if file.kind[0] == _SAUCE_BINARY_TEXT:
        return _BINARY_TEXT
    return _SAUCE_KINDS.get(file.kind) or _SAUCE_FONTS.get(file.font.partition(" ")[0])


def _binary(art: bytes) -> str | None:
    if b"\0\0\0" in art:
        return "a binary file"
    glyphs, colours = art[::2], art[1::2]
    # In a screen's memory every second byte is a colour, and those on black or blue are control characters.
    if len(art) >= 160 and _controls(colours) > 0.5 and _controls(glyphs) < 0.1 and b"\x01" not in glyphs:
        return _BINARY_TEXT
    return None


def _controls(data: bytes) -> float:
    return sum(byte < 32 for byte in data) / len(data)


def _coded(art: bytes) -> str | None:
    codes = dict(_COLOUR_CODES)
    if not re.search(rb"[\x04-\x06]", art):  # beside other suits, a heart and a digit are a card
        codes[_HEART_CODE] = "WWIV's heart colour codes"
    return next((f"art in {name}" for code, name in codes.items() if len(set(re.findall(code, art))) >= _SEVERAL), None)
