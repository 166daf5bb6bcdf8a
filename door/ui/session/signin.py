"""Signing in to the server from a terminal, and making an account."""

from collections.abc import Sequence

from door.call import GUEST_REALM, SERVER_REALM, Caller, HangUp, name_key, plain_text, shown_name
from door.home.log import log
from door.home.settings import ServerSettings
from door.players.names import disarmed
from door.players.signin.accounts import MIN_PASSWORD
from door.players.signin.authenticator import TurnedAway
from door.term.cells import BRIGHT_RED, GREY, Span, Text, unstyled
from door.term.keys import ENTER
from door.ui.describe.choices import PLAIN_TEXT, TYPED, Choice
from door.ui.describe.forms import Form, Kind
from door.ui.describe.prompt import Prompt
from door.ui.display.filling import fill
from door.ui.session.newaccount import JUST_CLOSED, JUST_TAKEN, LOOKS_MARKED, NAME, NO_LETTER
from door.ui.session.passwords import DIFFERENT, TOO_SHORT, Cancelled, PasswordFields
from door.ui.session.session import Session
from door.ui.session.title import Title, turn_plain

NO_GUESTS = "Guests cannot play here."
NO_SUCH_ACCOUNT = "No account has that name, and sign-up is closed."


async def sign_in(session: Session) -> Caller:
    form = _SignIn(session)
    session.heed_early_tab()
    try:
        with session.showing(form):
            return await form.identify()
    except TurnedAway as refusal:
        raise HangUp(str(refusal)) from None
    finally:
        session.call.hide_typing(False)


class Doorway(Title):
    """The title, for a caller who has yet to sign in and has only so many tries."""

    def __init__(self, session: Session, welcome: Sequence[Text]) -> None:
        super().__init__(session, welcome, Prompt())
        self._authenticator = session.services.authenticator
        self._tries_left = session.settings.server.sign_in_attempts

    async def _wait_for(self, prompt: Prompt) -> Choice:
        self.prompt = prompt
        await self._session.services.sign_in_queue.wait_turn()
        return await self._session.wait_for(prompt)

    def _log_failed_sign_up(self, complaint: str) -> None:
        """The name is not logged, since it may be a password that was typed too soon."""
        log.info("failed sign-up from %s: %s", self._session.call.address, complaint)

    def _use_try(self, complaint: str) -> str:
        """Returns the complaint, unless that was the last try."""
        self._tries_left -= 1
        if not self._tries_left:
            self.welcome = [[], []]  # it may still say to try again
            self._session.paint()
            raise HangUp(f"{complaint} Too many tries. Goodbye.")
        return complaint


