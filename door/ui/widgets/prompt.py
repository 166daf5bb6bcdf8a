"""The keys that work now, and the line that says so."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from door.term.cells import WHITE, WIDTH, YELLOW, Span, Text, length
from door.term.keys import ENTER
from door.term.terminal import PLAIN_WIDTH

HELP_AND_QUIT = ("[?]Help", "[Q]uit")
_KEY = re.compile(r"(\[[^]]+\])")
_NOT_SPELLED = re.compile(r"\[[^]]+\] |\[\W\]|[][]")  # `[Enter] Deal` is spelled deal, and `S[P]lit` split
_NAMED_KEYS = {"enter": ENTER, "space": " "}


class Field(NamedTuple):
    """The input field that a browser shows for a prompt."""

    kind: str  # name, password, new-password, text, number or signed
    label: str
    limit: int
    placeholder: str = ""  # what Enter would give while the field is empty

    @property
    def is_secret(self) -> bool:
        return self.kind in ("password", "new-password")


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

    def accepts(self, key: str) -> bool:
        return self.takes_text or self.any_key or key in self.unlisted or key in _keys(self.choices + self.corner)

    def also(self, *choices: str) -> "Prompt":
        """With more keys, which a terminal's prompt does not list and a browser has buttons for."""
        unlisted, buttons = (*self.unlisted, *map(key_of, choices)), (*(self.buttons or self.choices), *choices)
        return self._replace(unlisted=unlisted, buttons=buttons)

    def key_for(self, word: str) -> str:
        """The key of the choice that a caller has spelled out, or ""."""
        for choice in self.choices + self.corner:
            if word == _NOT_SPELLED.sub("", choice.partition(":")[0]).lower():
                return key_of(choice)
        return " " if self.any_key else ""

    def line(self) -> tuple[Text, Text]:
        """The left and right ends of the prompt row. The corner gives way if both do not fit."""
        lead = [Span(self.lead + " ", WHITE)] if self.lead else []
        typed = [] if self.typed is None else [Span(self.typed, YELLOW), Span("   ")]
        corner = highlighted(" ".join(self.corner))
        for gap in (" ",) if self.lead else ("  ", " "):
            left = [*lead, *typed, *highlighted(gap.join(self.choices[self.drawn :]))]
            if length(left) + length(corner) < WIDTH - 1:
                return left, corner
        return left, ()

    def plain_lines(self) -> list[str]:
        """What is said once, before the line that the cursor waits on. No choice is cut in two."""
        lines = [self.lead] if self.lead and self.typed is None else [""]
        for choice in self.choices + self.corner:
            if len(lines[-1]) + len(choice) >= PLAIN_WIDTH:
                lines.append("")
            lines[-1] = f"{lines[-1]} {choice}".lstrip()
        return [line for line in lines if line]

    def key_names(self) -> str:
        return " ".join(found[1][1:-1] for choice in self.choices if (found := _KEY.search(choice)))


@lru_cache(maxsize=256)
def highlighted(choices: str) -> Text:
    return tuple(Span(part, YELLOW if at % 2 else WHITE) for at, part in enumerate(_KEY.split(choices)) if part)


@lru_cache(maxsize=256)
def _keys(choices: Sequence[str]) -> frozenset[str]:
    return frozenset(filter(None, map(key_of, choices)))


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
