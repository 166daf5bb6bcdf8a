"""The sysop's view of the calls that are up."""

from contextlib import suppress
from typing import NamedTuple

from door.call import name_key
from door.errors import Refusal
from door.home.orders import PLAYER_CHANGED, Order
from door.players.names import Name, name_of
from door.players.signin import presence
from door.players.sysop import roster
from door.store.transaction import Transaction

_SEAT = "SELECT CAST(name AS TEXT) FROM seats JOIN tables ON tables.id = table_id WHERE call_id = calls.id"
_CALL = f"""
    SELECT chips + 0, via, node, address, room, ({_SEAT}), began,
        process, held_until IS NULL
    FROM calls JOIN players ON players.id = player_id WHERE calls.id = ?
"""


class CallInProgress(NamedTuple):
    name: str
    realm: str
    chips: int
    via: str
    node: int | None
    address: str | None
    room: str
    table: str | None
    since: float
    pid: int
    connected: bool  # False while a seat is held for a browser that was cut off


def everyone_on(tx: Transaction) -> list[tuple[str, CallInProgress]]:
    """Each with its player's name as screens show it, the earliest call first."""
    return [(str(name), call) for _, name, call in players_on(tx)]


def players_on(tx: Transaction) -> list[tuple[int, Name, CallInProgress]]:
    listed = []
    for call, player in sorted(presence.live_calls(tx).items()):
        *details, process, connected = tx.row(_CALL, call)
        fields = (*roster.name_and_realm(tx, player), *details, int(process.partition("-")[0]), bool(connected))
        listed.append((player, name_of(tx, player), CallInProgress._make(fields)))
    return listed


def hearers(tx: Transaction) -> int:
    return sum(call.connected for _, call in everyone_on(tx))


def look_up(tx: Transaction, spelling: str) -> int:
    """A player who is on, by their name exactly as `who` shows it, or else in any way that leaves no doubt."""
    on = set(presence.live_calls(tx).values())
    for player in on:
        if name_key(str(name_of(tx, player))) == name_key(spelling):
            return player
    with suppress(roster.NoSuchPlayer):
        if (player := roster.look_up(tx, spelling, preferring=on)) in on:
            return player
    raise Refusal(f"nobody called {spelling!r} is on; `bjack who` shows who is")


def calls_of(tx: Transaction, player: int) -> list[int]:
    return [call for call, whose in presence.live_calls(tx).items() if whose == player]


def order_for_calls_of(tx: Transaction, player: int) -> Order:
    """Post it once the change to the player is committed."""
    return Order(PLAYER_CHANGED, calls=tuple(calls_of(tx, player)))


def held_calls(tx: Transaction, player: int) -> list[int]:
    """No process carries these, so only the database can end them."""
    return tx.column("SELECT id FROM calls WHERE player_id = ? AND held_until IS NOT NULL", player)


def end_held_calls(tx: Transaction, player: int) -> None:
    tx.run("DELETE FROM calls WHERE player_id = ? AND held_until IS NOT NULL", player)
