"""What a caller is asked to type."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from door.term.keys import ENTER, UP
from door.ui.describe.choices import Choice

CANCEL = Choice("cancel", UP, "Cancel")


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
    rule: str = ""  # what it takes, for a browser to show before anything is typed
    error: str = ""  # what was wrong with the last answer, for a browser to show in the rule's place
    text: str = ""  # an answer that is already known; never a secret

    @property
    def is_secret(self) -> bool:
        return self.kind in (Kind.PASSWORD, Kind.NEW_PASSWORD)


class Form(NamedTuple):
    """A terminal asks for the fields one after another. A browser shows them all, and sends them together."""

    fields: tuple[Field, ...]
    ways_out: tuple[Choice, ...] = (CANCEL,)  # a browser's buttons, whose keys must be none that can be typed
    submit: str = "OK"  # the label of the button that sends it


class Submitted(str):
    """Enter, as a browser sends it: with the text of every field, or of the one that is being asked for."""

    texts: Sequence[str]

    def __new__(cls, texts: Sequence[str]) -> Self:
        key = super().__new__(cls, ENTER)
        key.texts = texts
        return key
