"""Seeds that may be shown: those of finished shoes, and of daily shoes whose day is over."""

from typing import NamedTuple

from door.casino.bank import Books
from door.engine import seed_hash
from door.errors import Refusal


class RevealedShoe(NamedTuple):
    seed: bytes
    decks: int
    daily: bool = False


def retire(books: Books, seed: bytes, decks: int, *, table: int | None = None, handheld: int | None = None) -> None:
    """Reveal the seed of a table's shoe, a handheld's, or with neither, the daily shoe's."""
    books.run(
        "INSERT INTO finished_shoes (table_id, handheld_id, at, hash, seed, decks) VALUES (?,?,?,?,?,?)",
        *(table, handheld, books.now, seed_hash(seed), seed, decks),
    )


def last_finished(books: Books, *, table: int | None = None, handheld: int | None = None) -> RevealedShoe | None:
    return next(iter(_revealed(books, "table_id IS ? AND handheld_id IS ?", table, handheld)), None)


def last_solo_shoe(books: Books, player: int) -> RevealedShoe | None:
    return last_finished(books, table=books.value("SELECT id FROM tables WHERE owner_id = ?", player))


def find(books: Books, hash_start: str) -> RevealedShoe:
    found = _revealed(books, "substr(hash, 1, ?) = ?", len(hash_start), hash_start)
    if not found:
        raise Refusal(f"no finished shoe has a hash that starts with {hash_start}; a shoe in use keeps its seed secret")
    if len(found) > 1:
        raise Refusal(f"more than one shoe has a hash that starts with {hash_start}; give more of it")
    return found[0]


def _revealed(books: Books, condition: str, *values: object) -> list[RevealedShoe]:
    rows = books.rows(
        "SELECT seed, decks, table_id IS NULL AND handheld_id IS NULL FROM finished_shoes"
        f" WHERE {condition} ORDER BY id DESC LIMIT 2",
        *values,
    )
    return [RevealedShoe(seed, decks, bool(daily)) for seed, decks, daily in rows]
