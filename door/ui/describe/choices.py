"""What a caller can do now. Logic compares choices, and never their keys or labels."""

from typing import NamedTuple

from door.term import keys

_KEY_NAMES = {keys.ENTER: "Enter", " ": "Space"}


class Choice(NamedTuple):
    """The one record behind a key, its button, its place on the prompt row and its line in the help."""

    id: str
    key: str  # in lower case
    label: str
    help: str = ""
    other_keys: tuple[str, ...] = ()  # that do the same, and are never shown
    repeats: bool = False  # it is meant to be pressed several times running
    spends: bool = False  # it stakes chips, plays a card or answers a question
    key_apart: bool = False  # shown as `[R] Your play`, though the label has that letter
    button: str = ""  # a browser's label, where the terminal's would not stand alone
    is_minor: bool = False  # a move that is seldom made, so a phone's table gives it a smaller button
    is_aside: bool = False  # it is no part of the hand, so a phone's table keeps it above the moves

    @property
    def button_label(self) -> str:
        return self.button or self.label

    @property
    def key_name(self) -> str:
        return _KEY_NAMES.get(self.key, self.key.upper())

    def parts(self) -> tuple[str, str, str]:
        """What a terminal shows before, within and after the brackets: `S[P]lit`, or `[Enter] Deal`."""
        at = f" {self.label}".lower().find(f" {self.key}")  # the start of a word is best
        if at < 0:
            at = self.label.lower().find(self.key)
        if self.key.isalpha() and len(self.key) == 1 and at >= 0 and not self.key_apart:
            return self.label[:at], self.key_name, self.label[at + 1 :]
        if self.key in ("?", "/"):
            return "", self.key_name, self.label
        return "", self.key_name, f" {self.label}"

    def __str__(self) -> str:
        return "{}[{}]{}".format(*self.parts())


class Group(NamedTuple):
    """Choices that a terminal lists as one, such as `[1-3] Sit`. Each still has its own button."""

    key_name: str
    label: str
    choices: tuple[Choice, ...]

    def parts(self) -> tuple[str, str, str]:
        return "", self.key_name, f" {self.label}"

    def __str__(self) -> str:
        return "{}[{}]{}".format(*self.parts())


HELP = Choice("help", "?", "Help")
SOUND = Choice("sound", "m", "Sound")
STATUS = Choice("status", ".", "Status")
QUIT = Choice("quit", "q", "Quit")
YES = Choice("yes", "y", "Yes")
NO = Choice("no", "n", "No")
GO_ON = Choice("go on", keys.ENTER, "Go on", other_keys=(" ",))
PLAIN_TEXT = Choice("plain text", keys.TAB, "Plain text")
ANY_KEY = Choice("any key", "", "")
TYPED = "typed"  # the id of a choice that is one key for a text field
