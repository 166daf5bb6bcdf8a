"""The chart's hands that a player gets wrong, kept until they are answered rightly twice."""

from door.casino.bank import Books

_RIGHT_ANSWERS_OWED = 2


def mark(books: Books, player: int, row: str, up: int, right: bool) -> None:
    if right:
        books.run("UPDATE mistakes SET owed = owed - 1 WHERE player_id = ? AND row = ? AND up = ?", player, row, up)
        books.run("DELETE FROM mistakes WHERE player_id = ? AND owed <= 0", player)
    else:
        books.run("INSERT OR REPLACE INTO mistakes VALUES (?,?,?,?)", player, row, up, _RIGHT_ANSWERS_OWED)


def owed(books: Books, player: int) -> list[tuple[str, int]]:
    return [(row, up) for row, up in books.rows("SELECT row, up FROM mistakes WHERE player_id = ?", player)]
