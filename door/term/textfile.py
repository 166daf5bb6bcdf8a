"""Works out which encoding a sysop's art or help was saved in.

CP437 is the default, and another encoding must show signs of itself. Being valid UTF-8 is not enough:
the bytes of `█░`, `─┐` and `╔╗` are all valid UTF-8 too.
"""

import codecs
import re
import unicodedata

from door.term.charset import in_cp437

# In CP437 the bytes from AE to DF draw arrows, shades, boxes and blocks. Each of these would be nonsense there.
_SIGNS_OF_UTF8 = re.compile(
    rb"""
      [\xe0-\xf4] (?: [\x80-\xad][\x80-\xbf] | [\xae-\xbf][\x80-\xad] )     # blocks, boxes, quotes, most scripts
    | [\xc2\xc3][\x80-\xad]                                                 # most accented letters
    | (?<=[a-z]) \xc3[\xae-\xbf] | \xc3[\xae-\xbf] (?=[a-z])                # the rest, inside a word
    | [A-Za-z] \xcc[\x80-\xa8]                                              # an accent after its letter, as on a Mac
    | \w\ ? \xc2[\xae-\xbf] | \xc2[\xae-\xbf] \ ?\w                         # degrees and fractions, beside text
    | (?<=[a-z]) [\xc4-\xc8][\x80-\xa9] | [\xc4-\xc8][\x80-\xa9] (?=[a-z])  # letters of eastern Europe
    | [\xce-\xd9][\x80-\xa9] [\xce-\xd9] | [\xce-\xd9][\x80-\xbf] [\xce-\xd9][\x80-\xa9]  # Greek, Cyrillic and so on
    """,
    re.VERBOSE,
)
_WINDOWS_PUNCTUATION = re.compile(
    rb"""
      [a-z0-9]\x92 | [A-Z]\x92[a-z]                                         # an apostrophe
    | (?<![A-Za-z]) \x93 [^\x93\x94]+ \x94 (?![a-z])                        # a pair of quotes
    | \ [\x96\x97]\  | [0-9]\x96[0-9] | [a-z]\x97[a-z]                      # a dash
    """,
    re.VERBOSE,
)
_WINDOWS_PROSE = re.compile(
    rb"""
      [a-z][\xe0\xe2-\xef\xf3] | [\xe4\xe7-\xea][a-z] | [a-z][\xf1\xf4-\xf6\xfc][a-z]  # Greek and maths in CP437
    | [\x80\xa3][0-9] | [0-9][\x80\xbc-\xbe] | \xa9\ [0-9A-Z] | (?<!\S)\x95\s          # money, fractions, bullets
    | [b-df-hj-km-np-tv-z]\x85(?![a-z])                                                # an ellipsis
    """,
    re.VERBOSE,
)
_SIGNS_OF_CP437 = re.compile(
    rb"""
      [\xb0-\xdf]{2} | (?<![A-Za-z])[\xb3\xba\xdb-\xdf\xfe](?![a-z])        # drawing
    | [a-z][\x81-\x84\x87-\x8d\xa1\xa2\xa4] | [a-z][\x93\x94][a-z]          # accented letters
    """,
    re.VERBOSE,
)
_COLOUR_CODE = re.compile(rb"\x1b\[[0-?]*[@-~]|\x01[!-~]|\|[0-3][0-9]")  # its letters are no part of a word
_STRAY_BYTE = re.compile("[\udc80-\udcff]")  # as surrogateescape leaves a byte that is not UTF-8
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def without_utf16(data: bytes) -> bytes:
    """A file in UTF-16 or UTF-32 as UTF-8 with a byte order mark, and any other file as it is."""
    for encoding in _WIDE_ENCODINGS:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # A mark alone proves nothing, since in CP437 it is a blank and a small square.
        marked, has_lines = text.startswith("\ufeff"), "\n" in text or "\x1b[" in text
        familiar = sum(in_cp437(glyph) or glyph in "\r\n\x1b" for glyph in text) > len(text) // 2
        if (marked and (has_lines or familiar)) or (has_lines and familiar):
            return text.removeprefix("\ufeff").encode("utf-8-sig")
    return data


def is_utf8(data: bytes) -> bool:
    """A few stray bytes, as when text from two files is joined, do not count against many signs."""
    if data.startswith(codecs.BOM_UTF8):
        return True
    strays = len(_STRAY_BYTE.findall(data.decode(errors="surrogateescape")))
    return len(_SIGNS_OF_UTF8.findall(_COLOUR_CODE.sub(b"\0", data))) > strays


def decode(data: bytes, code_page: str = "cp437", prose: bool = False) -> str:
    """The text, with its control characters. Artists spell with Greek letters, so those count only in `prose`."""
    if not is_utf8(data):
        return data.decode("cp1252" if _is_windows(data, prose) else code_page, "replace").replace("\xa0", " ")
    text = data.decode("utf-8-sig", "surrogateescape")
    strays_page = "cp1252" if prose else code_page
    text = _STRAY_BYTE.sub(lambda stray: bytes([ord(stray[0]) & 0xFF]).decode(strays_page, "replace"), text)
    # A piece at a time, because normalising sorts a run of accents in quadratic time.
    text = re.sub(r"(?s).{1,256}(?:[^\0-\u02ff]{0,8})", lambda part: unicodedata.normalize("NFC", part[0]), text)
    return text.translate({ord(glyph): _visible(glyph) for glyph in set(text) if not glyph.isascii()})


def _is_windows(data: bytes, prose: bool) -> bool:
    """Whether it is Windows-1252, which Notepad calls ANSI."""
    words = _COLOUR_CODE.sub(b"\0", data)
    signs, against = len(_WINDOWS_PUNCTUATION.findall(words)), len(_SIGNS_OF_CP437.findall(words))
    if prose:
        return signs + len(_WINDOWS_PROSE.findall(words)) > against
    return signs > 0 and not against and b"\x01" not in data


def _visible(glyph: str) -> str:
    """Every kind of space as a space, and nothing for what takes no column."""
    category = unicodedata.category(glyph)
    if category in ("Zl", "Zp"):
        return "\n"
    return " " if category == "Zs" else "" if category in ("Cc", "Cf", "Mn", "Me") else glyph
