"""How a tool reaches a player's calls, whichever processes carry them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from door.errors import Refusal
from door.games.upkeep import routine
from door.home.orders import Order, post
from door.players.names import name_of
from door.players.sysop import callers
from door.store.database import Database
from door.store.transaction import Transaction

PATIENCE_SECONDS = 8.0
_RECHECK_SECONDS = 0.1


@contextmanager
def changing_player(database: Database, player: int) -> Iterator[Transaction]:
    """A transaction whose change the player's calls then heed, before their next key."""
    with database.writing() as tx:
        yield tx
        order = callers.order_for_calls_of(tx, player)
    if order.calls:
        post(database.home, order)


def end_calls(database: Database, player: int, why: str, may_do_upkeep: bool = True) -> None:
    """Waits until they have gone. Without upkeep, a held seat is freed by the next caller to touch its table."""
    with database.reading() as tx:
        name = name_of(tx, player)
        calls = set(callers.calls_of(tx, player))
    if calls:
        post(database.home, Order("kick", why, tuple(calls)))
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with database.reading() as tx:
            left = calls & set(callers.calls_of(tx, player))
            held = callers.held_calls(tx, player)
        if held:
            with database.writing() as tx:
                callers.end_held_calls(tx, player)
                if may_do_upkeep:
                    routine.turn_day(tx)
                    routine.catch_up(tx)
        elif not left:
            return
        time.sleep(_RECHECK_SECONDS)
    raise Refusal(f"{name} is still on, because the call's process is stopped or stuck; `bjack who --json` has its pid")
