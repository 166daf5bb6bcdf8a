"""The hub's side of a direct sync. It runs in a worker, so that neither the screens nor their moves wait behind it."""

from contextlib import closing
from http import HTTPStatus

from door.errors import Refusal
from door.games.league import exchange
from door.games.league.link.receiving import receive
from door.games.league.wire.keys import load_keys
from door.games.league.wire.packets import FromRemovedBoard, seal, unseal
from door.games.upkeep.opening import open_database
from door.home.folder import Home
from door.home.log import log, start_log
from door.home.settings import Settings
from door.store.database import Database
from door.store.faults import DatabaseFault


def answer_member(home: Home, settings: Settings, tag: str, body: bytes) -> tuple[HTTPStatus, bytes]:
    """`tag` has been proved to have sent `body`."""
    start_log(home, settings.log_kilobytes)
    with closing(open_database(home, settings)) as database:
        try:
            return HTTPStatus.OK, _exchange(database, tag, body)
        except FromRemovedBoard:  # only just now; its next try gets the sealed notice
            return HTTPStatus.GONE, b""
        except DatabaseFault:
            raise
        except Refusal as refusal:
            with database.writing() as tx:
                if exchange.note_fault(tx, tag, str(refusal)):
                    log.warning("league: refused a packet from %s: %s", tag, refusal)
            return HTTPStatus.UNPROCESSABLE_ENTITY, str(refusal).encode()


def _exchange(database: Database, tag: str, body: bytes) -> bytes:
    keys = load_keys(database.home)
    if keys is None:
        raise FromRemovedBoard
    theirs = unseal(body, keys)
    if theirs.own.tag != tag:
        raise Refusal("the packet is another board's")
    with database.writing() as tx:
        receive(tx, theirs, keys, is_direct=True)
        ours = exchange.packet_for(tx, tag)
    return seal(ours, keys, tag)
