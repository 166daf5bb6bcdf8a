"""Sentences that are put differently for different callers. The display picks the form."""

from collections.abc import Callable
from typing import NamedTuple

from door.ui.describe.choices import Choice


class Wording(NamedTuple):
    """Each other form is used in place of `text` where it applies, the first that does. An empty one says nothing."""

    text: str
    terse: str | None = None  # for a caller who has asked for few words
    with_picture: str | None = None  # where the picture is on the screen too
    with_buttons: str | None = None  # for a browser, which may have no keys
    lean: str | None = None  # beside the picture of a slow line; it comes before `with_picture`


class SmallTalk(NamedTuple):
    """Words that neither a terse caller nor the picture of a slow line is given. For those they are never chosen."""

    choose: Callable[[], str]


# A function is for words that are costly to work out. It is called only if they will be heard, and is told if terse.
Words = str | Wording | SmallTalk | Callable[[bool], str]


def aside(text: str) -> Wording:
    """Words that a terse caller can do without."""
    return Wording(text, terse="")


def hint(template: str, *choices: Choice, with_buttons: str | None = None) -> Wording:
    """Our own words, never a caller's. Each `{}` names a choice: by its key on a terminal, and else by its button."""
    by_key = template.format(*(choice.key_name for choice in choices))
    by_button = (with_buttons or template).format(*(choice.button_label for choice in choices))
    return Wording(by_key, with_buttons=by_button)
