"""Cheap reads of duels, for the lobby and the paper, and each pair's record.

A rival is a player's id, a regular's holder, which is negative, or the far larger id of a player on another board.
It is None for a player who has been deleted.
"""

from typing import NamedTuple

from door.call import GUEST_REALM
from door.games.duels.stages import BOTH_SIDES, IS_MINE_TO_ANSWER, IS_MINE_TO_PLAY, RIVAL, Stage
from door.games.regulars import rivalries
from door.games.regulars.cast import REGULARS, regular_for
from door.games.regulars.rivalries import Meetings
from door.players.names import Name, disarmed, name_of
from door.store.faults import whole_number
from door.store.transaction import Transaction

FIRST_FAR_ID = 2**62
# Of far_players.
IS_SHOWN = "(far_players.name != '' AND (board, number) NOT IN (SELECT tag, entrant FROM league_hidden))"
_MOST_ENDED = 50
_RESULTS = ", ".join(map(whole_number, Meetings._fields))
_ADD = (
    "ON CONFLICT (player_id, rival_id) DO UPDATE"
    " SET won = won + excluded.won, lost = lost + excluded.lost, tied = tied + excluded.tied"
)


class DuelsGlance(NamedTuple):
    to_answer: tuple[Name, ...] = ()  # whose challenges wait, the oldest first
    to_finish: tuple[Name, ...] = ()  # against whom the player has deals to play
    unseen: tuple[Name, ...] = ()  # with whom a duel has ended, or who has since added a line


class EndedDuel(NamedTuple):
    """From one side: the player's, or if none was named, the winner's."""

    at: float
    stage: Stage  # PLAYED, or for a named player's own challenge, DECLINED or LAPSED
    player: int
    name: Name
    rival: Name
    rival_regular: str | None  # their key
    stack: int  # both are 0 unless it was played
    rival_stack: int
    stake: int
    rival_player: int | None = None

    @property
    def lead(self) -> int:
        return self.stack - self.rival_stack


def is_far(rival: int | None) -> bool:
    return rival is not None and rival >= FIRST_FAR_ID


def may_duel(tx: Transaction, player: int) -> bool:
    may_play = "SELECT realm != ? AND NOT banned FROM players WHERE id = ?"
    return tx.settings.duels and bool(tx.value(may_play, GUEST_REALM, player))


def glance(tx: Transaction, player: int) -> DuelsGlance | None:
    """None if duels are closed to the player."""
    if not may_duel(tx, player):
        return None

    def rivals(condition: str) -> tuple[Name, ...]:
        found = f"SELECT {RIVAL}, theirs.regular FROM {BOTH_SIDES} WHERE mine.player_id = ? AND {condition}"
        return tuple(side_name(tx, *row) for row in tx.rows(f"{found} ORDER BY duels.id", player))

    return DuelsGlance(rivals(IS_MINE_TO_ANSWER), rivals(IS_MINE_TO_PLAY), rivals("mine.has_news"))


def ended_since(tx: Transaction, moment: float, player: int | None = None) -> list[EndedDuel]:
    """The latest first: one player's duels, or else those that were played between two callers, neither banned."""
    if player is None:
        whose = (
            "mine.duel_id IN (SELECT id FROM duels WHERE stage = 'played' AND since >= :moment)"
            " AND (mine.stack, theirs.seat) > (theirs.stack, mine.seat)"
            " AND (SELECT count(*) FROM players WHERE id IN (mine.player_id, theirs.player_id) AND NOT banned) = 2"
        )
    else:
        whose = "mine.player_id = :player AND (stage = 'played' OR stage IN ('declined', 'lapsed') AND mine.seat = 0)"
    rows = tx.run(
        f"SELECT CAST(since AS REAL), stage, mine.player_id, {RIVAL}, theirs.regular,"
        " CAST(mine.stack AS INTEGER), CAST(theirs.stack AS INTEGER), CAST(stake AS INTEGER)"
        f" FROM {BOTH_SIDES} WHERE {whose} AND since >= :moment ORDER BY since DESC, duels.id DESC LIMIT :most",
        player=player,
        moment=moment,
        most=_MOST_ENDED,
    )
    ended = []
    for at, stage, own, rival, regular, stack, rival_stack, stake in rows.fetchall():
        if stage != Stage.PLAYED or stack is None or rival_stack is None:
            stack = rival_stack = 0
        names = name_of(tx, own), side_name(tx, rival, regular)
        ended.append(EndedDuel(at, Stage(stage), own, *names, regular, stack, rival_stack, stake, rival))
    return ended


