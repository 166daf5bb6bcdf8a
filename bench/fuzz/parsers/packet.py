"""A league's packet: as a stranger's bytes, and as a body that a linked board has sealed, which is then used."""

import bz2
from contextlib import suppress
from datetime import date

from bench.fuzz.files import home_for
from bench.fuzz.properties import check_name, may_refuse
from door.errors import Refusal
from door.games.league import exchange, records, views
from door.games.league.wire.packets import MAX_UNPACKED, seal, seal_body, unseal
from door.store.transaction import Transaction
from tests.games.league import format1
from tests.games.league.boards import HUB, Boards

PARSER = ["games.league.wire.packets", "games.league.checks"]
INPUTS, SEARCHED, LONGEST = 20_000, 2048, MAX_UNPACKED // 16  # packing a longer one would take most of the time
WORDS = [
    b"[", b"[],", b'{"a":', b"null", b"true", b"-1", b"0", b"1e999", b"9007199254740992", b"739685", b'"HUB"', b'"OWL"',
    b'""', b"\\ud800", b"\\u001b", b"\\u00a0", b"\\u0378", b'[1,"a","",1],', b"BJACK-LEAGUE 1 ", b"\x1a",
]  # fmt: skip

_LINKS = (("OWL", HUB), (HUB, "OWL"))


class _Undo(Exception):
    """Rolls a transaction back, so that each input finds the same league."""


def _league() -> Boards:
    folder = home_for("league").path
    folder.mkdir()
    boards = Boards(folder, moment="2026-02-20 12:00")
    for moment in ("2026-03-02 12:00", "2026-03-10 12:00"):  # so that there is a title, as well as a ladder
        for tag in boards:
            boards.earn(tag, f"Ace of {tag}", 10, 5)
        boards.sync_all()
        boards.pass_days_until(moment)
    boards.sync_all()
    return boards


_BOARDS = _league()


def seeds() -> list[bytes]:
    sealed = [_BOARDS.write(sender, addressee) for sender, addressee in _LINKS]
    packets = [_BOARDS[sender].do(exchange.packet_for, addressee) for sender, addressee in _LINKS]
    owls, hubs = packets
    full = format1.PACKET.own  # it has a story and a duel
    to_hub = full.duels._replace(dispatches=tuple(one._replace(to=HUB) for one in full.duels.dispatches), receipts=())
    packets.append(owls._replace(own=owls.own._replace(stories=full.stories, duels=to_hub)))
    packets.append(hubs._replace(own=hubs.own._replace(stories=full.stories, duels=full.duels)))
    return sealed + [records.encode(packet) for packet in packets]


def check(data: bytes) -> None:
    with may_refuse():
        unseal(data, _BOARDS.keys_of(HUB))
    body = bz2.compress(data, 1)
    for sender, addressee in _LINKS:
        with suppress(_Undo), may_refuse():
            packet = unseal(seal_body(body, _BOARDS.keys_of(sender), addressee), _BOARDS.keys_of(addressee))
            with _BOARDS[addressee].database.writing() as tx:
                exchange.take(tx, packet)
                _use(tx, addressee)
                raise _Undo


def _use(tx: Transaction, tag: str) -> None:
    """Whatever a board has taken, it can show, and can still write to every board that it is linked to."""
    keys = _BOARDS.keys_of(tag)
    rows = [*views.ladder(tx, 100).top, *(champion.winner for champion in views.champions(tx))]
    stories = views.stories(tx, date.min)
    views.open_result(tx)
    for text in (*(str(one.name) for one in (*rows, *stories)), *(story.text for story in stories)):
        check_name(text)
    for board in views.table_of_boards(tx):
        check_name(board.name)
    for addressee in keys.secrets:
        try:
            seal(exchange.packet_for(tx, addressee), keys, addressee)
        except Refusal as refusal:
            raise AssertionError(f"it can no longer write to {addressee}") from refusal
