"""The players whose titles are shown to everyone."""

from typing import NamedTuple

from door.players.career.progress import career_of
from door.players.names import Name, name_of
from door.players.ranks import RANKS
from door.store.transaction import Transaction

_LOOKED_AT = 60  # of the most skilled, so that a large board costs no more than a small one


class Titled(NamedTuple):
    player: int
    name: Name
    title: str
    badges: int
    skill: int


def most_skilled(tx: Transaction, most: int) -> list[Titled]:
    """Those who have been promoted, by rank and then by skill."""
    players = tx.column(
        "SELECT id FROM careers CROSS JOIN players ON id = player_id WHERE best_skill >= ? AND NOT banned"
        " ORDER BY best_skill DESC, id LIMIT ?",
        *(RANKS[1].skill, _LOOKED_AT),
    )
    careers = [(player, career) for player in players if (career := career_of(tx, player)) and career.rank]
    careers.sort(key=lambda entry: (-entry[1].rank, -entry[1].skill))
    return [
        Titled(player, name_of(tx, player), career.title, len(career.won), career.skill)
        for player, career in careers[:most]
    ]
