"""A number from the page's input field, as the keys that would have typed it."""

import re

from door.term.keys import ENTER
from door.ui.describe.forms import Field, Kind

_NUMBERS = {Kind.NUMBER: re.compile(r"[0-9]*"), Kind.SIGNED: re.compile(r"[-+]?[0-9]*")}
_GROUPED = re.compile(r"[0-9]{1,3}(,[0-9]{3})+")


class Unfit(ValueError):
    """Says why a line is not what its field takes."""


def keys_for_number(text: str, field: Field) -> list[str]:
    """Its digits and Enter, since a number may also be stepped by keys. Raises Unfit."""
    return [*_number(text, field), ENTER]


def _number(text: str, field: Field) -> str:
    text = text.strip().replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    if _GROUPED.fullmatch(text):
        text = text.replace(",", "")
    if not _NUMBERS[field.kind].fullmatch(text):
        raise Unfit("Type a whole number, in digits.")
    most_digits = field.limit - 1 if field.kind is Kind.SIGNED else field.limit
    if len(text.lstrip("+-")) > most_digits:
        raise Unfit("That number is too long.")
    return text
