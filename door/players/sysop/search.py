"""Finding players by a part of a name. SQLite does all the looking, so that a large board holds up no caller."""

from typing import NamedTuple

from door.call import GUEST_REALM, name_key
from door.players.names import Name, name_of
from door.store.transaction import Transaction

MOST_FOUND = 90
_MATCHING = """
    SELECT id, chips + 0, CAST(last_call AS REAL), banned FROM players
    WHERE realm != :guests AND (instr(key, :part) OR id IN (SELECT player_id FROM logins WHERE instr(key, :part)))
    ORDER BY key = :part DESC, instr(key, :part) = 1 DESC, last_call DESC LIMIT :most
"""


class FoundPlayer(NamedTuple):
    id: int
    name: Name
    chips: int
    last_call: float
    is_banned: bool


def find(tx: Transaction, typed: str) -> list[FoundPlayer]:
    """By their name or an old alias: the closest first, and then the latest to call. "" finds everybody but guests."""
    part = name_key(typed)
    without_mark = part.rpartition(" (")[0]
    rows = _matching(tx, part)
    if without_mark and not rows:
        rows = _matching(tx, without_mark)
    return [FoundPlayer(player, name_of(tx, player), chips, at, bool(banned)) for player, chips, at, banned in rows]


def _matching(tx: Transaction, part: str) -> list[tuple[int, int, float, int]]:
    return tx.run(_MATCHING, guests=GUEST_REALM, part=part, most=MOST_FOUND).fetchall()
