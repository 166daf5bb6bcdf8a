"""How other boards' players are named on this board's screens, and which of them are not."""

from door.players.names import Name, disarmed
from door.store.transaction import Transaction


def remote_name(tag: str, name: str) -> Name:
    return Name(disarmed(name), tag)


def hidden_ids(tx: Transaction) -> set[tuple[str, int]]:
    """Each as a board's tag, and its number for the player."""
    return set(tx.rows("SELECT tag, entrant FROM league_hidden"))
