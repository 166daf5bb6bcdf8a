"""Players on the league's other boards. Each has an id here, which stands wherever a rival's does."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from door.call import name_key, shown_name
from door.games.duels.records import FIRST_FAR_ID, IS_SHOWN
from door.store.transaction import Transaction

_LONGEST_PORTRAIT = 20
MAY_BE_CHALLENGED = f"{IS_SHOWN} AND board IN (SELECT tag FROM far_boards WHERE takes_challenges)"


class FarPlayer(NamedTuple):
    board: str
    number: int
    name: str = ""  # empty for one who has gone
    portrait: str = ""

    @property
    def id(self) -> int:
        digest = hashlib.sha256(f"{self.board} {self.number}".encode()).digest()
        return FIRST_FAR_ID + int.from_bytes(digest[:8]) % FIRST_FAR_ID


def note(tx: Transaction, player: FarPlayer) -> None:
    """What their board now says of them."""
    name = shown_name(player.name)
    tx.run(
        "INSERT INTO far_players (id, board, number, name, key, portrait) VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        " ON CONFLICT (id) DO UPDATE SET name = ?4, key = ?5, portrait = ?6 WHERE board = ?2",
        player.id,
        player.board,
        player.number,
        name,
        name_key(name),
        player.portrait[:_LONGEST_PORTRAIT],
    )


def list_only(tx: Transaction, board: str, listed: Iterable[tuple[FarPlayer, int]]) -> None:
    """Those whom a board lists, each with their points."""
    found = "SELECT number, name, portrait, points FROM far_players WHERE board = ? AND points IS NOT NULL"
    held = {row[0]: row for row in tx.rows(found, board)}
    for player, points in listed:
        if held.pop(player.number, None) != (player.number, player.name, player.portrait, points):
            note(tx, player)
            tx.run("UPDATE far_players SET points = ? WHERE id = ?", points, player.id)
    for number in held:
        tx.run("UPDATE far_players SET points = NULL WHERE id = ?", FarPlayer(board, number).id)


def forget_strangers(tx: Transaction, board: str) -> None:
    tx.run(
        "DELETE FROM far_players WHERE board = ? AND points IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM duel_sides WHERE far_id = far_players.id)"
        " AND NOT EXISTS (SELECT 1 FROM far_records WHERE rival_id = far_players.id)"
        " AND NOT EXISTS (SELECT 1 FROM far_mutes WHERE muted_id = far_players.id)",
        board,
    )


def find(tx: Transaction, rival: int | None) -> FarPlayer:
    row = tx.row(f"SELECT board, number, name, iif({IS_SHOWN}, portrait, '') FROM far_players WHERE id = ?", rival)
    return FarPlayer(*row or ("", 0))


def may_be_challenged(tx: Transaction, rival: int) -> bool:
    return bool(tx.value(f"SELECT {MAY_BE_CHALLENGED} FROM far_players WHERE id = ?", rival))


def era_of(tx: Transaction, board: str) -> int:
    return int(tx.value("SELECT era FROM far_boards WHERE tag = ?", board) or 0)


def own_era(tx: Transaction) -> int:
    return int(tx.value("SELECT CAST(duel_era AS INTEGER) FROM house"))


def begin_era(tx: Transaction) -> None:
    """After a restore. No challenge from before it is taken, since its deals may have been played here already."""
    tx.run("UPDATE house SET duel_era = 1 + abs(random() % 1000000000000)")
    tx.run("UPDATE far_duels SET receipted = ''")
    tx.run("DELETE FROM far_receipts")
