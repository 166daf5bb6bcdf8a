"""The game's own hints, reworded for a caller who has buttons and may have no keys."""

import re
from collections.abc import Iterable

from door.ui.widgets.prompt import key_of, without_key

_KEY_AND_VERB = re.compile(r"(?<![\w'-])(Enter|Space|[-+A-Z])(?![\w'-])( to (\w+)\b)?")
_ANY_KEY = re.compile(r"\b(a|[Aa]ny) key\b")


def naming_buttons(words: str, choices: Iterable[str]) -> str:
    """Given `[H]it`, both "Press H." and "Press H to hit." become "Press Hit."."""
    labels = {key_of(choice): without_key(choice) for choice in choices}

    def label_for(found: re.Match[str]) -> str:
        key, purpose, verb = found.groups("")
        label = labels.get(key_of(f"[{key}]"), key)
        return label if verb == label.lower() else label + purpose

    return _ANY_KEY.sub(r"\1 button", _KEY_AND_VERB.sub(label_for, words))
