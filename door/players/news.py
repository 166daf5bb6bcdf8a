"""Headlines about players."""

from typing import NamedTuple

from door.call import GUEST_REALM
from door.players.names import Name, name_of
from door.store.transaction import Transaction

_QUIET_SECONDS = 600  # a player gets no second headline of one kind within this time
_NOT_BANNED = "news CROSS JOIN players ON players.id = player_id WHERE NOT banned"


class Headline(NamedTuple):
    at: float
    name: Name
    text: str


class Item(NamedTuple):
    """As it is stored."""

    at: float
    player: int
    kind: str  # a topic, and perhaps what tells two of that topic apart: "streak 5"
    text: str  # what follows the player's name

    @property
    def topic(self) -> str:
        return self.kind.partition(" ")[0]


def report(tx: Transaction, player: int, kind: str, text: str) -> None:
    tx.run(
        "INSERT INTO news (player_id, at, kind, text) SELECT id, ?, ?, ? FROM players WHERE id = ? AND realm != ?"
        " AND NOT EXISTS (SELECT 1 FROM news WHERE player_id = players.id AND kind = ? AND at BETWEEN ? AND ?)",
        tx.now,
        kind,
        text,
        player,
        GUEST_REALM,
        kind,
        tx.now - _QUIET_SECONDS,
        tx.now,
    )


def latest(tx: Transaction, most: int) -> list[Headline]:
    rows = tx.rows(
        f"SELECT CAST(at AS REAL), player_id, CAST(text AS TEXT) FROM {_NOT_BANNED} ORDER BY news.id DESC LIMIT ?", most
    )
    return [Headline(at, name_of(tx, player), text) for at, player, text in rows]


def between(tx: Transaction, start: float, end: float, most: int) -> list[Item]:
    """The latest first."""
    rows = tx.rows(
        f"SELECT CAST(at AS REAL), player_id, CAST(kind AS TEXT), CAST(text AS TEXT) FROM {_NOT_BANNED}"
        " AND at >= ? AND at < ? ORDER BY at DESC, news.id DESC LIMIT ?",
        start,
        end,
        most,
    )
    return [Item(*row) for row in rows]
