"""A real server of either version, with accounts ready and a crowd to call it."""

import hashlib
import resource
import sys
from ipaddress import IPv4Address
from itertools import count

from bench.crowd import Crowd
from bench.measure import resident_bytes
from bench.players import Player, dial
from tests.harness.board import ROOT, child_of

PASSWORD = "sesame"
# For callers whose signing in is not what is measured. A real hash would take minutes to seat them.
CHEAP_HASH = f"scrypt$2$1$1$00${hashlib.scrypt(PASSWORD.encode(), salt=bytes(1), n=2, r=1, p=1, dklen=32).hex()}"
_FIRST_ADDRESS, _CALLERS_AT_AN_ADDRESS = IPv4Address("127.1.0.1"), 8
_IMPORTS = "from door.players.signin import accounts; from door.store.database import Database"
_OLD_IMPORTS = "from door.players import accounts; from door.store.database import Database"
_SIGN_UP = """
import pathlib, sys
from door.home.folder import Home
from door.home.settings import load_settings
folder, hashed, *names = sys.argv[1:]
home = Home(pathlib.Path(folder))
database = Database(home, load_settings(home), create=True)
with database.writing() as tx:
    for name in names:
        accounts.sign_up(tx, name, hashed)
database.close()
"""


def sign_up(board, names, hashed=CHEAP_HASH):
    """By the board's own version, since each has its own format."""
    program = (_IMPORTS if board.cwd == ROOT else _OLD_IMPORTS) + _SIGN_UP
    assert board.spawn([sys.executable, "-c", program, board.home, hashed, *names]).wait() == 0


def allow_many_files():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


class House:
    def __init__(self, board, accounts, *flags, room_for=0, **settings):
        """Its limits are the stock ones, but that it takes these accounts and has `room_for` more callers."""
        allow_many_files()
        board.configure(idle_minutes=0, server={"max_callers": accounts + room_for}, **settings)
        self._names = [f"Caller {number}" for number in range(accounts)]
        sign_up(board, self._names)
        self.board, self._server = board, board.serve(*flags)
        self.ports = self._server.ports
        self.processes = {"screens": self._server.pid, "database": child_of(self._server)}
        self.crowd, self._calls = Crowd(self.processes), count()

    def next_name(self):
        return self._names.pop()

    def dial(self, protocol):
        return dial(self.ports[protocol], str(_FIRST_ADDRESS + next(self._calls) // _CALLERS_AT_AN_ADDRESS))

    def telnet_player(self, name, kind=Player, lobby_keys="p"):
        return kind(self.dial("telnet"), f"{name}\r{PASSWORD}\r{lobby_keys}".encode())

    def solo_players(self, wanted):
        """The first `wanted` of the crowd, calling in any that are not there yet."""
        players, present = self.crowd.players, len(self.crowd.players)
        if wanted > present:
            self.crowd.seat(self.telnet_player(self.next_name()) for _ in range(wanted - present))
            self.crowd.warm_up(players[present:])
        return players[:wanted]

    def cpu_ms_for_a_key(self, spell):
        return 1000 * sum(spell.cpu[name] for name in self.processes) / spell.keys

    def resident_bytes(self):
        return sum(map(resident_bytes, self.processes.values()))

    def close(self):
        self._server.kill()
        self.crowd.close()
