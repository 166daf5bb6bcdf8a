"""What a player has yet to be told of a sitting. It is stored, since a sitting can outlast a call, as at a reload.

A verdict is kept from its marking until the sitting is summed up. A mistake then stays until it has been reviewed.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from door.games.view import Stamp
from door.store.transaction import Transaction

KEPT = 1000
_LONGEST_BREAK = 30 * 60  # seconds. Whoever is away for longer begins another sitting


class RecentVerdict(NamedTuple):
    stamp: Stamp
    at: float
    is_right: bool
    is_coachs: bool


class SittingSummary(NamedTuple):
    decisions: int
    coached: int
    mistakes: list[Stamp]


def add(tx: Transaction, player: int, verdicts: Iterable[RecentVerdict]) -> None:
    for stamp, *figures in verdicts:
        tx.run("INSERT OR REPLACE INTO recent_verdicts VALUES (?,?,?,?,?,?,0)", player, *stamp, *figures)
    oldest_kept = "SELECT at FROM recent_verdicts WHERE player_id = ?1 ORDER BY at DESC LIMIT 1 OFFSET ?2"
    tx.run(f"DELETE FROM recent_verdicts WHERE player_id = ?1 AND at < ({oldest_kept})", player, KEPT - 1)


def is_owed(tx: Transaction, player: int) -> bool:
    """Whether a sitting has lately been cut short."""
    recent = "WHERE player_id = ?1 AND at >= ?2"
    either = f"SELECT 1 FROM decisions {recent} UNION ALL SELECT 1 FROM recent_verdicts {recent} AND NOT is_told"
    return tx.row(either, player, tx.now - _LONGEST_BREAK) is not None


def take(tx: Transaction, player: int, turns: Collection[Stamp]) -> SittingSummary:
    """`turns` are those of this call. Without any, the sitting is the one that the latest decision was made in."""
    sitting = _sitting(_untold(tx, player), set(turns), tx.now)
    mistakes = [verdict.stamp for verdict in sitting if not verdict.is_right]
    if sitting:
        tx.run("DELETE FROM recent_verdicts WHERE player_id = ?", player)
        for stamp in mistakes:
            tx.run("INSERT INTO recent_verdicts VALUES (?,?,?,?,0,0,1)", player, *stamp, tx.now)
    return SittingSummary(len(sitting), sum(verdict.is_coachs for verdict in sitting), mistakes)


def to_review(tx: Transaction, player: int) -> list[Stamp]:
    """The mistakes of a sitting that has lately been summed up."""
    told = "SELECT table_id, step FROM recent_verdicts WHERE player_id = ? AND is_told AND at >= ?"
    return [Stamp(*row) for row in tx.rows(told, player, tx.now - _LONGEST_BREAK)]


def note_reviewed(tx: Transaction, player: int) -> None:
    tx.run("DELETE FROM recent_verdicts WHERE player_id = ? AND is_told", player)


def _untold(tx: Transaction, player: int) -> list[RecentVerdict]:
    """The newest first."""
    rows = tx.rows(
        "SELECT table_id, step, CAST(at AS REAL), is_right, is_coachs FROM recent_verdicts"
        " WHERE player_id = ? AND NOT is_told ORDER BY at DESC",
        player,
    )
    return [RecentVerdict(Stamp(table, step), at, right == 1, coachs == 1) for table, step, at, right, coachs in rows]


def _sitting(untold: list[RecentVerdict], turns: set[Stamp], now: float) -> list[RecentVerdict]:
    tables = {stamp.table for stamp in turns} or {verdict.stamp.table for verdict in untold[:1]}
    sitting = []
    later = now
    for verdict in untold:
        if verdict.stamp in turns or (verdict.stamp.table in tables and later - verdict.at <= _LONGEST_BREAK):
            sitting.append(verdict)
            later = verdict.at
    return sitting
