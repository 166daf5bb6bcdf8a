"""RLogin (RFC 1282), for the boards that the sysop lists. The greeting may hold a password: never log it."""

import asyncio
import hmac
import ipaddress
import re
import socket
import struct
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, cast

from door.call import Caller, board_realm, line_speed, plain_text
from door.errors import Refusal
from door.home.boards import RLoginBoard
from door.home.log import log
from door.line.server.connection import Connection, LineProtocol
from door.line.server.switchboard import Switchboard

_WINDOW_SIZE = re.compile(rb"\xff\xffss(.{8})", re.DOTALL)
_START_OF_WINDOW_SIZE = re.compile(rb"\xff(\xff(s(s.{0,7})?)?)?\Z", re.DOTALL)
_ASK_FOR_WINDOW_SIZES = b"\x80"
# The usual speed of a pty on BSD and macOS, which their rlogin passes on whatever the line is.
_NOMINAL_SPEED = 9600
_BBS_TERMINALS = re.compile("ansi|syncterm|cterm|pc|netrunner")


class Greeting(NamedTuple):
    first: bytes
    second: bytes
    terminal: str
    rest: bytes  # typed ahead
    speed: int | None = None


class _Fields(NamedTuple):
    """A greeting as one board orders it."""

    name: bytes
    secret: bytes


def parse_greeting(data: bytes, limit: int) -> Greeting | None:
    """None while there is more to come."""
    if data[:1] != b"\0":
        raise Refusal("That is not RLogin.")
    *fields, rest = data[1:].split(b"\0", 3)
    length = len(data)
    if len(fields) == 3:
        length -= len(rest)
    if length > limit:
        raise Refusal("That RLogin greeting is too long.")
    if len(fields) < 3:
        return None
    terminal, _, speed = map(str.strip, _text(fields[2]).lower().partition("/"))
    return Greeting(fields[0], fields[1], terminal, rest, _believed_speed(terminal, speed))


def _believed_speed(terminal: str, claimed: str) -> int | None:
    if not re.fullmatch("[0-9]{1,9}", claimed):
        return None
    if int(claimed) == _NOMINAL_SPEED and not _BBS_TERMINALS.match(terminal):
        return None
    return line_speed(int(claimed))


def identify(greeting: Greeting, boards: Sequence[RLoginBoard]) -> Caller:
    """Who is calling, from which of the `boards` at that address. No refusal quotes the greeting."""
    guarded = [board for board in boards if board.secret]
    proven = [board for board in guarded if _is_secret(_fields(greeting, board).secret, [board])]
    unguarded = [board for board in boards if not board.secret and _offers_no_wrong_secret(greeting, board, guarded)]
    if not (admitting := proven + unguarded):
        raise Refusal("Your board's secret is wrong.")
    # Another board's tag stays part of the name, so that nobody can claim that board's players.
    board = next((board for board in admitting if _has_tag(_fields(greeting, board).name, board)), admitting[0])
    sent, spare = _fields(greeting, board)
    if not (name := _alias(sent, board)):
        raise Refusal("Your board sent no name.")
    caller = Caller(name, board_realm(board.tag), is_tagged=_has_tag(sent, board))
    # Synchronet's gateway follows the alias with the real name. What comes before a name is a password.
    if board.name_field == "first" and not guarded and spare != sent:
        return caller._replace(real_name=_text(spare))
    return caller


def _offers_no_wrong_secret(greeting: Greeting, board: RLoginBoard, guarded: Sequence[RLoginBoard]) -> bool:
    """Whether a `board` without a secret may take a call that could be a failed one from a `guarded` board."""
    if not guarded:
        return True
    name, spare = _fields(greeting, board)
    if _is_secret(name, guarded) or any(_has_tag(name, other) for other in guarded):
        return False
    repeats_name = _text(spare) in (_text(name), _alias(name, board))  # as a hub such as DoorParty does
    return not spare or (_has_tag(name, board) and (repeats_name or _is_secret(spare, guarded)))


