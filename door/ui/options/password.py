"""Changing a caller's own password."""

from door.home import orders
from door.players.signin import tokens
from door.players.signin.accounts import MIN_PASSWORD
from door.players.signin.authenticator import TurnedAway
from door.ui.describe.forms import Kind
from door.ui.options.page import OptionsPage
from door.ui.session.passwords import DIFFERENT, TOO_SHORT, Cancelled, PasswordFields
from door.ui.session.session import Session

_UNCHANGED = "Nothing was changed."


class PasswordChange:
    """A refusal never leads straight back to the page, where a password's letters would be keys."""

    def __init__(self, session: Session, page: OptionsPage) -> None:
        self._session = session
        self._page = page
        self._authenticator = session.services.authenticator
        self._fields = PasswordFields(session, session.wait_for, "Cancel")

    async def run(self) -> None:
        self._page.note = ""
        try:
            await self._check_present()
            password = await self._choose_new()
        except Cancelled:
            self._session.terminal.keys.clear()  # they were typed for the fields that would have followed
            self._tell(_UNCHANGED)
        except TurnedAway as refusal:
            self._tell(str(refusal))
            while await self._fields.read_unseen():
                pass
        else:
            await self._save(password)
        finally:
            self._session.call.hide_typing(False)

    async def _check_present(self) -> None:
        session = self._session
        tries_left = session.settings.server.sign_in_attempts
        password = await self._fields.ask_present("Present password:", self._tell)
        while password:
            if await self._authenticator.admits(session.arrival.sign_in_name, password, session.call.address):
                return
            tries_left -= 1
            if not tries_left:
                raise TurnedAway(f"Wrong password. {_UNCHANGED}")
            self._tell(self._fields.with_advice("Wrong password."))
            password = await self._fields.ask("Present password:", Kind.PASSWORD)
        raise Cancelled

    async def _choose_new(self) -> str:
        self._tell(f"Choose a password of {MIN_PASSWORD} characters or more.")
        while password := await self._fields.ask("New password:"):
            if len(password) < MIN_PASSWORD:
                self._tell(self._fields.with_advice(TOO_SHORT))
                continue
            self._tell("Now type it once more.")
            if password == await self._fields.ask("Password again:"):
                return password
            self._tell(self._fields.with_advice(DIFFERENT))
        raise Cancelled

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
