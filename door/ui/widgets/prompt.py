"""Prompts that are written as labels. It goes once every room uses `describe.prompt`."""

import re
from functools import lru_cache
from typing import NamedTuple

from door.term.cells import WHITE, YELLOW, Span, Text
from door.term.keys import DOWN, ENTER, LEFT, RIGHT, UP
from door.ui.describe import prompt
from door.ui.describe.choices import Choice, Group
from door.ui.describe.forms import Field

HELP_AND_QUIT = ("[?]Help", "[Q]uit")
_KEY = re.compile(r"(\[[^]]+\])")
_NAMED_KEYS = {"enter": ENTER, "space": " "}


class Prompt(NamedTuple):
    """A choice is written as it is shown, with its key in the first brackets: `S[P]lit`."""

    choices: tuple[str, ...] = ()
    lead: str = ""
    corner: tuple[str, ...] = HELP_AND_QUIT  # choices that stay put at the right, and so are sent once
    unlisted: tuple[str, ...] = ()
    typed: str | None = None  # shown after the lead, with the cursor
    takes_text: bool = False  # every character is text, even ? and M
    any_key: bool = False
    offers_plain: bool = False  # Tab is a key
    drawn: int = 0  # how many of the first choices the screen itself shows, so that the prompt row need not
    buttons: tuple[str, ...] = ()  # a browser's choices, where some keys are compound or unlisted
    field: Field | None = None
    main_key: str = ""  # of the button that stands out, where that is not Enter's
    quit_hangs_up: bool = False  # elsewhere Q only goes back
    offers_guest: bool = False  # a browser has a button that gives the guests' name

    def also(self, *choices: str) -> "Prompt":
        """With more keys, which a terminal's prompt does not list and a browser has buttons for."""
        unlisted, buttons = (*self.unlisted, *map(key_of, choices)), (*(self.buttons or self.choices), *choices)
        return self._replace(unlisted=unlisted, buttons=buttons)

    def described(self) -> prompt.Prompt:
        return _described(self)


def as_choice(label: str) -> Choice | Group:
    key, name = key_of(label), without_key(label)
    if len(key) != 1 and key not in (ENTER, UP, DOWN, LEFT, RIGHT):
        return Group(label[1 : label.index("]")], name, ())
    return Choice(key, key, name, key_apart=label.startswith("[") and "] " in label[:8] and len(key) == 1)


@lru_cache(maxsize=256)
def _described(old: Prompt) -> prompt.Prompt:
    steps = (Choice("+", "+", "More"), Choice("-", "-", "Less"))
    entries = tuple(
        one._replace(choices=steps) if isinstance(one, Group) and one.key_name.startswith("+/-") else one
        for one in map(as_choice, old.choices)
    )
    works = {*old.unlisted, *map(key_of, old.choices + old.corner), "m"}
    buttons = [one for one in map(as_choice, old.buttons) if isinstance(one, Choice)]
    return _WithOwnButtons(
        entries[old.drawn :],
        old.lead,
        tuple(one for one in map(as_choice, old.corner) if isinstance(one, Choice)),
        entries[: old.drawn],
        tuple(one for one in buttons if one.key in works or old.takes_text or old.any_key),
        tuple(Choice(key, key, key) for key in old.unlisted),
        old.field,
        old.typed,
        old.takes_text,
        old.any_key,
        Choice(old.main_key, old.main_key, "") if old.main_key else None,
        old.offers_plain,
        old.offers_guest,
        old.quit_hangs_up,
    )


class _WithOwnButtons(prompt.Prompt):
    @property
    def buttons(self) -> list[Choice]:
        return list(self.unlisted) or super().buttons


@lru_cache(maxsize=256)
def highlighted(choices: str) -> Text:
    return tuple(Span(part, YELLOW if at % 2 else WHITE) for at, part in enumerate(_KEY.split(choices)) if part)


@lru_cache(maxsize=256)
def key_of(choice: str) -> str:
    name = found[1][1:-1].lower() if (found := _KEY.search(choice)) else ""
    return _NAMED_KEYS.get(name, name)


def without_key(choice: str) -> str:
    """`S[P]lit` is Split, and `[Enter] Deal` is Deal."""
    if apart := re.match(r"\[[^]]+\] |\[\W\]", choice):
        return choice[apart.end() :]
    before, _, rest = choice.partition("[")
    key, _, after = rest.partition("]")
    return before + (key.lower() if before else key) + after
