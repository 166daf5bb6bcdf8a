"""Headlines about players."""

from typing import NamedTuple

from door.call import GUEST_REALM
from door.casino.bank import Books
from door.casino.names import Name, name_of

_QUIET_SECONDS = 600  # one player's run of luck is one story


class Headline(NamedTuple):
    at: float
    name: Name
    text: str


def report(books: Books, player: int, kind: str, text: str) -> None:
    books.run(
        "INSERT INTO news (player_id, at, kind, text) SELECT id, ?, ?, ? FROM players WHERE id = ? AND realm != ?"
        " AND NOT EXISTS (SELECT 1 FROM news WHERE player_id = players.id AND kind = ? AND at BETWEEN ? AND ?)",
        *(books.now, kind, text, player, GUEST_REALM, kind, books.now - _QUIET_SECONDS, books.now),
    )


def latest(books: Books, most: int) -> list[Headline]:
    rows = books.rows(
        "SELECT at, player_id, text FROM news CROSS JOIN players ON players.id = player_id WHERE NOT banned"
        " ORDER BY news.id DESC LIMIT ?",
        most,
    )
    return [Headline(at, name_of(books, player), text) for at, player, text in rows]
