"""A sysop's file as text, whichever encoding it was saved in."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_WIDE_ENCODINGS = ("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")
_SAMPLE_CHARACTERS = 128 * 1024
# The library cannot tell a DOS accent from a Windows one, and takes ANSI art for noise. So we say what is odd.
_OUT_OF_PLACE = re.compile(
    r"""
      [^\x01-\x7f\xa0¡£©«°·»-¿À-ÿ‘’“”–—…•€™─-■]  # what neither prose nor drawing has much use for
    | [°-ß]{2} | \b[Íþº³] | \w[╜╝╛]             # drawing as letters, or a fraction as drawing
    | [a-z][À-Þ] | [a-z][“”¡£][a-z]             # inside a word, what does not belong there
    | \bô | \b[òúùû]\b | [Çúû]\d               # a quote, a bullet, a dash or money as a letter
    | [a-z]ù[a-z] | [^\Wjl]à\b                  # a dash or an ellipsis, likewise
    """,
    re.VERBOSE,
)


def decode(data: bytes, code_pages: Sequence[str]) -> str:
    """UTF-8 if it is that, and otherwise the likeliest of `code_pages`."""
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    return in_code_page(data, code_pages)


def in_code_page(data: bytes, code_pages: Sequence[str]) -> str:
    """The likeliest reading. The first code page wins a tie."""
    data = data.removeprefix(codecs.BOM_UTF8)
    is_in_doubt = len(code_pages) > 1 and not data.isascii()
    if is_in_doubt and (match := _likeliest(data, code_pages)):
        return str(match)
    return data.decode(code_pages[0], "replace")


def without_utf16(data: bytes) -> bytes:
    """A file in UTF-16 or UTF-32 as UTF-8 with a byte order mark, and any other file as it is."""
    if b"\0" not in data:  # in those, every space and line end has one
        return data
    match = _likeliest(data, _WIDE_ENCODINGS)
    if match and (match.bom or _oddness(match) < 0.5):
        return str(match).removeprefix("\ufeff").encode("utf-8-sig")
    return data


def _likeliest(data: bytes, encodings: Sequence[str]) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes  # it is slow to import, and no stock file needs it

    matches = from_bytes(
        data, cp_isolation=list(encodings), threshold=100, language_threshold=1, preemptive_behaviour=False
    )
    return min(matches, key=lambda match: (_oddness(match), match.chaos, match.encoding != encodings[0]), default=None)


def _oddness(match: "CharsetMatch") -> float:
    sample = str(match)[:_SAMPLE_CHARACTERS]
    return len(_OUT_OF_PLACE.findall(sample)) / max(len(sample), 1)
