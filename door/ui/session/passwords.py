"""Asking for passwords, so that none is ever typed into a field that shows it.

People type a password without looking, and type it again when it is refused. So a refusal is followed by
another hidden field, and only an empty line or a button leads back to one that shows what is typed.
"""

from collections.abc import Callable
from itertools import islice

from door.players.signin.accounts import MAX_PASSWORD, MIN_PASSWORD
from door.term.keys import ENTER, LINE_END, UP
from door.ui.describe.choices import Choice
from door.ui.describe.forms import Field, Form, Kind
from door.ui.describe.words import Wording
from door.ui.display.filling import Asker, fill
from door.ui.session.session import Session

TOO_SHORT = f"A password needs {MIN_PASSWORD} characters or more."
DIFFERENT = "The two passwords differ."
_ADVICE = Wording("Try again, or Enter goes back.", with_buttons="Try again.")
_TO_CONTINUE = Wording("Press Enter to continue.", with_buttons="Press Continue.")


class Cancelled(Exception):
    """The caller has left the fields, as by a browser's button."""


class PasswordFields:
    """A client's own echo stays off from one field to the next, until `Call.hide_typing` gives it back."""

    def __init__(self, session: Session, ask: Asker, way_back: str) -> None:
        """`way_back` is the label of a browser's button."""
        self._session = session
        self._ask = ask
        self._way_back = way_back

    def with_advice(self, complaint: str) -> str:
        """For a complaint after which the password is asked for again."""
        return f"{complaint} {self._session.word(_ADVICE)}"

    async def ask(self, label: str, kind: Kind = Kind.NEW_PASSWORD) -> str:
        """Raises Cancelled."""
        if (password := await self._read(label, kind, self._way_back)) is None:
            raise Cancelled
        return password

    async def ask_present(self, label: str, tell: Callable[[str], None]) -> str:
        """The first time of asking, when an empty line may only be a second press of Enter. Raises Cancelled."""
        if password := await self.ask(label, Kind.PASSWORD):
            return password
        tell(self.with_advice("No password was typed."))
        return await self.ask(label, Kind.PASSWORD)

    async def read_unseen(self) -> str:
        """A line that may be a password, though none was asked for. It is empty once the caller wants to go on."""
        return await self._read(self._session.word(_TO_CONTINUE), Kind.UNSEEN, "Continue") or ""

    def drop_repeat(self, password: str) -> None:
        """Typed ahead once more than it was asked for, its letters would be keys on the next screen."""
        keys = self._session.terminal.keys
        line = list(islice(keys, len(password) + 1))
        if line in ([*password, ENTER], [*password, LINE_END]):
            for _ in line:
                keys.popleft()

    async def _read(self, label: str, kind: Kind, way_back: str) -> str | None:
        self._session.call.hide_typing(True)
        form = Form((Field(kind, label, MAX_PASSWORD),), back=Choice("back", UP, way_back))
        texts = await fill(self._ask, form)
        return texts[0] if texts else None
