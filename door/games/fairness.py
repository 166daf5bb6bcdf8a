"""Seeds that may be shown: those of finished shoes, and of daily shoes whose day is over."""

from typing import NamedTuple

from door.engine import seed_hash
from door.errors import Refusal
from door.store.transaction import Transaction

_OF_A_DUEL = 2  # in `is_daily`: its deals come from the seed as the daily shoe's do, but it is no day's


class RevealedShoe(NamedTuple):
    seed: bytes
    decks: int
    daily: bool = False


def retire(tx: Transaction, seed: bytes, decks: int, table: int | None = None) -> None:
    """Reveal the seed of a table's shoe, or without a table, the daily shoe's."""
    _reveal(tx, seed, decks, table, table is None)


def retire_duel(tx: Transaction, seed: bytes, decks: int) -> None:
    _reveal(tx, seed, decks, None, _OF_A_DUEL)


def _reveal(tx: Transaction, seed: bytes, decks: int, table: int | None, is_daily: int) -> None:
    tx.run(
        "INSERT INTO finished_shoes (table_id, is_daily, at, hash, seed, decks) VALUES (?,?,?,?,?,?)",
        table,
        is_daily,
        tx.now,
        seed_hash(seed),
        seed,
        decks,
    )


def drop_table(tx: Transaction, table: int) -> None:
    """Delete a table, and reveal the seed of a shoe that it had begun to deal."""
    begun = "SELECT seed, decks FROM tables WHERE id = ? AND typeof(seed) = 'blob' AND (dealt OR in_play)"
    for seed, decks in tx.rows(begun, table):
        retire(tx, seed, decks, table)
    tx.run("DELETE FROM tables WHERE id = ?", table)


def last_finished(tx: Transaction, table: int | None = None) -> RevealedShoe | None:
    return next(iter(_revealed(tx, "table_id IS ? AND is_daily = ?", table, table is None)), None)


def find(tx: Transaction, hash_start: str) -> RevealedShoe:
    found = _revealed(tx, "substr(hash, 1, ?) = ?", len(hash_start), hash_start)
    if not found:
        raise Refusal(f"no finished shoe has a hash that starts with {hash_start}; a shoe in use keeps its seed secret")
    if len(found) > 1:
        raise Refusal(f"more than one shoe has a hash that starts with {hash_start}; give more of it")
    return found[0]


def _revealed(tx: Transaction, condition: str, *values: object) -> list[RevealedShoe]:
    rows = tx.rows(
        f"SELECT CAST(seed AS BLOB), decks, is_daily FROM finished_shoes WHERE {condition} ORDER BY id DESC LIMIT 2",
        *values,
    )
    return [RevealedShoe(seed, decks, bool(daily)) for seed, decks, daily in rows]
