"""Who is on. A call lasts as long as its process holds its mark, so a killed one needs no tidying by hand.

A browser's call that is cut off at a table with others is held for a little longer, so that its page can take it up.
"""

from door.players.names import Name, name_of
from door.store.processes import ended_calls, is_running, running_processes
from door.store.transaction import Transaction

HOLD_SECONDS = 60
_AT_A_TIMED_TABLE = (
    "(id IN (SELECT call_id FROM seats) OR id IN (SELECT call_id FROM knockout_seats"
    " CROSS JOIN tables ON tables.id = table_id WHERE deadline IS NOT NULL AND stacks != '[]'))"
)


def hold_calls(tx: Transaction, which: str, value: object) -> None:
    """Of these calls, those that a browser could take up. A table's own clocks run on meanwhile."""
    tx.run(
        f"UPDATE calls SET held_until = ? WHERE {which} AND held_until IS NULL"
        f" AND EXISTS (SELECT 1 FROM tokens WHERE call_id = calls.id) AND {_AT_A_TIMED_TABLE}",
        tx.now + HOLD_SECONDS,
        value,
    )


def drop_dead_calls(tx: Transaction) -> None:
    """End the calls of processes that were killed, and those that ended unrecorded. That frees their seats."""
    running = running_processes(tx.home)
    # A time too far ahead means that the clock was set back.
    tx.run("DELETE FROM calls WHERE held_until <= :now OR held_until > :end", now=tx.now, end=tx.now + HOLD_SECONDS)
    for token in tx.column("SELECT DISTINCT process FROM calls"):
        if token not in running:
            hold_calls(tx, "process = ?", token)
            tx.run("DELETE FROM calls WHERE process = ? AND held_until IS NULL", token)
        else:
            for call in ended_calls(tx.home, token):
                tx.run("DELETE FROM calls WHERE id = ?", call)


def live_calls(tx: Transaction) -> dict[int, int]:
    """Each call's player, the latest call first. As a read, it passes over calls that are dead but not yet dropped."""
    tokens = tx.column("SELECT DISTINCT CAST(process AS TEXT) FROM calls")
    running = [token for token in tokens if token.isprintable() and is_running(tx.home, token)]
    ended = {call for token in running for call in ended_calls(tx.home, token)}
    marks = ",".join("?" * len(running))
    is_live = f"coalesce(held_until > ?, process IN ({marks}))"
    calls = tx.rows(f"SELECT id, player_id FROM calls WHERE {is_live} ORDER BY id DESC", tx.now, *running)
    return {call: player for call, player in calls if call not in ended}


def who_is_on(tx: Transaction, most: int) -> tuple[list[Name], int]:
    """The latest players to arrive, and how many are on in all."""
    players = list(dict.fromkeys(live_calls(tx).values()))
    return [name_of(tx, player) for player in players[:most]], len(players)
