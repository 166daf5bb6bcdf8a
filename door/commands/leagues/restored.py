"""A backup may be from before a board was removed, or before this one left its league."""

from door.errors import Refusal
from door.games.league import exchange
from door.games.league.membership import membership
from door.games.league.wire.keys import keys_path, load_keys
from door.store.transaction import Transaction


def follow_present_keys(tx: Transaction) -> str:
    """Returns any words for the sysop. Damaged keys must not stop a restore."""
    league = membership(tx)
    if league is None:
        return ""
    try:
        keys = load_keys(tx.home)
    except Refusal as refusal:
        return f"Warning: {refusal}"
    if keys and (keys.id, keys.tag) == (league.id, league.tag):
        exchange.follow(tx, keys.roster)
        return ""
    exchange.follow(tx, None)
    return f"The backup's league, {league.name}, is left out, because {keys_path(tx.home)} does not have its keys."
