"""Who is on. A call lasts as long as its process holds its mark, so a killed one needs no tidying by hand."""

from door.players.names import Name, name_of
from door.store.processes import ended_calls, is_running, running_processes
from door.store.transaction import Transaction


def drop_dead_calls(tx: Transaction) -> None:
    """End the calls of processes that were killed, and those that ended unrecorded. That frees their seats."""
    running = running_processes(tx.home)
    for token in tx.column("SELECT DISTINCT process FROM calls"):
        if token not in running:
            tx.run("DELETE FROM calls WHERE process = ?", token)
        for call in ended_calls(tx.home, token) if token in running else ():
            tx.run("DELETE FROM calls WHERE id = ?", call)


def live_calls(tx: Transaction) -> dict[int, int]:
    """Each call's player, the latest call first. As a read, it passes over calls that are dead but not yet dropped."""
    tokens = tx.column("SELECT DISTINCT CAST(process AS TEXT) FROM calls")
    running = [token for token in tokens if token.isprintable() and is_running(tx.home, token)]
    ended = {call for token in running for call in ended_calls(tx.home, token)}
    marks = ",".join("?" * len(running))
    calls = tx.rows(f"SELECT id, player_id FROM calls WHERE process IN ({marks}) ORDER BY id DESC", *running)
    return {call: player for call, player in calls if call not in ended}


def who_is_on(tx: Transaction, most: int) -> tuple[list[Name], int]:
    """The latest players to arrive, and how many are on in all."""
    players = list(dict.fromkeys(live_calls(tx).values()))
    return [name_of(tx, player) for player in players[:most]], len(players)
