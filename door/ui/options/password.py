"""Changing a caller's own password."""

from door.home import orders
from door.players.signin import tokens
from door.players.signin.accounts import MAX_PASSWORD
from door.players.signin.authenticator import TurnedAway
from door.ui.describe.forms import Field, Form, Kind
from door.ui.display.filling import fill
from door.ui.options.page import OptionsPage
from door.ui.session.newaccount import new_password_fields
from door.ui.session.passwords import Cancelled, PasswordFields
from door.ui.session.session import Session

_PRESENT = Field(Kind.PASSWORD, "Present password:", MAX_PASSWORD)
_NEW = "New password:"
_WRONG = "Wrong password."
_UNCHANGED = "Nothing was changed."


class PasswordChange:
    """A refusal never leads straight back to the page, where a password's letters would be keys."""

    def __init__(self, session: Session, page: OptionsPage) -> None:
        self._session = session
        self._page = page
        self._authenticator = session.services.authenticator
        self._fields = PasswordFields(session, session.wait_for)
        self._tries_left = session.settings.server.sign_in_attempts

    async def run(self) -> None:
        self._page.note = ""
        try:
            if self._session.ticket:
                password = await self._fill_in_form()
            else:
                password = await self._ask_field_by_field()
        except Cancelled:
            self._session.terminal.keys.clear()  # they were typed for the fields that would have followed
            self._tell(_UNCHANGED)
        except TurnedAway as refusal:
            self._tell(str(refusal))
            await self._fields.wait_until_ready()
        else:
            await self._save(password)
        finally:
            self._session.call.hide_typing(False)

    async def _ask_field_by_field(self) -> str:
        password = await self._fields.ask_present(_PRESENT.label, self._tell)
        while password:
            if await self._is_present(password):
                return await self._fields.choose_new(_NEW, self._tell)
            self._tell(self._fields.with_advice(_WRONG))
            password = await self._fields.ask(_PRESENT.label, Kind.PASSWORD)
        raise Cancelled

    async def _fill_in_form(self) -> str:
        """A browser gives the present password and the new one together."""
        error, new_fields = "", new_password_fields(_NEW)
        while texts := await fill(self._session.wait_for, Form((_PRESENT._replace(error=error), *new_fields))):
            present, password, again = texts
            new_fields = new_password_fields(_NEW, password, again)
            if not present:
                error = "Type your present password."
            elif not await self._is_present(present):
                error = _WRONG
            elif any(field.error for field in new_fields):
                error = ""
            else:
                return password
        raise Cancelled

    async def _is_present(self, password: str) -> bool:
        """Raises TurnedAway after the last try."""
        session = self._session
        if await self._authenticator.admits(session.arrival.sign_in_name, password, session.call.address):
            return True
        self._tries_left -= 1
        if not self._tries_left:
            raise TurnedAway(f"{_WRONG} {_UNCHANGED}")
        return False

    async def _save(self, password: str) -> None:
        session = self._session
        await self._authenticator.change_password(session.player, password, session.arrival.call)
        if session.ticket:  # the change ended every token, and this is the one browser that knows the new password
            await session.ticket.issue(session.arrival)
        if calls := await session.database.read(tokens.calls_without, session.player):
            orders.post(session.services.home, orders.Order(orders.PLAYER_CHANGED, calls=calls))
        self._fields.drop_repeat(password)
        self._tell("Your password is changed.")

    def _tell(self, words: str) -> None:
        self._page.note = words
        self._session.say(words)
