"""Asking for passwords, so that none is ever typed into a field that shows it.

People type a password without looking, and type it again when it is refused. So a refusal is followed by
another hidden field, and only an empty line or a button leads back to one that shows what is typed.
"""

from collections.abc import Awaitable, Callable
from itertools import islice

from door.players.signin.accounts import MAX_PASSWORD, MIN_PASSWORD
from door.term.keys import ENTER, LINE_END, UP
from door.ui.session.session import Session
from door.ui.widgets.field import UNSEEN, read_line
from door.ui.widgets.prompt import Prompt

TOO_SHORT = f"A password needs {MIN_PASSWORD} characters or more."
DIFFERENT = "The two passwords differ."


class Cancelled(Exception):
    """The caller has left the fields, as by a browser's button."""


class PasswordFields:
    """A client's own echo stays off from one field to the next, until `Call.hide_typing` gives it back."""

    def __init__(self, session: Session, next_key: Callable[[Prompt], Awaitable[str]], way_back: str) -> None:
        """`way_back` is the label of a browser's button."""
        self._session = session
        self._next_key = next_key
        self._way_back = way_back

    def with_advice(self, complaint: str) -> str:
        """For a complaint after which the password is asked for again. A browser has a button to go back."""
        if self._session.terminal.is_browser:
            return f"{complaint} Try again."
        return f"{complaint} Try again, or Enter goes back."

    async def ask(self, label: str, kind: str = "new-password") -> str:
        """Raises Cancelled."""
        return await self._read(label, kind, self._way_back)

    async def ask_present(self, label: str, tell: Callable[[str], None]) -> str:
        """The first time of asking, when an empty line may only be a second press of Enter. Raises Cancelled."""
        if password := await self.ask(label, "password"):
            return password
        tell(self.with_advice("No password was typed."))
        return await self.ask(label, "password")

    async def read_unseen(self) -> str:
        """A line that may be a password, though none was asked for. It is empty once the caller wants to go on."""
        label = self._session.hint("Press Enter to continue.", "[Enter] Continue")
        try:
            return await self._read(label, UNSEEN, "Continue")
        except Cancelled:
            return ""

    def drop_repeat(self, password: str) -> None:
        """Typed ahead once more than it was asked for, its letters would be keys on the next screen."""
        keys = self._session.terminal.keys
        line = list(islice(keys, len(password) + 1))
        if line in ([*password, ENTER], [*password, LINE_END]):
            for _ in line:
                keys.popleft()

    async def _read(self, label: str, kind: str, button: str) -> str:
        async def next_key_or_button(prompt: Prompt) -> str:
            key = await self._next_key(prompt._replace(buttons=(f"[{UP}] {button}",)))
            if key == UP:
                raise Cancelled
            return key

        self._session.call.hide_typing(True)
        if self._session.terminal.is_browser:
            return await read_line(next_key_or_button, label, MAX_PASSWORD, kind)
        return await read_line(self._next_key, label, MAX_PASSWORD, kind)
