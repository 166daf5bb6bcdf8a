"""A player's name as others see it."""

from typing import NamedTuple

from door.call import plain_text, realm_mark
from door.store.transaction import Transaction


class Name(NamedTuple):
    text: str
    mark: str = ""  # where a player from outside the BBS comes from
    crowned: bool = False  # won yesterday's daily shoe

    def __str__(self) -> str:
        return f"{self.text} ({self.mark})" if self.mark else self.text


def name_of(tx: Transaction, player: int) -> Name:
    row = tx.row(
        "SELECT CAST(name AS TEXT), CAST(realm AS TEXT), id IS (SELECT crowned_id FROM days ORDER BY id DESC LIMIT 1)"
        " FROM players WHERE id = ?",
        player,
    )
    return Name(plain_text(row[0]), plain_text(realm_mark(row[1])), bool(row[2])) if row else Name("Someone")
