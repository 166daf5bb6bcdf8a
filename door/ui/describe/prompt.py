"""A question: the choices that work now, and anything that is being typed."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from door.ui.describe.choices import ANY_KEY, HELP, PLAIN_TEXT, QUIT, TYPED, Choice, Group
from door.ui.describe.forms import Field, Form
from door.ui.describe.words import Wording

HELP_AND_QUIT = (HELP, QUIT)


class Prompt(NamedTuple):
    """Every choice has a button in a browser, except the `shortcuts`."""

    listed: tuple[Choice | Group, ...] = ()  # on the prompt row, and in plain text
    lead: str | Wording = ""
    corner: tuple[Choice, ...] = HELP_AND_QUIT  # these stay put at the right, and so are sent once
    drawn: tuple[Choice | Group, ...] = ()  # the picture shows these, so only plain text lists them
    unlisted: tuple[Choice, ...] = ()  # a terminal does not list these
    shortcuts: tuple[Choice, ...] = ()  # keys alone, such as the arrows
    field: Field | None = None
    form: Form | None = None  # that the field is part of, unless it is a number
    typed: str | None = None  # shown after the lead, with the cursor
    takes_text: bool = False  # every character is text, even ? and M
    any_key: bool = False
    main: Choice | None = None  # the button that stands out, where that is not Enter's
    current: Choice | None = None  # the tab of the page that is shown, which a browser marks
    offers_plain: bool = False  # on a terminal, Tab is a key
    quit_hangs_up: bool = False  # elsewhere Q only goes back
    button_order: tuple[Choice, ...] = ()  # a browser's first buttons, so that they keep their places
    button_lead: str = ""  # over a browser's buttons, where the prompt row's lead would not stand alone
    usual: tuple[Choice, ...] = ()  # a phone's table keeps their places, and greys out any that is not on offer
    abridged: tuple[Choice | Group, ...] = ()  # for the prompt row, where it has no room for all that is listed
    for_picture: tuple[Choice, ...] = ()  # those of the listed that only change the wide picture, and go with it

    @property
    def buttons(self) -> list[Choice]:
        """In order, without the corner's."""
        choices = [*_ungrouped(self.drawn + self.listed), *self.unlisted]
        first = [choice for choice in self.button_order if choice in choices]
        return first + [choice for choice in choices if choice not in first]

    def choice_for(self, key: str) -> Choice | None:
        """None if the key does nothing here."""
        if choice := _by_key(self.drawn + self.listed + self.unlisted + self.shortcuts + self.corner).get(key):
            return choice
        if self.offers_plain and key == PLAIN_TEXT.key:
            return PLAIN_TEXT
        if self.takes_text:
            return Choice(TYPED, key, key)
        return ANY_KEY._replace(key=key) if self.any_key else None

    def key_for(self, word: str) -> str:
        """The key of the choice that a caller has spelled out, or ""."""
        for choice in _ungrouped(self.drawn + self.listed + self.corner):
            if word == choice.label.partition(":")[0].lower():
                return choice.key
        return " " if self.any_key else ""


def _ungrouped(entries: Iterable[Choice | Group]) -> list[Choice]:
    choices: list[Choice] = []
    for entry in entries:
        choices += entry.choices if isinstance(entry, Group) else [entry]
    return choices


@lru_cache(maxsize=256)
def _by_key(entries: tuple[Choice | Group, ...]) -> dict[str, Choice]:
    """Of two choices with one key, the first has it. A choice's own key comes before another's spare one."""
    choices = _ungrouped(entries)[::-1]
    spare = {key: choice for choice in choices for key in choice.other_keys}
    return spare | {choice.key: choice for choice in choices}
