"""What a caller is asked to type."""

from enum import StrEnum
from typing import NamedTuple, Self

from door.term.keys import ENTER
from door.ui.describe.choices import Choice


class Kind(StrEnum):
    TEXT = "text"
    NAME = "name"
    PASSWORD = "password"
    NEW_PASSWORD = "new-password"
    UNSEEN = "unseen"  # not for a password, but it may be given one
    NUMBER = "number"
    SIGNED = "signed"


class Field(NamedTuple):
    kind: Kind
    label: str
    limit: int
    placeholder: str = ""  # what Enter would give while the field is empty

    @property
    def is_secret(self) -> bool:
        return self.kind in (Kind.PASSWORD, Kind.NEW_PASSWORD)


class Form(NamedTuple):
    """A terminal asks for the fields one after another."""

    fields: tuple[Field, ...]
    back: Choice | None = None  # a browser's button that leaves the form


class Submitted(str):
    """Enter, as a browser sends it: with the whole text of its field."""

    text: str

    def __new__(cls, text: str) -> Self:
        key = super().__new__(cls, ENTER)
        key.text = text
        return key