def side_name(tx: Transaction, player: int | None, regular: str | None) -> Name:
    if regular in REGULARS:
        return REGULARS[regular].seat_name
    if is_far(player):
        return far_name(tx, player) or Name("Someone")
    return name_of(tx, player or 0)


def far_name(tx: Transaction, rival: int | None) -> Name | None:
    """None for one who has gone, or whom the sysop has hidden."""
    found = f"SELECT CAST(name AS TEXT), CAST(board AS TEXT) FROM far_players WHERE id = ? AND {IS_SHOWN}"
    for name, board in tx.rows(found, rival):
        return Name(disarmed(name), board)
    return None


def far_unlisted(tx: Transaction) -> list[tuple[str, int, str]]:
    """The board, number and name of each who is known only from a duel."""
    return tx.rows("SELECT board, number, CAST(name AS TEXT) FROM far_players WHERE name != '' AND points IS NULL")


def far_mutes(tx: Transaction, player: int) -> dict[int, Name]:
    muted = tx.column("SELECT muted_id FROM far_mutes WHERE player_id = ?", player)
    return {rival: name for rival in muted if (name := far_name(tx, rival))}


def set_far_muted(tx: Transaction, player: int, rival: int, is_muted: bool) -> None:
    tx.run("DELETE FROM far_mutes WHERE player_id = ? AND muted_id = ?", player, rival)
    if is_muted:
        tx.run("INSERT INTO far_mutes SELECT ?, id FROM far_players WHERE id = ?", player, rival)


def between(tx: Transaction, player: int, rival: int | None) -> Meetings:
    """From the player's side."""
    if rival and (regular := regular_for(rival)):
        return rivalries.of_player(tx, player).get(regular.key, rivalries.Rivalry()).duels
    row = tx.row(f"SELECT {_RESULTS} FROM {_table_for(rival)} WHERE player_id = ? AND rival_id = ?", player, rival)
    return Meetings(*row or ())


def in_all(tx: Transaction, player: int) -> Meetings:
    """Against callers and regulars."""
    each = []
    for table in ("duel_records", "far_records"):
        each += [Meetings(*row) for row in tx.rows(f"SELECT {_RESULTS} FROM {table} WHERE player_id = ?", player)]
    each += [rivalry.duels for rivalry in rivalries.of_player(tx, player).values()]
    return Meetings(*map(sum, zip(*each, strict=True)))


def enter_result(tx: Transaction, player: int, rival: int, lead: int) -> None:
    """Between two callers. Each has a row of their own."""
    tx.run(f"INSERT INTO {_table_for(rival)} VALUES (?,?,?,?,?) {_ADD}", player, rival, lead > 0, lead < 0, lead == 0)


def _table_for(rival: int | None) -> str:
    return "far_records" if is_far(rival) else "duel_records"


def merge_far(tx: Transaction, player: int, into: int) -> None:
    theirs = "SELECT ?, rival_id, won, lost, tied FROM far_records WHERE player_id = ?"
    tx.run(f"INSERT INTO far_records {theirs} {_ADD}", into, player)


def merge_own(tx: Transaction, player: int, into: int) -> None:
    theirs = "SELECT ?1, rival_id, won, lost, tied FROM duel_records WHERE player_id = ?2 AND rival_id != ?1"
    tx.run(f"INSERT INTO duel_records {theirs} {_ADD}", into, player)


def merge_rivals(tx: Transaction, player: int, into: int) -> None:
    theirs = "SELECT player_id, ?1, won, lost, tied FROM duel_records WHERE rival_id = ?2 AND player_id != ?1"
    tx.run(f"INSERT INTO duel_records {theirs} {_ADD}", into, player)
