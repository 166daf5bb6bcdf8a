"""Tells line noise from typing ahead, in the text that comes before the first screen."""

import re

from door.term.keys.decoder import ATARI_RETURN, COMMODORE_CAPITALS

_STRAY_CONTROL = re.compile(rb"[\x00-\x07\x0b\x0e-\x13\x15-\x1f]")  # which leaves out each kind of rub-out
_THROUGH_LAST_ODD_BYTE = re.compile(rb".*[^ -~\r\n]", re.DOTALL)
_MODEM_WORDS = re.compile(
    rb"(?:[\r\n]|(?:RING|OK|NO CARRIER|ATZ|ATD[TP]? ?\d[ -~]*|(?:CONNECT|CARRIER)(?: \d[ -~]*)?|\+\+\+[ -~]*)[\r\n])*"
)
_LINE_END = re.compile(b"[\r\n]")


def without_noise(text: bytes, *, name_is_next: bool, typed_singly: bool) -> bytes:
    """What a caller or a macro could have meant. A name must have its Enter, or be coming a key at a time."""
    first_line = _LINE_END.split(text.lstrip(b"\r\n"))[0]
    is_noisy = _STRAY_CONTROL.search(text) or not _could_be_typed(first_line)
    if is_noisy and (noise := _THROUGH_LAST_ODD_BYTE.match(text)):
        text = text[noise.end() :]
    if not name_is_next:
        return text
    text = _MODEM_WORDS.sub(b"", text, count=1)
    is_finished = _LINE_END.search(text) or text.endswith(ATARI_RETURN)
    if is_finished or (typed_singly and not is_noisy):
        return text
    return b""


def _could_be_typed(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        letters = line.translate(None, COMMODORE_CAPITALS + ATARI_RETURN).decode("cp437")
        return all(char.isascii() or char.isalpha() for char in letters)
    return True
