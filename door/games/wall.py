"""The wall. Its lines are talk that belongs to no table, so they have talk's limits, muting and switch."""

from typing import NamedTuple

from door.call import GUEST_REALM, plain_text
from door.games.duels import records as duel_records
from door.games.shared import talk
from door.players.names import Name, name_of
from door.store.transaction import Transaction

KEPT, KEPT_EACH = 100, 10  # so that no one caller can push the others' lines off
_NO_TABLE = None
_LINES = "talk JOIN players ON players.id = player_id WHERE table_id IS NULL"
_SHOWN_TO = f"{_LINES} AND NOT banned AND player_id NOT IN (SELECT muted_id FROM mutes WHERE mutes.player_id = ?1)"
_LAST_READ = "coalesce((SELECT CAST(line_id AS INTEGER) FROM wall_readers WHERE player_id = ?1), 0)"


class WallView(NamedTuple):
    lines: list[talk.Remark]  # the newest first
    last_read: int  # the id of the newest line that this player had seen before
    muted: dict[int, Name]


def look(tx: Transaction, player: int) -> WallView:
    lines = _lines(tx, _SHOWN_TO, player) if tx.settings.talk else []
    muted = talk.muted_by(tx, player) | duel_records.far_mutes(tx, player)
    return WallView(lines, tx.value(f"SELECT {_LAST_READ}", player), muted)


def every_line(tx: Transaction) -> list[talk.Remark]:
    """For the sysop, so even those that no caller is shown. The oldest first."""
    return _lines(tx, _LINES)[::-1]


def remove(tx: Transaction, line: int) -> None:
    tx.run("DELETE FROM talk WHERE id = ? AND table_id IS NULL", line)


def unread(tx: Transaction, player: int) -> int:
    """How many lines others have written since this player last read the wall."""
    count = f"SELECT count(*) FROM {_SHOWN_TO} AND player_id != ?1 AND talk.id > {_LAST_READ}"
    if not tx.settings.talk:
        return 0
    return int(tx.value(count, player))


def mark_read(tx: Transaction, player: int, line: int) -> None:
    tx.run("INSERT OR REPLACE INTO wall_readers SELECT id, ? FROM players WHERE id = ?", line, player)


def write(tx: Transaction, player: int, line: str) -> None:
    """Raises TooChatty. A guest's lines go when the guest does, so they take the place of nobody else's."""
    talk.say(tx, _NO_TABLE, player, line)
    _keep_newest(tx, KEPT_EACH, "player_id = ?", player)
    _keep_newest(tx, KEPT, "realm != ?", GUEST_REALM)


def set_muted(tx: Transaction, player: int, other: int, muted: bool) -> None:
    if duel_records.is_far(other):
        duel_records.set_far_muted(tx, player, other, muted)
    else:
        talk.set_muted(tx, _NO_TABLE, player, other, muted)


def _lines(tx: Transaction, which: str, *values: object) -> list[talk.Remark]:
    query = f"SELECT talk.id, player_id, CAST(text AS TEXT), CAST(at AS REAL) FROM {which} ORDER BY talk.id DESC"
    return [
        talk.Remark(number, writer, name_of(tx, writer), plain_text(text)[: talk.MAX_LENGTH], at)
        for number, writer, text, at in tx.rows(query, *values)
    ]


def _keep_newest(tx: Transaction, most: int, whose: str, value: object) -> None:
    older = f"SELECT talk.id FROM {_LINES} AND {whose} ORDER BY talk.id DESC LIMIT -1 OFFSET ?"
    tx.run(f"DELETE FROM talk WHERE id IN ({older})", value, most)
