"""An invitation to a league, as it was pasted, and with a right checksum over whatever it holds."""

import base64
import struct
import zlib

from bench.fuzz.properties import SECRET, check_name, may_refuse
from door.games.league.wire.invitation import read_invitation, write_invitation

PARSER = ["games.league.wire.invitation", "games.league.wire.keys"]
INPUTS, SEARCHED, LONGEST = 100_000, 512, 64 * 1024
WORDS = [b"BJLEAGUE1-", b"BJLEAGUE2-", b"\n> ", b"=\r\n", b"\n", b"\0", b"https://", b"[::1]", b":0", b"@", b"NET"]

_BODY = f"{SECRET:-<20}0123456789AB\nHUB\nOWL\nNight Owls\nhttps://bbs.example.org:8443/bjack".encode()


def seeds() -> list[bytes]:
    return [_BODY, f"Welcome!\n> {_with_checksum(_BODY)}\nBye".encode()]


def check(data: bytes) -> None:
    for text in (data.decode(errors="replace"), _with_checksum(data[:1000])):
        with may_refuse(holds_secret=True):
            keys = read_invitation(text)
            check_name(keys.name)
            check_name(keys.address)
            assert read_invitation(write_invitation(keys)).secrets == keys.secrets


def _with_checksum(body: bytes) -> str:
    body += bytes(-len(body) % 5)
    return "BJLEAGUE1-" + base64.b32encode(struct.pack(">IB", zlib.crc32(body), len(body) // 5) + body).decode()
