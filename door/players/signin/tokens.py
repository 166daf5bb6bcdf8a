"""What lets a browser come back without a password. Transactions only ever see a token's hash.

A token is 256 random bits, so a quick hash is enough: there is nothing to guess from it.
"""

import hashlib
import secrets
from typing import NamedTuple

from door.call import GUEST_REALM
from door.players import ledger
from door.players.signin import presence
from door.store.transaction import Transaction

LIFE_SECONDS = 30 * 86400  # from its last use
MOST_FOR_A_PLAYER = 10
_SAME_CALL_SECONDS = 15 * 60  # whoever is back within this time carries on the clocks of the call that was cut off


class TimeSpent(NamedTuple):
    """In seconds."""

    on: float = 0.0
    idle: float = 0.0


class TokenHolder(NamedTuple):
    player: int
    call: int | None  # the latest to use the token, unless that has ended
    spent: TimeSpent


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


def issue(tx: Transaction, hashed: bytes, player: int, call: int) -> None:
    """Past the cap, the token that has lain unused longest goes."""
    ledger.refuse_barred(tx, player)
    tx.run(
        "DELETE FROM tokens WHERE hash IN (SELECT hash FROM tokens WHERE player_id = ?"
        " ORDER BY call_id IS NULL, used_at DESC LIMIT -1 OFFSET ?)",
        player,
        MOST_FOR_A_PLAYER - 1,
    )
    tx.run(
        "INSERT INTO tokens (hash, player_id, call_id, used_at, expires_at) VALUES (?,?,?,?,?)",
        hashed,
        player,
        call,
        tx.now,
        tx.now + LIFE_SECONDS,
    )


def holder(tx: Transaction, hashed: bytes) -> TokenHolder | None:
    """None unless the token is good now. One whose expiry is damaged is not."""
    row = tx.row(
        "SELECT player_id, call_id, CAST(used_at AS REAL), CAST(seconds_on AS REAL), CAST(seconds_idle AS REAL)"
        " FROM tokens JOIN players ON players.id = player_id"
        " WHERE hash = ? AND expires_at > ? AND expires_at < 1e11 AND NOT banned AND (realm != ? OR ?)",
        hashed,
        tx.now,
        GUEST_REALM,
        tx.settings.server.guests,
    )
    if row is None:
        return None
    player, call, used_at, *spent = row
    if tx.now - used_at < _SAME_CALL_SECONDS:
        return TokenHolder(player, call, TimeSpent(*spent))
    return TokenHolder(player, call, TimeSpent())


def call_with(tx: Transaction, hashed: bytes, player: int) -> int | None:
    """A read. The call that has the token, or 0 between calls, or None if it is gone. Raises Barred."""
    ledger.refuse_barred(tx, player)
    call: int | None = tx.value("SELECT coalesce(call_id, 0) FROM tokens WHERE hash = ?", hashed)
    return call


def calls_without(tx: Transaction, player: int) -> tuple[int, ...]:
    """The player's calls by telnet and SSH. Having no token to check, they must be told of a new password."""
    rows = tx.rows("SELECT id FROM calls WHERE player_id = ? AND via IN ('telnet', 'ssh')", player)
    return tuple(call for (call,) in rows)


def take_up(tx: Transaction, hashed: bytes, call: int) -> None:
    tx.run(
        "UPDATE tokens SET call_id = ?, used_at = ?, expires_at = ? WHERE hash = ?",
        call,
        tx.now,
        tx.now + LIFE_SECONDS,
        hashed,
    )


def put_down(tx: Transaction, call: int, spent: TimeSpent | None) -> None:
    """At the end of a call. `spent` is None unless it was cut off, and so may be carried on."""
    tx.run(
        "UPDATE tokens SET used_at = ?, expires_at = ?, seconds_on = ?, seconds_idle = ? WHERE call_id = ?",
        tx.now,
        tx.now + LIFE_SECONDS,
        *(spent or TimeSpent()),
        call,
    )
    if spent is not None:
        presence.hold_calls(tx, "id = ?", call)


def revoke(tx: Transaction, hashed: bytes) -> None:
    _revoke(tx, "hash = ?", hashed)


def revoke_all(tx: Transaction, player: int) -> None:
    _revoke(tx, "player_id = ?", player)


def _revoke(tx: Transaction, which: str, value: object) -> None:
    """A call that was held for one of them can no longer be taken up, so it ends too."""
    tx.run(
        f"DELETE FROM calls WHERE held_until IS NOT NULL AND id IN (SELECT call_id FROM tokens WHERE {which})", value
    )
    tx.run(f"DELETE FROM tokens WHERE {which}", value)
