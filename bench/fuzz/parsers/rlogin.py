"""An RLogin greeting, and the keys and resizes after it. The first byte chooses the sysop's boards."""

from collections.abc import Iterable

from bench.fuzz.properties import SECRET, check_message, check_name
from bench.fuzz.wire import LIMITS, Wire, pieces, running_clock, switchboard
from door.call import Caller, board_realm
from door.home.boards import RLoginBoard
from door.home.settings import ServerSettings
from door.line.server.connection import Connection
from door.line.server.rlogin import RLoginProtocol

PARSER = ["line.server.rlogin"]
INPUTS, SEARCHED, LONGEST = 150_000, 300, 4096
WORDS = [SECRET.encode(), b"\0", b"[ONE]", b"[TWO]", b"ansi/9600", b"dumb", b"/38400", b"\xff\xffss", b"\xcc\x81"]

_HERE = ("127.0.0.1/32",)
_GUARDED, _OPEN = RLoginBoard("ONE", _HERE, "second", SECRET), RLoginBoard("TWO", _HERE, "second")
_BOARDS = [(_GUARDED,), (_OPEN,), (_GUARDED, _OPEN), (_OPEN._replace(name_field="first"), _GUARDED), ()]
_LIMITS = [LIMITS._replace(boards=boards) for boards in _BOARDS]


def seeds() -> list[bytes]:
    greeting = b"\0%s\0[ONE]Night Owl\0ansi/2400\0h\xff\xffss\0\x18\0\x50\0\0\0\0s" % SECRET.encode()
    return [b"\0" + greeting, b"\2" + greeting, b"\1\0\0Owl\0xterm\0"]


def check(data: bytes) -> None:
    limits, data = _LIMITS[data[0] % len(_LIMITS) if data else 0], data[1:] or b"\0"
    sent, heard = _called(limits, [data])
    assert (sent, heard) == _called(limits, pieces(data)), "the result depends on how the bytes were cut"
    if sent.startswith(b"\1"):
        assert not heard["callers"], "a refused call was put through"
        check_message(sent[1:-2].decode(), holds_secret=True)
    for caller, terminal in heard["callers"]:
        check_name(caller.name)
        check_name(terminal)
        assert caller.name
        assert caller.realm != board_realm("ONE") or SECRET.encode() in data.split(b"\0")[1:3], "no secret was needed"


def _called(limits: ServerSettings, reads: Iterable[bytes]) -> tuple[bytes, dict[str, list]]:
    wire, callers, typed, sizes = Wire(), [], bytearray(), []

    def start_call(connection: Connection, via: str, caller: Caller) -> None:
        callers.append((caller, connection.terminal))
        connection.listen(typed.extend, lambda _: None, lambda _: None)

    with running_clock():
        protocol = RLoginProtocol(switchboard(limits, start_call))
        protocol.connection_made(wire)
        protocol.connection.watch_window(lambda *size: sizes.append(size))
        for read in reads:
            protocol.data_received(read)
        protocol.connection_lost(None)
    return wire.sent, {"callers": callers, "typed": list(typed), "sizes": sizes}
