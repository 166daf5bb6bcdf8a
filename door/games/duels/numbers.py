"""What other boards know a player by. After a restore or a reset, an id may be given again, but a number is not."""

from door.store.transaction import Transaction

_MARKS = 2**20
NUMBER = f"(players.id * {_MARKS} + abs(CAST(players.joined * 1000 AS INTEGER) % {_MARKS}))"


def number_of(tx: Transaction, player: int) -> int:
    return int(tx.value(f"SELECT {NUMBER} FROM players WHERE id = ?", player) or 0)


def player_for(tx: Transaction, number: int) -> int | None:
    player: int | None = tx.value(f"SELECT id FROM players WHERE id = ? AND {NUMBER} = ?", number // _MARKS, number)
    return player
