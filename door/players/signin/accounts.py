"""The server's own accounts. Hashing is slow on purpose, so it is done outside any transaction."""

import hashlib
import hmac
import os
import unicodedata

from door.call import SERVER_REALM, Caller
from door.home.log import log
from door.players.signin import identity, tokens
from door.store.faults import DamagedRecord, decoding
from door.store.transaction import Transaction

MIN_PASSWORD, MAX_PASSWORD = 4, 64
_COST = 2**14
_BLOCK_SIZE = 8
_PARALLELISM = 1


def hash_password(password: str) -> str:
    salt = os.urandom(16)
    digest = _scrypt(password, salt, _COST, _BLOCK_SIZE, _PARALLELISM)
    return f"scrypt${_COST}${_BLOCK_SIZE}${_PARALLELISM}${salt.hex()}${digest.hex()}"


def password_matches(password: str, stored: str) -> bool:
    """Nothing matches a damaged hash, until the sysop sets a new password."""
    try:
        with decoding("a password"):
            salt, costs, digest = parse_hash(stored)
            return hmac.compare_digest(_scrypt(password, salt, *costs), digest)
    except DamagedRecord:
        log.error("an account's password is damaged; `bjack check` says whose")
        return False


def parse_hash(stored: str) -> tuple[bytes, tuple[int, int, int], bytes]:
    """The salt, the costs and the digest."""
    method, cost, block_size, parallelism, salt, digest = stored.split("$")
    if method != "scrypt" or len(digest) != 64:
        raise ValueError("not one of our hashes")
    return bytes.fromhex(salt), (int(cost), int(block_size), int(parallelism)), bytes.fromhex(digest)


def player_for(tx: Transaction, name: str) -> int | None:
    """Whom this name signs in as. A renamed or merged account keeps its old name too."""
    login = identity.recognise(tx, Caller(name, SERVER_REALM))
    return login.player if login else None


def stored_password(tx: Transaction, name: str) -> str | None:
    """The hash, or None if there is no such account."""
    stored: str | None = tx.value("SELECT password FROM players WHERE id = ?", player_for(tx, name))
    return stored


def has_password(tx: Transaction, player: int) -> bool:
    return bool(tx.value("SELECT password IS NOT NULL FROM players WHERE id = ?", player))


def sign_up(tx: Transaction, name: str, hashed: str) -> bool:
    """False if someone else took the name first."""
    if player_for(tx, name):
        return False
    identity.enrol(tx, Caller(name, SERVER_REALM), hashed)
    return True


def set_password(tx: Transaction, player: int, hashed: str, own_call: int | None = None) -> None:
    """Signs out every call and browser that came in by the old one, but for the call that is changing it."""
    tx.run("UPDATE players SET password = ? WHERE id = ?", hashed, player)
    tx.run(
        "UPDATE calls SET is_signed_out = 1 WHERE player_id = ? AND id IS NOT ? AND via IN ('telnet', 'ssh', 'web')",
        player,
        own_call,
    )
    tokens.revoke_all(tx, player)


def _scrypt(password: str, salt: bytes, cost: int, block_size: int, parallelism: int) -> bytes:
    secret = unicodedata.normalize("NFC", password).encode(errors="replace")
    return hashlib.scrypt(secret, salt=salt, n=cost, r=block_size, p=parallelism, maxmem=2**28, dklen=32)
