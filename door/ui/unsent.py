"""A line of talk that came too soon after the others, and is kept to be sent again."""

from dataclasses import dataclass

from door.games.shared.talk import MAX_LENGTH
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.describe.forms import Field, Form, Kind
from door.ui.describe.words import Wording, hint

SEND = Choice("send", ENTER, "OK")


@dataclass
class UnsentLine:
    text: str = ""

    def form(self, label: str) -> Form:
        return Form((Field(Kind.TEXT, label, MAX_LENGTH, placeholder=self.text),))

    def keep(self, text: str, opener: Choice) -> Wording:
        """Returns what to tell the caller."""
        self.text = text
        return hint("Not so fast. Your line is kept: {} offers it again.", opener)

    def offer(self) -> Wording:
        return Wording(f'{SEND.key_name} sends "{self.text}"', with_buttons=f'{SEND.label} sends "{self.text}"')

    def take(self, typed: str) -> str:
        """The line to send. Anything that is typed takes the kept one's place, even a space."""
        line = typed or self.text
        self.text = ""
        return line
