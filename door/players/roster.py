"""The sysop's view of players, and the changes that touch no table."""

from typing import Any

from door.call import BBS_REALM, GUEST_REALM, MAX_NAME, name_key, plain_text, realm_mark
from door.errors import Refusal
from door.players import identity, ledger
from door.players.names import name_of
from door.store.transaction import Transaction

_SHOWN = (
    "id, CAST(name AS TEXT) AS name, realm, chips + 0 AS chips, staked AS in_play, season_rounds, rounds + 0 AS rounds,"
    " wins, blackjacks, net, best_win, best_streak, peak, banned, joined, last_call"
)


def look_up(tx: Transaction, spelling: str) -> int:
    """The player called `Name` or `Name (mark)`. A bare name must be the only one, or end in `(bbs)`."""
    name, _, mark = spelling.removesuffix(")").rpartition(" (")
    by_key = "SELECT id, realm FROM players WHERE key = ? OR name = ?"  # a very long alias is shown cut short
    found = [row for row in tx.rows(by_key, name_key(name), name) if _mark(row[1]).lower() == mark.lower()]
    found = found or tx.rows(by_key, name_key(spelling), spelling)
    if not found:
        raise Refusal(f"there is no player called {spelling!r}; `bjack player list` shows them all")
    if len(found) > 1:
        choices = " or ".join(f'"{plain_text(spelling)} ({_mark(row[1])})"' for row in found)
        raise Refusal(f"more than one player has that name; use {choices}")
    return int(found[0][0])


def details(tx: Transaction, player: int | None = None) -> list[dict[str, Any]]:
    """One player's, or with None, everyone's but the guests'."""
    condition, value = ("id = ?", player) if player else ("realm != ?", GUEST_REALM)
    listed, found = [], tx.run(f"SELECT {_SHOWN} FROM players WHERE {condition} ORDER BY key", value)
    for row in found.fetchall():
        entry = dict(zip((column[0] for column in found.description), row, strict=True))
        entry |= {"realm": _mark(entry["realm"]), "banned": bool(entry["banned"])}
        entry["user_ids"] = tx.column("SELECT user_id FROM user_ids WHERE player_id = ?", entry.pop("id"))
        listed.append(entry)
    return listed


def grant(tx: Transaction, player: int, chips: int) -> int:
    """Give chips, or take them with a negative number. Returns the chips now in hand."""
    held: int = tx.value("SELECT chips FROM players WHERE id = ?", player)
    if held + chips < 0:
        raise Refusal(f"{name_of(tx, player)} has only {held:,} chips in hand")
    ledger.post(tx, player, chips, "grant")
    return held + chips


def rename(tx: Transaction, player: int, new_name: str) -> None:
    name, realm = plain_text(new_name), tx.value("SELECT realm FROM players WHERE id = ?", player)
    if not 1 <= len(name) <= MAX_NAME:
        raise Refusal(f"a name has 1 to {MAX_NAME} characters")
    if identity.find(tx, realm, name) not in (None, player):
        raise Refusal(f"there is already a player called {name!r}; `bjack player merge` joins two players")
    tx.run("UPDATE players SET name = ?, key = ? WHERE id = ?", name, name_key(name), player)


def _mark(realm: str) -> str:
    return realm_mark(realm) or BBS_REALM
