"""Signing in to the server: hashing away from the event loop, and limits for each address."""

import asyncio
import time
from collections import deque

from door.call import SERVER_REALM, Caller, plain_text
from door.errors import Refusal
from door.home.log import log
from door.home.settings import ServerSettings
from door.players.signin import accounts
from door.store.client import DatabaseClient

_STALE_TOKENS_FORGIVEN = 3  # for an address, in ten minutes


class TurnedAway(Refusal):
    """This connection may not go on. The message is for the caller."""


class _Tally:
    """Counts what each address did within a span of time."""

    def __init__(self, seconds: float, most: int) -> None:
        self._seconds, self.most = seconds, most
        self._entries: deque[tuple[float, str]] = deque(maxlen=20_000)

    def is_full(self, address: str) -> bool:
        while self._entries and self._entries[0][0] < time.monotonic() - self._seconds:
            self._entries.popleft()
        return sum(entry[1] == address for entry in self._entries) >= self.most

    def add(self, address: str) -> None:
        self._entries.append((time.monotonic(), address))


class Authenticator:
    def __init__(self, database: DatabaseClient, limits: ServerSettings) -> None:
        self._database = database
        self._failures = _Tally(600, limits.failed_sign_ins_per_address)
        self._stale_tokens = _Tally(600, _STALE_TOKENS_FORGIVEN)
        self._tokens_refused: deque[bytes] = deque(maxlen=1000)
        self._sign_ups = _Tally(86400, limits.new_accounts_per_address)
        self._one_at_a_time = asyncio.Lock()  # so that guessing never takes every core

    def use_limits(self, limits: ServerSettings) -> None:
        """What each address has done so far still counts."""
        self._failures.most, self._sign_ups.most = limits.failed_sign_ins_per_address, limits.new_accounts_per_address

    async def knows(self, name: str) -> bool:
        return await self._database.read(accounts.stored_password, name) is not None

    async def admits(self, name: str, password: str, address: str) -> Caller | None:
        """None for a wrong password."""
        async with self._one_at_a_time:  # otherwise guesses made together would all pass before any was counted
            if self._failures.is_full(address):
                raise TurnedAway("Too many wrong passwords from your address. Try again in ten minutes.")
            stored = await self._database.read(accounts.stored_password, name)
            matches = stored is not None and await asyncio.to_thread(accounts.password_matches, password, stored)
            if stored and matches:
                return Caller(plain_text(name), SERVER_REALM, password_hash=stored)
            self._failures.add(address)
        log.info("wrong password from %s", address)
        return None

    def note_bad_token(self, hashed: bytes, address: str) -> None:
        """An honest page has one stale token, however often it offers it. A run of different ones is guessing."""
        if hashed in self._tokens_refused or self._failures.is_full(address):
            return
        self._tokens_refused.append(hashed)
        if self._stale_tokens.is_full(address):
            self._failures.add(address)
            log.info("wrong token from %s", address)
        else:
            self._stale_tokens.add(address)

    def check_sign_up(self, address: str) -> None:
        if self._sign_ups.is_full(address):
            log.info("failed sign-up from %s: It has made its new_accounts_per_address for today.", address)
            raise TurnedAway("Too many new accounts from your address today.")

    async def sign_up(self, name: str, password: str, address: str, guest: int | None = None) -> bool:
        """False if someone else took the name first. With a `guest`, that player becomes the account."""
        self.check_sign_up(address)
        self._sign_ups.add(address)
        hashed = await self._hash(password)
        if guest is None:
            return await self._database.write(accounts.sign_up, name, hashed)
        from door.players.signin import guests  # a door, which has no accounts, need not load it

        return await self._database.write(guests.make_account, guest, name, hashed)

    async def change_password(self, player: int, password: str, own_call: int) -> None:
        await self._database.write(accounts.set_password, player, await self._hash(password), own_call)

    async def _hash(self, password: str) -> str:
        async with self._one_at_a_time:
            return await asyncio.to_thread(accounts.hash_password, password)