def _fields(greeting: Greeting, board: RLoginBoard) -> _Fields:
    if board.name_field == "first":
        return _Fields(greeting.first, greeting.second)
    return _Fields(greeting.second, greeting.first)


def _is_secret(field: bytes, boards: Sequence[RLoginBoard]) -> bool:
    return any(hmac.compare_digest(field, board.secret.encode()) for board in boards)


def _has_tag(name: bytes, board: RLoginBoard) -> bool:
    return _text(name).upper().startswith(f"[{board.tag}]")


def _alias(name: bytes, board: RLoginBoard) -> str:
    if _has_tag(name, board):
        return _text(name).partition("]")[2].strip()
    return _text(name)


def _text(field: bytes) -> str:
    try:
        return plain_text(field.decode())
    except UnicodeDecodeError:
        return plain_text(field.decode("cp437"))


class WindowSizeStripper:
    """Removes the messages that tell of a resize, however they are split. Byte FF is no key, so it can wait."""

    def __init__(self, on_size: Callable[[int, int], None]) -> None:
        self._on_size = on_size
        self._unfinished = b""

    def feed(self, data: bytes) -> bytes:
        *before, rest = _WINDOW_SIZE.split(self._unfinished + data)  # text and sizes by turns
        for size in before[1::2]:
            rows, columns = struct.unpack_from(">HH", size)
            self._on_size(columns, rows)
        cut = len(rest)
        if unfinished := _START_OF_WINDOW_SIZE.search(rest):
            cut = unfinished.start()
        self._unfinished = rest[cut:]
        return b"".join(before[::2]) + rest[:cut]


class RLoginProtocol(LineProtocol):
    def __init__(self, switchboard: Switchboard) -> None:
        self._switchboard = switchboard
        self._greeting: bytes | None = b""  # None once it is over

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        limits = self._switchboard.limits
        self.connection = Connection(cast(asyncio.Transport, transport), limits, ip=self.forwarded)
        self._socket = transport.get_extra_info("socket")
        self._resizes = WindowSizeStripper(self.connection.resize)
        self._boards = [
            board
            for board in limits.boards
            if any(self.connection.ip in ipaddress.ip_network(network) for network in board.addresses)
        ]
        if self._boards:
            self._switchboard.admit(self.connection, from_board=True)
        else:
            self._turn_away("This casino does not know your board.")

    def data_received(self, data: bytes) -> None:
        if not self.connection.within_budget(len(data)):
            return
        if self._greeting is None:
            self.connection.receive(self._resizes.feed(data))
            return
        self._greeting += data
        try:
            if greeting := parse_greeting(self._greeting, self._switchboard.limits.negotiation_bytes):
                self._answer(greeting, identify(greeting, self._boards))
        except Refusal as refusal:
            self._turn_away(str(refusal))

    def connection_lost(self, exc: Exception | None) -> None:
        self.connection.lost()

    def _answer(self, greeting: Greeting, caller: Caller) -> None:
        if caller.is_shared_guest and not self._switchboard.limits.guests:
            raise Refusal("Guests cannot play here.")
        self._greeting = None
        self.connection.terminal = greeting.terminal
        self.connection.speed = greeting.speed
        self.connection.send(b"\0")
        if greeting.terminal != "dumb" and not self.forwarded:  # a proxy does not pass urgent data on
            self._ask_for_window_sizes()
        self.connection.receive(self._resizes.feed(greeting.rest))
        self._switchboard.start_call(self.connection, "rlogin", caller)

    def _ask_for_window_sizes(self) -> None:
        """A client tells of its window only after this urgent byte. One that knows nothing of it never reads it."""
        with suppress(OSError), self._socket.dup() as wire:  # a transport cannot send urgent data
            wire.send(_ASK_FOR_WINDOW_SIZES, socket.MSG_OOB)

    def _turn_away(self, reason: str) -> None:
        log.info("refused RLogin from %s: %s", self.connection.ip, reason)
        self.connection.send(b"\x01" + reason.encode() + b"\r\n")  # 1 is rlogind's mark for an error
        self.connection.close()
