"""A member's side of a direct sync. The database is closed while the hub is awaited."""

from contextlib import closing
from http import HTTPStatus

from door.errors import Refusal, printable
from door.games.league import exchange
from door.games.league.link import client, pacing
from door.games.league.link.credentials import credentials_for
from door.games.league.link.following import follow_keys
from door.games.league.link.receiving import receive
from door.games.league.state import Packet
from door.games.league.wire.keys import LeagueKeys
from door.games.league.wire.packets import MAX_PACKET, seal, unseal
from door.games.upkeep.opening import open_database
from door.home.folder import Home
from door.home.log import log
from door.home.settings import Settings

_MOST_OF_HUBS_WORDS = 200
_NOT_A_HUB = (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.NOT_IMPLEMENTED)
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


class LinkFault(Refusal):
    """The exchange failed, and the league's status now says why."""

    is_new = True


class RemovedFromLeague(Refusal):
    def __init__(self, keys: LeagueKeys) -> None:
        super().__init__(
            f"the hub, {keys.hub}, has removed this board from {keys.name}, so callers see no league and nothing is"
            " sent. Ask its sysop for a new invitation, for `bjack league join`, or run `bjack league leave`"
        )


def sync(home: Home, settings: Settings) -> bool:
    """Says whether the hub had news."""
    has_news = False
    for _ in range(2):
        keys, ours = _our_packet(home, settings)
        try:
            theirs = _send(ours, keys)
            has_news |= _take(home, settings, keys, theirs)
        except LinkFault as fault:
            _note(home, settings, keys, fault)
            raise
        if theirs.is_removal:
            raise RemovedFromLeague(keys)
        if _was_believed(ours, theirs):
            break
    pacing.note_try(home, failures=0)
    return has_news


def _was_believed(ours: Packet, theirs: Packet) -> bool:
    """A restored board must first learn the serial that the hub holds, and a new one must learn its terms."""
    return theirs.heard <= ours.own.serial and theirs.terms == ours.own.terms


def _our_packet(home: Home, settings: Settings) -> tuple[LeagueKeys, Packet]:
    with closing(open_database(home, settings)) as database, database.writing() as tx:
        keys = follow_keys(tx)
        if keys is None or keys.is_hub or not keys.address:
            raise Refusal("this board is not a member with its hub's address")
        return keys, exchange.packet_for(tx, keys.hub)


def _send(packet: Packet, keys: LeagueKeys) -> Packet:
    body = seal(packet, keys, keys.hub)
    hub = f"the hub at {keys.address}"
    try:
        answer = client.post(f"{keys.address}/league", credentials_for(body, keys), body, MAX_PACKET)
    except Refusal as refusal:
        raise LinkFault(f"cannot reach {hub}: {refusal}") from None
    has_notice = answer.status == HTTPStatus.GONE and answer.body  # which is believed only if it is sealed
    if answer.status != HTTPStatus.OK and not has_notice:
        raise LinkFault(f"{hub} {_trouble(answer)}")
    try:
        return unseal(answer.body, keys)
    except Refusal as refusal:
        raise LinkFault(f"the answer from {hub} was refused: {refusal}") from None


def _trouble(answer: client.WebAnswer) -> str:
    if answer.status == HTTPStatus.UNPROCESSABLE_ENTITY:
        return f"refused this board's packet: {printable(answer.body[:_MOST_OF_HUBS_WORDS].decode(errors='replace'))}"
    if answer.status in _NOT_A_HUB:
        return "does not know this board, or is no hub; check the address and the invitation with its sysop"
    if answer.status in _BUSY:
        return "is too busy, or cannot use its database; try again later"
    if HTTPStatus.MULTIPLE_CHOICES <= answer.status < HTTPStatus.BAD_REQUEST:
        return "answered with a redirect, which is never followed; ask its sysop for the exact address"
    return f"answered with HTTP status {answer.status}; if it is behind a proxy, its server may be down"


def _take(home: Home, settings: Settings, keys: LeagueKeys, packet: Packet) -> bool:
    with closing(open_database(home, settings)) as database, database.writing() as tx:
        try:
            return receive(tx, packet, keys, is_direct=True)
        except Refusal as refusal:
            raise LinkFault(f"the hub's packet was refused: {refusal}") from None


def _note(home: Home, settings: Settings, keys: LeagueKeys, fault: LinkFault) -> None:
    with closing(open_database(home, settings)) as database, database.writing() as tx:
        fault.is_new = exchange.note_fault(tx, keys.hub, str(fault))
    if fault.is_new:
        log.warning("league: %s", fault)
