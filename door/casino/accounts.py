"""The server's own accounts. Hashing is slow on purpose, so it is done outside any transaction."""

import hashlib
import hmac
import os
import unicodedata

from door.call import SERVER_REALM, Caller
from door.casino import players
from door.casino.bank import Books

MIN_PASSWORD, MAX_PASSWORD = 4, 64
_COST, _BLOCK_SIZE, _PARALLELISM = 2**14, 8, 1


def hash_password(password: str) -> str:
    salt = os.urandom(16)
    digest = _scrypt(password, salt, _COST, _BLOCK_SIZE, _PARALLELISM)
    return f"scrypt${_COST}${_BLOCK_SIZE}${_PARALLELISM}${salt.hex()}${digest.hex()}"


def password_matches(password: str, stored: str) -> bool:
    _, *costs, salt, digest = stored.split("$")
    return hmac.compare_digest(_scrypt(password, bytes.fromhex(salt), *map(int, costs)), bytes.fromhex(digest))


def stored_password(books: Books, name: str) -> str | None:
    """The hash, or None if there is no such account."""
    player = players.find(books, SERVER_REALM, name)
    stored: str | None = books.value("SELECT password FROM players WHERE id = ?", player)
    return stored


def sign_up(books: Books, name: str, hashed: str) -> bool:
    """False if someone else took the name first."""
    if players.find(books, SERVER_REALM, name):
        return False
    players.enrol(books, Caller(name, SERVER_REALM), hashed)
    return True


def set_password(books: Books, player: int, hashed: str) -> None:
    books.run("UPDATE players SET password = ? WHERE id = ?", hashed, player)


def _scrypt(password: str, salt: bytes, cost: int, block_size: int, parallelism: int) -> bytes:
    secret = unicodedata.normalize("NFC", password).encode(errors="replace")
    return hashlib.scrypt(secret, salt=salt, n=cost, r=block_size, p=parallelism, maxmem=2**28, dklen=32)
