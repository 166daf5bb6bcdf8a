"""A number from the page's input field, as the keys that would have typed it."""

import re

from door.term.keys import CLEAR
from door.ui.describe.forms import Field, Kind
from door.ui.describe.numbers import NOT_WHOLE, ungrouped

_NUMBERS = {Kind.NUMBER: re.compile(r"[0-9]*"), Kind.SIGNED: re.compile(r"[-+]?[0-9]*")}


class Unfit(ValueError):
    """Says why a line is not what its field takes."""


def keys_for_number(text: str, field: Field) -> list[str]:
    """They replace whatever was typed before. Raises Unfit."""
    return [CLEAR, *_number(text, field)]


def _number(text: str, field: Field) -> str:
    text = text.strip().replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    text = ungrouped(text)
    if not _NUMBERS[field.kind].fullmatch(text):
        raise Unfit(NOT_WHOLE)
    most_digits = field.limit - 1 if field.kind is Kind.SIGNED else field.limit
    if len(text.lstrip("+-")) > most_digits:
        raise Unfit("That number is too long.")
    return text
