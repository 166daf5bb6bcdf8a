"""Asking for passwords, so that none is ever typed into a field that shows it.

People type a password without looking, and type it again when it is refused. So a refusal is followed by
another hidden field, and only an empty line or a button leads back to one that shows what is typed.
"""

from collections.abc import Callable
from itertools import islice

from door.players.signin.accounts import MAX_PASSWORD, MIN_PASSWORD
from door.term.keys import ENTER, LINE_END
from door.ui.describe.choices import Choice
from door.ui.describe.forms import CANCEL, Field, Form, Kind
from door.ui.describe.words import Wording
from door.ui.display.filling import Asker, fill
from door.ui.session.session import Session

TOO_SHORT = f"A password needs {MIN_PASSWORD} characters or more."
DIFFERENT = "The two passwords differ."
_CONTINUE = CANCEL._replace(label="Continue")
_TO_CONTINUE = Wording("Press Enter to continue.", with_buttons="Press Continue.")


class Cancelled(Exception):
    """The caller has left the fields, as by a browser's button."""


class PasswordFields:
    """A client's own echo stays off from one field to the next, until `Call.hide_typing` gives it back."""

    def __init__(self, session: Session, ask: Asker) -> None:
        self._session = session
        self._ask = ask

    def with_advice(self, complaint: str) -> str:
        """For a complaint after which the password is asked for again."""
        return f"{complaint} Try again, or Enter goes back."

    async def ask(self, label: str, kind: Kind = Kind.NEW_PASSWORD) -> str:
        """Raises Cancelled."""
        if (password := await self._read(label, kind)) is None:
            raise Cancelled
        return password

    async def ask_present(self, label: str, tell: Callable[[str], None]) -> str:
        """The first time of asking, when an empty line may only be a second press of Enter. Raises Cancelled."""
        if password := await self.ask(label, Kind.PASSWORD):
            return password
        tell(self.with_advice("No password was typed."))
        return await self.ask(label, Kind.PASSWORD)

    async def choose_new(self, label: str, tell: Callable[[str], None]) -> str:
        """Raises Cancelled."""
        tell(f"Choose a password of {MIN_PASSWORD} characters or more.")
        while password := await self.ask(label):
            if len(password) < MIN_PASSWORD:
                tell(self.with_advice(TOO_SHORT))
                continue
            tell("Now type it once more.")
            if password == await self.ask("Password again:"):
                return password
            tell(self.with_advice(DIFFERENT))
        raise Cancelled

    async def wait_until_ready(self) -> None:
        """After a refusal, and before anything that would show a password or take its letters for keys."""
        while await self.read_unseen():
            pass

    async def read_unseen(self) -> str:
        """A line that may be a password, though none was asked for. It is empty once the caller wants to go on."""
        return await self._read(self._session.word(_TO_CONTINUE), Kind.UNSEEN, _CONTINUE) or ""

    def drop_repeat(self, password: str) -> None:
        """Typed ahead once more than it was asked for, its letters would be keys on the next screen."""
        keys = self._session.terminal.keys
        line = list(islice(keys, len(password) + 1))
        if line in ([*password, ENTER], [*password, LINE_END]):
            for _ in line:
                keys.popleft()

    async def _read(self, label: str, kind: Kind, way_out: Choice = CANCEL) -> str | None:
        self._session.call.hide_typing(True)
        form = Form((Field(kind, label, MAX_PASSWORD),), (way_out,))
        texts = await fill(self._ask, form)
        return texts[0] if texts else None
