"""Seeds that may be shown: those of finished shoes, and of daily shoes whose day is over."""

from typing import NamedTuple

from door.engine import seed_hash
from door.errors import Refusal
from door.store.transaction import Transaction


class RevealedShoe(NamedTuple):
    seed: bytes
    decks: int
    daily: bool = False


def retire(tx: Transaction, seed: bytes, decks: int, table: int | None = None) -> None:
    """Reveal the seed of a table's shoe, or without a table, the daily shoe's."""
    tx.run(
        "INSERT INTO finished_shoes (table_id, at, hash, seed, decks) VALUES (?,?,?,?,?)",
        *(table, tx.now, seed_hash(seed), seed, decks),
    )


def last_finished(tx: Transaction, table: int | None = None) -> RevealedShoe | None:
    return next(iter(_revealed(tx, "table_id IS ?", table)), None)


def find(tx: Transaction, hash_start: str) -> RevealedShoe:
    found = _revealed(tx, "substr(hash, 1, ?) = ?", len(hash_start), hash_start)
    if not found:
        raise Refusal(f"no finished shoe has a hash that starts with {hash_start}; a shoe in use keeps its seed secret")
    if len(found) > 1:
        raise Refusal(f"more than one shoe has a hash that starts with {hash_start}; give more of it")
    return found[0]


def _revealed(tx: Transaction, condition: str, *values: object) -> list[RevealedShoe]:
    rows = tx.rows(
        "SELECT CAST(seed AS BLOB), decks, table_id IS NULL FROM finished_shoes"
        f" WHERE {condition} ORDER BY id DESC LIMIT 2",
        *values,
    )
    return [RevealedShoe(seed, decks, bool(daily)) for seed, decks, daily in rows]
