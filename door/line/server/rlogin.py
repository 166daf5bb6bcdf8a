"""RLogin (RFC 1282), for the boards that the sysop lists. The greeting may hold a password: never log it."""

import asyncio
import hmac
import ipaddress
import re
from collections.abc import Sequence
from typing import NamedTuple, cast

from door.call import Caller, board_realm, plain_text
from door.errors import Refusal
from door.home.log import log
from door.home.settings import RLoginBoard
from door.line.server.connection import Connection
from door.line.server.switchboard import Switchboard

_WINDOW_SIZE = re.compile(rb"\xff\xffss.{8}", re.DOTALL)


class Greeting(NamedTuple):
    first: bytes
    second: bytes
    terminal: str
    rest: bytes  # typed ahead


def parse_greeting(data: bytes, limit: int) -> Greeting | None:
    """None while there is more to come."""
    if data[:1] != b"\0":
        raise Refusal("That is not RLogin.")
    *fields, rest = data[1:].split(b"\0", 3)
    if (len(data) - len(rest) if len(fields) == 3 else len(data)) > limit:
        raise Refusal("That RLogin greeting is too long.")
    if len(fields) < 3:
        return None
    return Greeting(fields[0], fields[1], _text(fields[2]).partition("/")[0].lower(), rest)


def identify(greeting: Greeting, boards: Sequence[RLoginBoard]) -> Caller:
    """Who is calling, from which of the `boards` at that address."""
    callers = []
    for board in sorted(boards, key=lambda board: not board.secret):
        secret, name = greeting[:2] if board.name_field == "second" else (greeting.second, greeting.first)
        if board.secret and not hmac.compare_digest(secret, board.secret.encode()):
            continue
        alias = _text(name)
        if alias.upper().startswith(f"[{board.tag}]"):
            callers = [Caller(alias[len(board.tag) + 2 :].strip(), board_realm(board.tag))]
            break
        # Another board's tag stays part of the name, so that nobody can claim that board's players.
        callers.append(Caller(alias, board_realm(board.tag)))
    if not callers:
        raise Refusal("Your board's secret is wrong.")
    if not callers[0].name:
        raise Refusal("Your board sent no name.")
    return callers[0]


def _text(field: bytes) -> str:
    try:
        return plain_text(field.decode())
    except UnicodeDecodeError:
        return plain_text(field.decode("cp437"))


class RLoginProtocol(asyncio.Protocol):
    def __init__(self, switchboard: Switchboard) -> None:
        self._switchboard = switchboard
        self._greeting: bytes | None = b""  # None once it is over

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        limits = self._switchboard.limits
        self._connection = Connection(cast(asyncio.Transport, transport), limits)
        self._boards = [
            board
            for board in limits.boards
            if any(self._connection.ip in ipaddress.ip_network(network) for network in board.addresses)
        ]
        if self._boards:
            self._switchboard.admit(self._connection, from_board=True)
        else:
            self._turn_away("This casino does not know your board.")

    def data_received(self, data: bytes) -> None:
        if not self._connection.within_budget(len(data)):
            return
        if self._greeting is None:
            self._connection.receive(_WINDOW_SIZE.sub(b"", data))
            return
        self._greeting += data
        try:
            if greeting := parse_greeting(self._greeting, self._switchboard.limits.negotiation_bytes):
                self._answer(greeting, identify(greeting, self._boards))
        except Refusal as refusal:
            self._turn_away(str(refusal))

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.lost()

    def _answer(self, greeting: Greeting, caller: Caller) -> None:
        self._greeting, self._connection.terminal = None, greeting.terminal
        self._connection.send(b"\0")
        self._connection.receive(greeting.rest)
        self._switchboard.put_through(self._connection, caller)

    def _turn_away(self, reason: str) -> None:
        log.info("refused RLogin from %s: %s", self._connection.ip, reason)
        self._connection.send(b"\x01" + reason.encode() + b"\r\n")  # 1 is rlogind's mark for an error
        self._connection.close()