class _SignIn(Doorway):
    """Each step that follows a name gives the caller, or None to ask for a name again."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, [])
        self._passwords = PasswordFields(session, self._wait_for)
        self._invited_with = self._invitation
        self._name_was_refused = False
        self._name_ended_with_tab = False
        self.welcome = [[], [Span(self._invitation)]]

    @property
    def _limits(self) -> ServerSettings:
        return self._session.settings.server

    @property
    def _invitation(self) -> str:
        ways = ["Sign in"]
        if self._limits.sign_up:
            ways.append("pick a new name")
        if self._limits.guests:
            ways.append("play as guest")
        return ", or ".join(ways) + "."

    def follow_reload(self) -> None:
        complaint, words = self.welcome
        if unstyled(words) == self._invited_with:
            self.welcome = [complaint, [words[0]._replace(text=self._invitation)]]
        self._invited_with = self._invitation

    async def identify(self) -> Caller:
        name = await self._ask_name()
        while True:
            self._name_was_refused = False
            try:
                if caller := await self._try_name(name):
                    return caller
            except Cancelled:
                self._announce("", self._invitation)
            name = await self._ask_name_again()

    async def _ask_name(self) -> str:
        self._session.call.hide_typing(False)
        while True:
            (typed,) = await fill(self._wait_in_name, Form((NAME,))) or [""]
            if name := plain_text(typed):
                return name

    async def _ask_name_again(self) -> str:
        """A password may be on its way, so nothing is shown until the caller has answered with an empty line.

        Whoever types a name at once instead is not held up, unless it would be shown as a new account's.
        """
        if self._name_was_refused or self._session.terminal.has_keys:
            while name := shown_name(await self._passwords.read_unseen()):
                is_guest = name_key(name) == GUEST_REALM
                if is_guest or not self._limits.sign_up or await self._authenticator.knows(name):
                    return name
                if not self._session.terminal.has_keys:  # they have pressed Enter, as they were asked to
                    break
            self._announce("", self._invitation)
        return await self._ask_name()

    async def _try_name(self, name: str) -> Caller | None:
        if name_key(name) == GUEST_REALM:
            if self._limits.guests:
                return Caller(name, GUEST_REALM)
            self._use_try(NO_GUESTS)
            self._announce(NO_GUESTS, self._invitation)  # a guest has no password to follow
        elif not any(char.isalnum() for char in name):
            self._refuse_name(NO_LETTER)
        elif await self._authenticator.knows(name):
            return await self._check_password(name)
        elif not self._limits.sign_up:
            self._refuse_new_name(NO_SUCH_ACCOUNT)
        elif disarmed(name) != name:
            self._refuse_new_name(LOOKS_MARKED)
        else:
            return await self._sign_up(name)
        return None

    async def _check_password(self, name: str) -> Caller | None:
        self._announce("", "Welcome back.")
        password = await self._passwords.ask_present("Password:", self._announce)
        while password:
            if caller := await self._authenticator.admits(name, password, self._session.call.address):
                self._passwords.drop_repeat(password)
                return caller
            self._refuse_password("Wrong password.")
            password = await self._passwords.ask("Password:", Kind.PASSWORD)
        self._announce("", self._invitation)
        return None

    async def _sign_up(self, name: str) -> Caller | None:
        self._authenticator.check_sign_up(self._session.call.address)
        self._announce("", f"{name} is new here. Choose a password.")
        if not (password := await self._choose_password()):
            self._log_failed_sign_up(TOO_SHORT)
            self._use_try(TOO_SHORT)
            self._announce(f"{TOO_SHORT} Start again with your name.")
        elif not self._limits.sign_up:
            self._refuse_new_name(JUST_CLOSED)
        elif await self._authenticator.sign_up(name, password, self._session.call.address):
            self._passwords.drop_repeat(password)
            return Caller(name, SERVER_REALM)
        else:
            self._refuse_new_name(JUST_TAKEN)
        return None

    async def _choose_password(self) -> str:
        """Empty if the caller goes back."""
        password = await self._passwords.ask("Password:")
        if self._name_ended_with_tab and not password:  # that Enter was meant for the name
            password = await self._passwords.ask("Password:")
        while password:
            if len(password) < MIN_PASSWORD:
                fault = TOO_SHORT
            elif password != await self._ask_again():
                fault = DIFFERENT
            else:
                break
            self._log_failed_sign_up(fault)
            self._refuse_password(fault)
            password = await self._passwords.ask("Password:")
        return password

    async def _ask_again(self) -> str:
        complaint, _ = self.welcome
        if unstyled(complaint):  # it was about the last try
            self._announce("", "Now type it once more.")
        return await self._passwords.ask("Password again:")

    async def _wait_in_name(self, prompt: Prompt) -> Choice:
        """Before the name, Tab asks for plain text. After it, Tab leads to the password, as in a form."""
        prompt = prompt._replace(offers_plain=True)
        while (choice := await self._wait_for(prompt)) == PLAIN_TEXT and not prompt.typed:
            turn_plain(self._session)
        self._name_ended_with_tab = choice == PLAIN_TEXT
        if self._name_ended_with_tab:
            return Choice(TYPED, ENTER, "")
        return choice

    def _announce(self, complaint: str, words: str = "") -> None:
        self.welcome = [[Span(complaint, BRIGHT_RED)], [Span(words, GREY)] if words else []]
        self._session.say(complaint or words)

    def _refuse_name(self, complaint: str) -> None:
        self._use_try(complaint)
        self._name_was_refused = True
        self._announce(complaint)

    def _refuse_new_name(self, complaint: str) -> None:
        self._log_failed_sign_up(complaint)
        self._refuse_name(complaint)

    def _refuse_password(self, complaint: str) -> None:
        self._use_try(complaint)
        self._announce(self._passwords.with_advice(complaint))
