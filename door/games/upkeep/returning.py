"""A browser's return: a new call takes the place of the one that had its token."""

from door.call import SERVER_REALM, Origin
from door.games.knockout import actions as knockout
from door.games.shared import actions as shared
from door.games.upkeep import calls, routine
from door.games.upkeep.calls import Arrival
from door.players.signin import tokens
from door.store.transaction import Transaction

_A_BROWSER = Origin("web")


def come_back(tx: Transaction, hashed: bytes, process: str, origin: Origin = _A_BROWSER) -> Arrival | None:
    """None if the token is no good. Seats pass straight from call to call, so no table sees the player gone."""
    routine.catch_up(tx)
    if (holder := tokens.holder(tx, hashed)) is None:
        return None
    name = tx.value(
        "SELECT CAST(key AS TEXT) FROM logins WHERE player_id = ? AND realm = ?", holder.player, SERVER_REALM
    )
    arrival = calls.begin(tx, holder.player, name or "", process, origin)
    for seats in ("seats", "knockout_seats"):
        tx.run(
            f"UPDATE {seats} SET call_id = ? WHERE player_id = ? AND call_id = ?",
            arrival.call,
            holder.player,
            holder.call,
        )
    tx.run("DELETE FROM calls WHERE id = ?", holder.call)
    tokens.take_up(tx, hashed, arrival.call)
    return arrival


def leave_seats(tx: Transaction, player: int, call: int, *, but_table: int | None, but_knockout: bool) -> None:
    """Get up from the seats that came with a return, as the player would have on the way to another room."""
    for table in tx.column("SELECT table_id FROM seats WHERE call_id = ? AND table_id IS NOT ?", call, but_table):
        shared.leave(tx, shared.Visitor(table, player, call))
    if not but_knockout and tx.value("SELECT 1 FROM knockout_seats WHERE call_id = ?", call):
        knockout.step_away(tx, knockout.KnockoutCall(player, call))
