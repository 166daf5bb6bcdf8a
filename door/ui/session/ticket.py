"""A web call's hold on its token: coming back with one, being given one, and losing it.

One call has a token at a time. The newest takes it, and tells the older not to come back by itself.
"""

import asyncio
from collections.abc import Awaitable, Callable

from door.call import GUEST_REALM, Browser, Call, HangUp
from door.errors import Refusal
from door.games.upkeep import returning
from door.games.upkeep.calls import Arrival
from door.home.log import log
from door.players.ledger import Barred
from door.players.signin import tokens
from door.players.signin.tokens import TimeSpent
from door.store.faults import DatabaseFault
from door.term.terminal import Terminal
from door.ui.session.clock import NOT_KEPT, CallClock, LimitReached
from door.ui.session.services import Services

_NO_GOOD = "Signed out, or away too long."  # short enough to share the title's row with the invitation
_REVOKED = "You have been signed out, perhaps because your password was changed."
_SIGNED_OUT = "You have signed out."
_TAKEN_OVER = "Your game has moved to another tab or window."

_in_use: dict[bytes, "Ticket"] = {}  # by the calls of this process


class SignedOut(HangUp):
    outcome = "quit"


class Ticket:
    def __init__(self, services: Services, call: Call, browser: Browser, terminal: Terminal, clock: CallClock) -> None:
        self.room = browser.room
        self.complaint = ""  # why the caller must sign in after all
        self._services, self._database, self._call = services, services.database, call
        self._browser, self._terminal, self._clock = browser, terminal, clock
        self._now = asyncio.get_running_loop().time
        self._hash = tokens.hash_token(browser.token) if browser.token else None
        self._arrival: Arrival | None = None
        self._wants_out = False
        self.guest_may_leave: Callable[[], Awaitable[bool]] | None = None  # asks a guest who signs out
        browser.on_sign_out(self._on_sign_out)

    async def come_back(self) -> Arrival | None:
        """None if the caller must sign in."""
        if self._hash is None:
            return None
        hashed, older = self._hash, _in_use.get(self._hash)
        holder = await self._database.read(tokens.holder, hashed)
        if self._wants_out:  # a page that had no line has called only to sign out
            raise SignedOut(_SIGNED_OUT)
        if holder:
            if refusal := self._call.on_sign_in():
                raise HangUp(refusal)
            process = self._services.process.token
            self._arrival = await self._database.write(returning.come_back, hashed, process, self._call.origin)
        if not (holder and self._arrival):
            self._services.authenticator.note_bad_token(hashed, self._call.address)
            self.complaint = _NO_GOOD
            self._forget()
            return None
        self._clock.carry_on(self._now(), *(older._spent() if older else holder.spent))
        if older := _in_use.get(hashed):
            older._terminal.hang_up(_TAKEN_OVER)
        _in_use[hashed] = self
        self._browser.send({"type": "guest", "isGuest": self._is_guest})
        return self._arrival

    async def issue(self, arrival: Arrival) -> None:
        """After the password has been given, or changed."""
        token = tokens.new_token()
        self._let_go()
        self._hash, self._arrival = tokens.hash_token(token), arrival
        await self._database.write(tokens.issue, self._hash, arrival.player, arrival.call)
        _in_use[self._hash] = self
        self._browser.send({"type": "token", "token": token})
        self._browser.send({"type": "guest", "isGuest": self._is_guest})

    async def heed_sign_out(self) -> bool:
        """A guest's Sign out waits for the next prompt. Says whether one was made, and then taken back."""
        if not (self._wants_out and self.guest_may_leave):
            return False
        self._wants_out = False  # so that a line lost during the question loses no chips
        if await self.guest_may_leave():
            self._end_signed_out()
            self._terminal.check_line()
        return True

    async def check(self) -> None:
        """Before each key, since any process may have ended the token. Raises HangUp or Barred."""
        if self._hash is None or self._arrival is None:
            return
        call = await self._database.read(tokens.call_with, self._hash, self._arrival.player)
        if call is None:
            self._forget()
            raise HangUp(_REVOKED)
        if call != self._arrival.call:  # by another server on this game folder
            raise HangUp(_TAKEN_OVER)

    async def sign_out(self) -> None:
        """Another tab that has the token ends too."""
        hashed = self._hash
        try:
            if hashed:
                await self._database.write(tokens.revoke, hashed)
                if (other := _in_use.get(hashed)) and other is not self:
                    other._end_signed_out()
        finally:
            self._forget()

    async def finish(self, cause: Exception) -> None:
        """Before the last words, so that a page which has heard them finds everything in order."""
        spent = None if isinstance(cause, LimitReached) else self._spent()  # past a limit, a tap starts afresh
        try:
            if self._wants_out or isinstance(cause, Barred):
                await self.sign_out()
            elif self._hash and self._arrival and not isinstance(cause, DatabaseFault):
                await self._database.write(tokens.put_down, self._arrival.call, spent)
        except Refusal as error:
            log.error("%s", error)
        finally:
            self._let_go()

    def _spent(self) -> TimeSpent:
        return TimeSpent(*self._clock.spent(self._now(), self._terminal.last_key_at))

    @property
    def _is_guest(self) -> bool:
        return self._arrival is not None and self._arrival.name.mark == GUEST_REALM

    def _on_sign_out(self) -> None:
        if self._is_guest and self.guest_may_leave:
            self._wants_out = True
            self._terminal.wake()
        else:
            self._end_signed_out()

    def _end_signed_out(self) -> None:
        self._wants_out = True
        self._terminal.end(SignedOut(f"{_SIGNED_OUT} {NOT_KEPT}" if self._is_guest else _SIGNED_OUT))

    def _forget(self) -> None:
        self._let_go()
        self._hash = None
        self._browser.send({"type": "token", "token": ""})

    def _let_go(self) -> None:
        if self._hash and _in_use.get(self._hash) is self:
            del _in_use[self._hash]
