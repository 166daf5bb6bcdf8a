"""Naming a player. Players of one realm whose names look alike are namesakes, and all but one are numbered."""

from door.call import GUEST_REALM, name_key, shown_name
from door.players.names import appearance
from door.store.transaction import Transaction

# Follows the key of a player whose very name another already had. No name can hold it.
_SAME_NAME = "\n"
_OTHERS = "SELECT key, CAST(name AS TEXT), namesake FROM players WHERE realm = ?1 AND id IS NOT ?2"
# The last condition is spelled as it is in the index `players_oddly_named`, so that no query scans the players.
_NEARBY = (
    f"{_OTHERS} AND key BETWEEN ?3 AND ?3 || char(1114111) UNION ALL {_OTHERS} AND key = ?4"
    f" UNION ALL {_OTHERS} AND (name GLOB '*[^ -~]*' OR name GLOB '*[([{{+]*')"
)


def first_called(tx: Transaction, realm: str, name: str) -> int | None:
    found: int | None = tx.value("SELECT id FROM players WHERE realm = ? AND key = ?", realm, name_key(name))
    return found


def rename(tx: Transaction, player: int, name: str) -> None:
    key, namesake = place_for(tx, tx.value("SELECT realm FROM players WHERE id = ?", player), name, player)
    tx.run("UPDATE players SET name = ?, key = ?, namesake = ? WHERE id = ?", shown_name(name), key, namesake, player)


def promote_if_alone(tx: Transaction, player: int) -> None:
    """A namesake who has been merged with the first of the name takes that place."""
    realm, key = tx.row("SELECT realm, key FROM players WHERE id = ?", player)
    if _SAME_NAME in key:
        new_key, namesake = place_for(tx, realm, name_in_key(key), player)
        tx.run("UPDATE players SET key = ?, namesake = ? WHERE id = ?", new_key, namesake, player)


def guest_name(tx: Transaction) -> str:
    taken = set(tx.column("SELECT name FROM players WHERE realm = ?", GUEST_REALM))
    return next(name for number in range(1, len(taken) + 2) if (name := f"Guest {number}") not in taken)


def name_in_key(key: str) -> str:
    return key.partition(_SAME_NAME)[0]


def place_for(tx: Transaction, realm: str, name: str, player: int | None) -> tuple[str, int]:
    """The key and the namesake's number for a name that `player`, or a new player, is about to take."""
    key = name_key(name)
    look = appearance(name)
    # Two names can look alike only if they start alike, or one of them has a bracket, a plus or more than ASCII.
    nearby = tx.rows(_NEARBY, realm, player, look, key)
    taken = {
        number or 1 for other_key, other, number in nearby if appearance(other) == look or name_in_key(other_key) == key
    }
    namesake = next(number for number in range(1, len(taken) + 2) if number not in taken)
    if any(other_key == key for other_key, _, _ in nearby):
        key = f"{key}{_SAME_NAME}{namesake}"
    if namesake == 1:
        return key, 0  # the first has no number
    return key, namesake
