"""Notices for the sysop when aliases and BBS user numbers stop matching.

No number is stable on every BBS, so a mismatch never moves a bankroll: the sysop decides.
"""

from typing import NamedTuple

from door.casino.bank import Books
from door.casino.names import name_of
from door.home.log import log


class Notice(NamedTuple):
    at: float
    text: str


def note_user_id(books: Books, player: int, user_id: str) -> None:
    known = books.column("SELECT user_id FROM user_ids WHERE player_id = ?", player)
    if user_id in known:
        return
    name = name_of(books, player)
    # One drop file gives a number and another an opaque key; those two say nothing about each other.
    if earlier := [other for other in known if other.isdigit() == user_id.isdigit()]:
        _notify(
            books,
            f'"{name}" called as user {user_id}, but before as user {", ".join(earlier)}. If two accounts have this'
            " alias, they share one bankroll: rename one on the BBS. If the account is new, see `bjack player delete`.",
        )
    for other in books.column("SELECT player_id FROM user_ids WHERE user_id = ?", user_id):
        _notify(
            books,
            f'User {user_id} was "{name_of(books, other)}" and is now "{name}". If that is one person,'
            " join the two with `bjack player merge`.",
        )
    books.run("INSERT INTO user_ids VALUES (?,?)", player, user_id)


def notices(books: Books) -> list[Notice]:
    return [Notice(*row) for row in books.rows("SELECT at, text FROM notices ORDER BY id")]


def clear_notices(books: Books) -> None:
    books.run("DELETE FROM notices")


def _notify(books: Books, text: str) -> None:
    books.run("INSERT INTO notices (at, text) VALUES (?,?)", books.now, text)
    log.warning("%s", text)
