"""Making the database agree with the day and the keys."""

from door.games.league import exchange
from door.games.league.wire.keys import LeagueKeys, load_keys
from door.games.upkeep import routine
from door.store.transaction import Transaction


def follow_keys(tx: Transaction) -> LeagueKeys | None:
    """They are read under the write lock, or an old roster could undo the sysop's `remove`."""
    routine.turn_day(tx)
    keys = load_keys(tx.home)
    exchange.follow(tx, keys.roster if keys else None)
    return keys


def keep_up(tx: Transaction) -> None:
    """So that neither mending a restore nor closing a season waits for another board to be heard from."""
    follow_keys(tx)
    exchange.refresh(tx)
