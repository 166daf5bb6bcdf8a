"""What a room hands to the help: its own choices, and a few sentences of rules."""

from collections.abc import Sequence
from typing import NamedTuple

from door.ui.describe.choices import Choice
from door.ui.describe.words import Wording


class KeyHelp(NamedTuple):
    """A line in a list of keys. It is left out for a caller to whom `does` says nothing."""

    name: str  # as on its keycaps
    does: str | Wording
    buttons: str = ""  # the labels of those that do the same


class HelpPage(NamedTuple):
    keys: Sequence[Choice | KeyHelp]
    rules: Sequence[str | Wording]


def key_help(*choices: Choice) -> KeyHelp:
    """One line for these choices, with the help of the first."""
    keys = " ".join(choice.key_name for choice in choices)
    buttons = ", ".join(choice.button_label for choice in choices)
    return KeyHelp(keys, choices[0].help or choices[0].label, buttons)


def on_terminals(words: str) -> Wording:
    """Words that a browser is spared."""
    return Wording(words, with_buttons="")
