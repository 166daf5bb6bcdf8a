"""A browser's first screen, where playing as a guest, signing in and making an account are apart.

A refusal always leaves a form with a password's box up, since a password may be on its way.
"""

from door.call import GUEST_REALM, SERVER_REALM, Caller, HangUp, name_key, shown_name
from door.players.signin.accounts import MAX_PASSWORD
from door.players.signin.authenticator import TurnedAway
from door.term.cells import BRIGHT_RED, Span
from door.term.keys import DOWN, LEFT, RIGHT
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Paragraph
from door.ui.describe.forms import Field, Form, Kind
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.display.filling import fill, fill_or_leave
from door.ui.session.newaccount import NAME, NO_NAME, fill_in_account
from door.ui.session.session import Session
from door.ui.session.signin import NO_GUESTS, NO_SUCH_ACCOUNT, Doorway
from door.ui.session.title import TAGLINE

AS_GUEST = Choice("as guest", DOWN, "Play as guest", "No name or password needed.")
SIGN_IN = Choice("sign in", RIGHT, "Sign in", "Pick up where you left off.")
CREATE = Choice("create account", LEFT, "Create account", "Keep your chips, and be ranked.")
_ICONS = {AS_GUEST: "chips", SIGN_IN: "upstairs", CREATE: "career"}
_PASSWORD = Field(Kind.PASSWORD, "Password:", MAX_PASSWORD)
_INVITATION = "Sign in below, or just type your name."


async def come_in(session: Session, complaint: str) -> Caller:
    entrance = _Entrance(session, complaint)
    try:
        with session.showing(entrance):
            while not (caller := await entrance.try_a_way_in()):
                pass
    except TurnedAway as refusal:
        raise HangUp(str(refusal)) from None
    return caller


class _Entrance(Doorway):
    def __init__(self, session: Session, complaint: str) -> None:
        super().__init__(session, [[Span(complaint, BRIGHT_RED)], [Span(_INVITATION)]])
        self._is_at_form = False

    def for_phone(self) -> PhoneView:
        complaint, greeting = self.welcome
        if self._is_at_form:  # the status row stays in view above the keyboard
            return PhoneView(self.phone_picture(), TAGLINE, status=greeting)
        icons = self._session.gallery["phone/icons"]
        tiles = [
            Tile(way.label, [way.help], icons.sprite(_ICONS[way]), way, stands_out=way == AS_GUEST)
            for way in self._ways_in()
        ]
        parts: list[Part] = [*TAGLINE, Paragraph(complaint, align="^"), Tiles(tiles, style="icons")]
        return PhoneView(self.phone_picture(), parts)

    async def try_a_way_in(self) -> Caller | None:
        """None if the caller comes back to the first screen."""
        answer = await fill_or_leave(self._wait_at_door, Form((NAME,), ways_out=()))
        if answer == AS_GUEST:
            return Caller(GUEST_REALM, GUEST_REALM)
        if answer == SIGN_IN:
            caller = await self._sign_in("")
        elif answer == CREATE:
            caller = await self._create("", "Choose a name and a password.")
        elif isinstance(answer, list) and (name := shown_name(answer[0])):
            caller = await self._follow_name(name)
        else:
            return None
        if not caller:
            self._turn_to(None, _INVITATION)
        return caller

    def _ways_in(self) -> tuple[Choice, ...]:
        limits = self._session.settings.server
        is_open = {AS_GUEST: limits.guests, SIGN_IN: True, CREATE: limits.sign_up}
        return tuple(way for way in is_open if is_open[way])

    async def _follow_name(self, name: str) -> Caller | None:
        """For a caller who has just started typing."""
        is_guest = name_key(name) == GUEST_REALM
        if is_guest and AS_GUEST in self._ways_in():
            return Caller(name, GUEST_REALM)
        if is_guest or CREATE not in self._ways_in() or await self._authenticator.knows(name):
            return await self._sign_in(name)
        return await self._create(name, "No account has that name. To make one, choose a password.")

    async def _create(self, name: str, greeting: str) -> Caller | None:
        self._turn_to(CREATE, greeting)
        made = await fill_in_account(self._session, self._wait_for, name)
        return Caller(made, SERVER_REALM) if made else None

    async def _sign_in(self, name: str) -> Caller | None:
        self._turn_to(SIGN_IN, "Give your name and password.")
        name_error = await self._fault_in_name(name) if name else ""
        password_error = ""
        while True:
            fields = NAME._replace(text=name, error=name_error), _PASSWORD._replace(error=password_error)
            if (texts := await fill(self._wait_for, Form(fields, submit=SIGN_IN.label))) is None:
                return None
            name, password = shown_name(texts[0]), texts[1]
            name_error, password_error = await self._fault_in_name(name), ""
            if name_error:
                continue
            if not password:
                password_error = "Type your password."
            elif caller := await self._authenticator.admits(name, password, self._session.call.address):
                return caller
            else:
                password_error = self._use_try("Wrong password.")

    async def _fault_in_name(self, name: str) -> str:
        if not name:
            return NO_NAME
        if await self._authenticator.knows(name):
            return ""
        if name_key(name) == GUEST_REALM and AS_GUEST not in self._ways_in():
            return self._use_try(NO_GUESTS)
        if CREATE in self._ways_in():
            return "No account has that name."
        self._log_failed_sign_up(NO_SUCH_ACCOUNT)
        return self._use_try(NO_SUCH_ACCOUNT)

    def _turn_to(self, way: Choice | None, greeting: str) -> None:
        self._is_at_form = way is not None
        self.heading = way.label if way else ""
        self.welcome = [[], [Span(greeting)]]
        self._session.say(greeting)

    async def _wait_at_door(self, prompt: Prompt) -> Choice:
        """A reload may open or close a way in."""
        while True:
            self.prompt = prompt._replace(unlisted=self._ways_in())
            await self._session.services.sign_in_queue.wait_turn()
            if choice := await self._session.ask(self.prompt, heed_news=False):
                return choice
