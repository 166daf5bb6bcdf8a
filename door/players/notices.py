"""Things that the sysop should know of. `bjack check` and `bjack player notices` show them.

One that advises a command keeps the players' ids and not their names. So it follows a rename, and goes with a merge or
a deletion, and never comes to name a stranger.
"""

import shlex
from typing import NamedTuple

from door.home.log import log
from door.players.names import name_of
from door.store.transaction import Transaction

KEPT = 500


class Notice(NamedTuple):
    at: float
    text: str


def notify(tx: Transaction, text: str, player: int | None = None, into: int | None = None) -> None:
    """With a `player`, it advises deleting that player, or merging them `into` another."""
    tx.run("INSERT INTO notices (at, text, player_id, into_id) VALUES (?,?,?,?)", tx.now, text, player, into)
    tx.run("DELETE FROM notices WHERE id <= (SELECT max(id) FROM notices) - ?", KEPT)
    log.warning("%s", _with_advice(tx, text, player, into))


def notify_once(tx: Transaction, text: str) -> None:
    if not tx.value("SELECT 1 FROM notices WHERE text = ?", text):
        notify(tx, text)


def withdraw(tx: Transaction, text: str) -> None:
    tx.run("DELETE FROM notices WHERE text = ?", text)


def waiting(tx: Transaction) -> list[Notice]:
    rows = tx.rows("SELECT CAST(at AS REAL), CAST(text AS TEXT), player_id, into_id FROM notices ORDER BY id")
    return [Notice(at, _with_advice(tx, *parts)) for at, *parts in rows]


def clear(tx: Transaction) -> None:
    tx.run("DELETE FROM notices")


def _with_advice(tx: Transaction, text: str, player: int | None, into: int | None) -> str:
    if player is None:
        return text
    if into is None:
        return f"{text} If that is somebody else's new account, run: bjack player delete {_quoted(tx, player)}"
    if tx.value("SELECT 1 FROM players WHERE id IN (?,?) AND banned", player, into):
        text += " One of them is banned, and a merge would ban both."
    return f"{text} If they are one person, run: bjack player merge {_quoted(tx, player)} {_quoted(tx, into)}"


def _quoted(tx: Transaction, player: int) -> str:
    """Safe to paste into a shell. Double quotes suit Windows too, wherever they are enough."""
    name = str(name_of(tx, player))
    if set(name) & set('"$`\\!%'):
        return shlex.quote(name)
    return f'"{name}"'
