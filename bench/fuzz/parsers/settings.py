"""bjack.yaml. The first byte chooses PyYAML's parser, and whether the rest is the whole file or one key's value.

A secret is put wherever the fuzzer writes `secret: S`, and no message may then quote it.
"""

import ipaddress
import re
from functools import lru_cache
from unittest.mock import patch

import yaml

from bench.fuzz.files import as_saved, write
from bench.fuzz.parsers.rules import YAML, YAML_WORDS, check_playable
from bench.fuzz.properties import SECRET, check_message, may_refuse
from door.home import settings
from door.home.warnings import settings_warnings

PARSER = [*YAML, "home.values", "home.settings", "home.freetext", "home.boards", "home.warnings"]
INPUTS, SEARCHED, LONGEST = 25_000, 2048, 1024 * 1024
_KEYS = (*settings.Settings._fields, *settings.ServerSettings._fields, *settings.KnockoutSettings._fields)
_KEYS += ("name", "look", "name_field")
WORDS = [
    *YAML_WORDS, *YAML_WORDS, *(f"{key}: ".encode() for key in _KEYS),
    b"secret: S", b"secret: 'S'", b"~", b"$HOME/", b"${X}", b"C:\\", b"/0", b"::ffff:", b"%eth0", b"guest", b"reno",
    b"~secret: S", b" # 1", b"%A1%",
]  # fmt: skip

_WHOLE, _FOLDER, _NAME = b"%s", b"bulletin_folder: %s\n", b"tables: [{name: One}, {name: %s}]\n"
_SECRET = b"server:\n boards:\n - tag: A\n   address: ::/0\n   name_field: first\n   secret: %s\n"
_BOARD, _PROXIES = (
    b"server: {boards: [{tag: A, address: '::1', name_field: first}, {%s}]}",
    b"server:\n trusted_proxies: %s\n",
)
_KNOCKOUT = b"knockout: {%s}\n"
_FRAMES = (_WHOLE, _WHOLE, _WHOLE, _FOLDER, _NAME, _SECRET, _BOARD, _PROXIES, _KNOCKOUT)
_WITHOUT_LIBYAML = 0x80
_START_OF_SECRET = re.compile(rb"""(secret"?: [-'"&*!#|>~\\ a-z]{0,8})S""")

settings.load_profile = lru_cache(settings.load_profile)  # this folder has only the stock profiles


def seeds() -> list[bytes]:
    files = (
        *as_saved("profile: reno\nidle_minutes: 2.5\nbulletin_folder: ~/café # a remark\n"),
        b"tables:\n  - &a {name: One, min_bet: 20, look: reno}\n  - <<: *a\n    name: Two\n",
        b"starting_chips: 500\ntop_up_to: 100\nseason: never\ntables:\n",
        b"server:\n  boards:\n  - tag: ONE\n    address: 192.0.2.0/24\n    secret: S\n    name_field: first\n",
        b"server:\n  host: 0.0.0.0\n  web_key: key.pem\n  web_origins: https://a.example\n",
        b'{"server": {"boards": [{"tag": "A", "address": "192.0.2.7", "name_field": "first", "secret": "S"}]}}',
    )
    values = {
        _WHOLE: files,
        _FOLDER: (b"~/text", b'"a"', b"!x a", b"a #1"),
        _NAME: (b"Two", b'"Two"', b"&a Two"),
        _SECRET: (b"S", b"S #1", b"'S'", b'"S"', b"|\n    S"),
        _BOARD: (b"tag: B, name_field: first, secret: S, address: ['::/0']",),
        _PROXIES: (b"10.0.0.0/8", b"0.0.0.0/0", b"['::ffff:192.0.2.7']"),
        _KNOCKOUT: (b"seats: 4, hands: 9, cuts: [3, 6]",),
    }
    return [bytes([_FRAMES.index(frame)]) + value for frame in values for value in values[frame]]


def check(data: bytes) -> None:
    choice = data[0] if data else 0
    text = _FRAMES[(choice & ~_WITHOUT_LIBYAML) % len(_FRAMES)] % data[1:]
    home, _ = write("bjack.yaml", _START_OF_SECRET.sub(rb"\1" + SECRET.encode(), text))
    # PyYAML's own parser is slow, so only short files go to it.
    loader = yaml.BaseLoader if choice & _WITHOUT_LIBYAML and len(text) < 10_000 else yaml.CBaseLoader
    with may_refuse(holds_secret=True), patch.object(yaml, "CBaseLoader", loader):
        loaded = settings.load_settings(home)
        for warning in settings_warnings(loaded):
            check_message(warning, holds_secret=True)
        server = loaded.server
        for table in loaded.tables:
            assert table.name.isprintable() and table.name.strip(), f"a table is called {table.name}"
        if loaded.tables:
            check_playable(loaded.tables[0].rules, len(data))
        for network in (*server.trusted_proxies, *(address for board in server.boards for address in board.addresses)):
            ipaddress.ip_network(network)
        for path in (loaded.bulletin_folder, server.web_certificate, server.web_key):
            assert b"\0" not in path.encode()
        assert loaded.top_up_to <= loaded.starting_chips and 0 <= loaded.idle_minutes < 10_000
