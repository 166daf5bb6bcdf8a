"""A player's name as others see it."""

from typing import NamedTuple

from door.call import realm_mark
from door.casino.bank import Books


class Name(NamedTuple):
    text: str
    mark: str = ""  # where a player from outside the BBS comes from
    crowned: bool = False  # won yesterday's daily shoe

    def __str__(self) -> str:
        return f"{self.text} ({self.mark})" if self.mark else self.text


def name_of(books: Books, player: int) -> Name:
    row = books.row(
        "SELECT name, realm, id IS (SELECT crowned_id FROM days ORDER BY id DESC LIMIT 1) FROM players WHERE id = ?",
        player,
    )
    return Name(row[0], realm_mark(row[1]), bool(row[2])) if row else Name("Someone")
