"""A line from the page's input field, as the keys that would have typed it."""

import re
from collections.abc import Sequence

from door.term.keys import ENTER, Pasted
from door.ui.describe.forms import Field

_NUMBERS = {"number": re.compile(r"[0-9]*"), "signed": re.compile(r"[-+]?[0-9]*")}
_GROUPED = re.compile(r"[0-9]{1,3}(,[0-9]{3})+")


class Unfit(ValueError):
    """Says why a line is not what its field takes."""


def keys_for(text: str, field: Field) -> list[str]:
    """Type the text and press Enter."""
    typed: Sequence[str]
    if field.kind in _NUMBERS:
        typed = _number(text, field)
    else:  # as a paste, no character can be taken for a key if the field closes
        typed = [Pasted(char) for char in text if char.isprintable()][: field.limit]
    return [*typed, ENTER]


def _number(text: str, field: Field) -> str:
    text = text.strip().replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    if _GROUPED.fullmatch(text):
        text = text.replace(",", "")
    if not _NUMBERS[field.kind].fullmatch(text):
        raise Unfit("Type a whole number, in digits.")
    if len(text.lstrip("+-")) > field.limit - (field.kind == "signed"):
        raise Unfit("That number is too long.")
    return text
