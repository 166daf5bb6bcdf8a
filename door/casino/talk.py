"""Table talk."""

from typing import NamedTuple

from door.call import plain_text
from door.casino import players
from door.casino.bank import Books
from door.casino.names import Name, name_of
from door.errors import Refusal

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


def say(books: Books, table: int, player: int, line: str) -> None:
    players.purse(books, player)
    if not books.settings.talk or not (text := plain_text(line)[:MAX_LENGTH]):
        return
    lately = "SELECT count(*) FROM talk WHERE player_id = ? AND at BETWEEN ? AND ?"
    if books.value(lately, player, books.now - _BURST_SECONDS, books.now) >= _BURST:
        raise TooChatty("Not so fast: let the others get a word in.")
    books.run("INSERT INTO talk (table_id, player_id, at, text) VALUES (?,?,?,?)", table, player, books.now, text)
    books.run(
        "DELETE FROM talk WHERE at < ?"
        " AND id IN (SELECT id FROM talk WHERE table_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        *(books.now - _BURST_SECONDS, table, _KEPT),
    )
    _announce(books, table)


def heard(books: Books, table: int, player: int) -> list[Remark]:
    """Recent talk, oldest first, without that of players whom this one has muted."""
    if not books.settings.talk:
        return []
    rows = books.rows(
        "SELECT id, player_id, text FROM talk WHERE table_id = ? AND at > ?"
        " AND player_id NOT IN (SELECT muted_id FROM mutes WHERE mutes.player_id = ?) ORDER BY id DESC LIMIT ?",
        *(table, books.now - _HEARD_SECONDS, player, _KEPT),
    )
    return [Remark(number, speaker, name_of(books, speaker), text) for number, speaker, text in reversed(rows)]


def muted_by(books: Books, player: int) -> dict[int, Name]:
    muted = books.column("SELECT muted_id FROM mutes WHERE player_id = ?", player)
    return {other: name_of(books, other) for other in muted}


def set_muted(books: Books, table: int, player: int, other: int, muted: bool) -> None:
    books.run("DELETE FROM mutes WHERE player_id = ? AND muted_id = ?", player, other)
    if muted:  # a guest may have gone since the list was shown
        books.run("INSERT INTO mutes SELECT ?, id FROM players WHERE id = ?", player, other)
    _announce(books, table)


def _announce(books: Books, table: int) -> None:
    books.run("UPDATE tables SET changes = changes + 1 WHERE id = ?", table)
