"""Signing in to the server, and making an account."""

from door.call import GUEST_REALM, MAX_NAME, SERVER_REALM, Caller, HangUp, name_key, plain_text
from door.home.log import log
from door.home.settings import ServerSettings
from door.players.accounts import MAX_PASSWORD, MIN_PASSWORD
from door.players.authenticator import TurnedAway
from door.players.names import disarmed
from door.term.cells import BRIGHT_RED, GREY, Span, unstyled
from door.term.keys import TAB
from door.ui.session.session import Session
from door.ui.session.title import Title, heed_early_tab, turn_plain
from door.ui.widgets.field import read_line
from door.ui.widgets.prompt import Prompt

_TOO_SHORT = f"A password needs {MIN_PASSWORD} characters or more."
_CHOOSE_AGAIN = "Try again, or Enter goes back."


def fault_in_new_password(password: str, again: str) -> str:
    return _TOO_SHORT if len(password) < MIN_PASSWORD else "" if password == again else "The two passwords differ."


async def sign_in(session: Session, complaint: str = "") -> Caller:
    form = _SignIn(session, complaint)
    heed_early_tab(session)
    try:
        with session.showing(form):
            for _ in range(session.settings.server.sign_in_attempts):
                if caller := await form.attempt():
                    return caller
    except TurnedAway as refusal:
        raise HangUp(str(refusal)) from None
    raise HangUp(f"{form.complaint * (not session.terminal.plain)} Too many tries. Goodbye.".lstrip())


class _SignIn(Title):
    def __init__(self, session: Session, complaint: str) -> None:
        super().__init__(session, [], Prompt())
        self._authenticator, self.complaint = session.services.authenticator, complaint
        self._invited_with = self._invitation
        self._signing_up = ""  # the name, while its new password is to be asked for again
        self.welcome = [[Span(complaint, BRIGHT_RED)] * bool(complaint), [Span(self._invitation)]]

    @property
    def _limits(self) -> ServerSettings:
        return self._session.settings.server

    @property
    def _invitation(self) -> str:
        ways = ["Sign in", *["pick a new name"] * self._limits.sign_up, *["play as guest"] * self._limits.guests]
        return ", or ".join(ways) + "."

    def follow_reload(self) -> None:
        complaint, words = self.welcome
        if unstyled(words) == self._invited_with:
            self.welcome = [complaint, [words[0]._replace(text=self._invitation)]]
        self._invited_with = self._invitation

    async def attempt(self) -> Caller | None:
        name, self._signing_up = self._signing_up, ""
        if name:
            return await self._choose_password(name)
        while not (name := plain_text(await read_line(self._next_key_of_name, "Name:", MAX_NAME, "name"))):
            if self._session.terminal.is_browser:  # a terminal's stray Enter is best ignored
                self._announce("Type a name first.", self._invitation)
        if name_key(name) == GUEST_REALM:
            return Caller(name, GUEST_REALM) if self._limits.guests else self._complain("Guests cannot play here.")
        if not any(char.isalnum() for char in name):
            return self._complain("A name needs a letter or a digit.")
        if not await self._authenticator.knows(name):
            return await self._sign_up(name)
        self._announce("", "Welcome back.")
        password = await self._ask("Password:", "password")
        if await self._authenticator.admits(name, password, self._session.call.address):
            return Caller(name, SERVER_REALM)
        return self._complain("Wrong password.", "Start again with your name.")

    async def _sign_up(self, name: str) -> Caller | None:
        if not self._limits.sign_up:
            return self._refuse_sign_up("No account has that name, and sign-up is closed.")
        if disarmed(name) != name:
            return self._refuse_sign_up("A name cannot look like a crown or a (mark).")
        self._authenticator.check_sign_up(self._session.call.address)
        self._announce("", f"{name} is new here. Choose a password.")
        return await self._choose_password(name)

    async def _choose_password(self, name: str) -> Caller | None:
        password = await self._ask("Password:", "new-password")
        again = await self._ask_again() if len(password) >= MIN_PASSWORD else ""
        if fault := fault_in_new_password(password, again):
            # A terminal's caller would type the password again, and at `Name:` it would show. A page has a form.
            if password and not self._session.terminal.is_browser:
                self._signing_up = name
            return self._refuse_sign_up(fault)
        if not self._limits.sign_up:
            return self._refuse_sign_up("Sign-up has just closed.")
        if await self._authenticator.sign_up(name, password, self._session.call.address):
            return Caller(name, SERVER_REALM)
        return self._refuse_sign_up("Someone has just taken that name.")

    async def _ask_again(self) -> str:
        complaint, _ = self.welcome
        if unstyled(complaint):  # it was about the last try
            self._announce("", "Now type it once more.")
        return await self._ask("Password again:", "new-password")

    async def _ask(self, label: str, kind: str) -> str:
        return await read_line(self._next_key, label, MAX_PASSWORD, kind)

    async def _next_key(self, prompt: Prompt) -> str:
        self.prompt = prompt
        await self._session.services.turnstile.pass_through()
        return await self._session.choose(prompt)

    async def _next_key_of_name(self, prompt: Prompt) -> str:
        """Tab asks for plain text only before the name. After it, Tab is a habit from forms."""
        offers_plain = not (prompt.typed or self._session.terminal.is_browser)
        prompt = prompt._replace(offers_plain=offers_plain, offers_guest=self._limits.guests)
        while (key := await self._next_key(prompt)) == TAB:
            turn_plain(self._session)
        return key

    def _announce(self, complaint: str, words: str) -> None:
        self.welcome = [[Span(complaint, BRIGHT_RED)], [Span(words, GREY)]]
        self._session.say(complaint or words)

    def _refuse_sign_up(self, complaint: str) -> Caller | None:
        """The name is not logged, since it may be a password that was typed too soon."""
        log.info("failed sign-up from %s: %s", self._session.call.address, complaint)
        return self._complain(complaint, _CHOOSE_AGAIN if self._signing_up else "")

    def _complain(self, complaint: str, advice: str = "") -> Caller | None:
        """The advice says which field comes next, so a page with a form has no need of it."""
        self.complaint = complaint
        needs_advice = advice and not self._session.terminal.is_browser
        self._announce(f"{complaint} {advice}" if needs_advice else complaint, self._invitation)
        return None
