"""The start and end of a call."""

from typing import NamedTuple

from door.call import SERVER_REALM, Caller, Origin
from door.games.duels import upkeep as duels
from door.games.upkeep import routine
from door.players import ledger
from door.players.career import streaks
from door.players.names import Name, name_of
from door.players.options import Options, options_of
from door.players.signin import identity
from door.store.snapshots import recent_rounds
from door.store.transaction import Transaction

LOBBY = "lobby"
A_DOOR = Origin()
_SIGNED_OUT = "You have been signed out, because your password was changed."


class Arrival(NamedTuple):
    player: int
    call: int
    name: Name
    options: Options
    is_new: bool
    topped_up: int
    sign_in_name: str = ""  # only for a caller who came in by a password
    days_away: int = 0  # since the call before


def arrive(tx: Transaction, caller: Caller, process: str, origin: Origin = A_DOOR) -> Arrival:
    routine.catch_up(tx)
    player = identity.admit(tx, caller)
    # An SSH client may wait between giving its password and asking to play.
    if caller.password_hash and caller.password_hash != tx.value("SELECT password FROM players WHERE id = ?", player):
        raise ledger.Barred(_SIGNED_OUT)
    sign_in_name = caller.name if caller.realm == SERVER_REALM else ""
    return begin(tx, player, sign_in_name, process, origin)


def begin(tx: Transaction, player: int, sign_in_name: str, process: str, origin: Origin) -> Arrival:
    """For a player who is known, and may come in."""
    topped_up = ledger.top_up(tx, player)
    is_new = tx.value("SELECT last_call = joined FROM players WHERE id = ?", player)
    days_away = tx.value("SELECT CAST((? - last_call) / 86400 AS INTEGER) FROM players WHERE id = ?", tx.now, player)
    tx.run("UPDATE players SET last_call = max(?, joined + 1) WHERE id = ?", tx.now, player)
    streaks.note_call(tx, player)
    if not is_new:
        duels.invite(tx, player)
    call = tx.insert(
        "INSERT INTO calls (player_id, process, began, room, via, node, address) VALUES (?,?,?,?,?,?,?)",
        player,
        process,
        tx.now,
        LOBBY,
        *origin,
    )
    name = name_of(tx, player)
    options = options_of(tx, player)
    return Arrival(player, call, name, options, bool(is_new), topped_up, sign_in_name, days_away or 0)


def confirm(tx: Transaction, player: int, call: int) -> Name:
    """The player's name as it is now. Raises Barred if the call may not go on."""
    ledger.refuse_barred(tx, player)
    if tx.value("SELECT is_signed_out FROM calls WHERE id = ?", call):
        raise ledger.Barred(_SIGNED_OUT)
    return name_of(tx, player)


def note_room(tx: Transaction, call: int, room: str) -> None:
    tx.run("UPDATE calls SET room = ? WHERE id = ?", room, call)


def leave(tx: Transaction, *calls: int) -> None:
    for call in calls:
        for table in tx.column(
            "SELECT tables.id FROM calls JOIN tables ON owner_id = player_id WHERE calls.id = ?", call
        ):
            recent_rounds.pop(table, None)
        tx.run("DELETE FROM calls WHERE id = ? AND held_until IS NULL", call)
    routine.advance_tables(tx)
    routine.forget_guests(tx)
