"""Table talk. What is said at no table goes on the wall."""

from typing import NamedTuple

from door.call import plain_text
from door.errors import Refusal
from door.players import ledger
from door.players.names import Name, name_of
from door.store.transaction import Transaction

MAX_LENGTH = 60
_BURST, _BURST_SECONDS = 3, 10
_HEARD_SECONDS = 900
_KEPT = 20  # lines for each table


class TooChatty(Refusal):
    """The line was not said. The message is for the caller."""


class Remark(NamedTuple):
    id: int
    player: int
    name: Name
    text: str
    at: float


def say(tx: Transaction, table: int | None, player: int, line: str) -> None:
    ledger.refuse_barred(tx, player)
    if not tx.settings.talk or not (text := plain_text(line)[:MAX_LENGTH]):
        return
    lately = "SELECT count(*) FROM talk WHERE player_id = ? AND at BETWEEN ? AND ?"
    if tx.value(lately, player, tx.now - _BURST_SECONDS, tx.now) >= _BURST:
        raise TooChatty("Not so fast: let the others get a word in.")
    tx.run("INSERT INTO talk (table_id, player_id, at, text) VALUES (?,?,?,?)", table, player, tx.now, text)
    tx.run(
        "DELETE FROM talk WHERE at < ?"
        " AND id IN (SELECT id FROM talk WHERE table_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        tx.now - _BURST_SECONDS,
        table,
        _KEPT,
    )
    _announce(tx, table)


def heard(tx: Transaction, table: int, player: int) -> list[Remark]:
    """Recent talk, oldest first, without that of players whom this one has muted."""
    if not tx.settings.talk:
        return []
    rows = tx.rows(
        "SELECT id, player_id, CAST(text AS TEXT), CAST(at AS REAL) FROM talk WHERE table_id = ? AND at > ?"
        " AND player_id NOT IN (SELECT muted_id FROM mutes WHERE mutes.player_id = ?) ORDER BY id DESC LIMIT ?",
        table,
        tx.now - _HEARD_SECONDS,
        player,
        _KEPT,
    )
    return [Remark(number, speaker, name_of(tx, speaker), text, at) for number, speaker, text, at in reversed(rows)]


def muted_by(tx: Transaction, player: int) -> dict[int, Name]:
    muted = tx.column("SELECT muted_id FROM mutes WHERE player_id = ?", player)
    return {other: name_of(tx, other) for other in muted}


def set_muted(tx: Transaction, table: int | None, player: int, other: int, muted: bool) -> None:
    tx.run("DELETE FROM mutes WHERE player_id = ? AND muted_id = ?", player, other)
    if muted:  # a guest may have gone since the list was shown
        tx.run("INSERT INTO mutes SELECT ?, id FROM players WHERE id = ?", player, other)
    _announce(tx, table)


def _announce(tx: Transaction, table: int | None) -> None:
    tx.run("UPDATE tables SET changes = changes + 1 WHERE id = ?", table)
