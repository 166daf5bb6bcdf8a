"""A match's chips and records, from the buy-in to the purse, and through a merge or a season's end.

- The buy-in and the day's attempt are spent in the transaction that seats the player.
- The purse is paid in the one that decides the match, so a hang-up changes neither.
- A match that cannot be finished is called off, and its buy-in goes back.
"""

from collections.abc import Iterator

from door.games import fairness
from door.games.regulars import rivalries
from door.games.upstairs import progress
from door.games.upstairs.floors import TOP, Floor
from door.games.upstairs.progress import THIS_SEASON, Attempt, Outcome
from door.players import days, ledger, news
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.names import name_of
from door.store.faults import whole_number
from door.store.transaction import Transaction

GAME = "match"  # in `tables`
BUY_IN, PURSE, BUY_IN_BACK = "buy-in", "purse", "buy-in back"  # the ledger's reasons


def begin(tx: Transaction, player: int, floor: Floor) -> None:
    drop_table(tx, player)
    ledger.post(tx, player, -floor.buy_in, BUY_IN)
    tx.run(
        "INSERT OR REPLACE INTO matches VALUES (?,?,?,?,?,?,0)",
        player,
        days.today_id(tx),
        floor.number,
        floor.buy_in,
        floor.purse,
        str(Outcome.OPEN),
    )
    tx.run(
        "INSERT INTO floors VALUES (?,?,1,NULL) ON CONFLICT (player_id, floor)"
        f" DO UPDATE SET tries = {whole_number('tries')} + 1 WHERE won_at IS NULL",
        player,
        floor.number,
    )


def decide(tx: Transaction, player: int, has_won: bool) -> None:
    attempt = progress.latest_attempt(tx, player)
    if attempt is None or attempt.outcome is not Outcome.OPEN:
        return
    floor = attempt.floor
    outcome = Outcome.WON if has_won else Outcome.LOST
    tx.run("UPDATE matches SET outcome = ? WHERE player_id = ?", str(outcome), player)
    rivalries.enter_meeting(tx, player, floor.key, rivalries.Game.MATCH, 1 if has_won else -1)
    tallies.count(tx, player, [Deed.MATCH])
    if not has_won:
        return
    ledger.post(tx, player, floor.purse, PURSE)
    if floor.number > progress.floors_won(tx, player):
        _open_the_stairs(tx, player, floor)
    if floor.is_top:
        _put_in_lights(tx, player)


def dismiss(tx: Transaction, player: int) -> None:
    """Once the player has been told how their match ended. One that is open stays."""
    if tx.run(
        "UPDATE matches SET is_seen = 1 WHERE player_id = ? AND outcome != ?", player, str(Outcome.OPEN)
    ).rowcount:
        drop_table(tx, player)


def drop_table(tx: Transaction, player: int) -> None:
    for table in tx.column("SELECT id FROM tables WHERE owner_id = ? AND game = ?", player, GAME):
        fairness.drop_table(tx, table)


def close_season(tx: Transaction) -> None:
    """Before the standings are taken. Everyone starts again from the first floor."""
    for player in tx.column("SELECT player_id FROM matches WHERE NOT is_seen"):
        _close(tx, player, refund_to=player)
    tx.run("DELETE FROM floors")


def merge_floors(tx: Transaction, player: int, into: int) -> None:
    """The higher climb stands."""
    tx.run(
        "INSERT INTO floors SELECT ?, floor, tries, won_at FROM floors WHERE player_id = ?"
        " ON CONFLICT (player_id, floor) DO UPDATE SET tries = max(tries, excluded.tries),"
        " won_at = coalesce(min(won_at, excluded.won_at), won_at, excluded.won_at)",
        into,
        player,
    )


def merge_conquests(tx: Transaction, player: int, into: int) -> None:
    """One person has one match a day, so the two counts of wins are not added."""
    tx.run(
        "INSERT INTO conquests SELECT season_id, ?, at, tries, wins FROM conquests WHERE player_id = ?"
        " ON CONFLICT (season_id, player_id) DO UPDATE SET wins = max(wins, excluded.wins),"
        " tries = iif(excluded.at < at, excluded.tries, tries), at = min(at, excluded.at)",
        into,
        player,
    )


def merge_matches(tx: Transaction, player: int, into: int) -> None:
    """After the floors, and before the tables. One open match goes on, if it is for the floor that is now next."""
    next_floor = min(progress.floors_won(tx, into) + 1, TOP)
    kept = next((one for one in (into, player) if _is_open_on(progress.latest_attempt(tx, one), next_floor)), None)
    last_day = tx.value("SELECT max(day_id) FROM matches WHERE player_id IN (?,?)", player, into)
    for one in (into, player):
        if one != kept:
            _close(tx, one, refund_to=into)
    if kept == player:
        tx.run("DELETE FROM matches WHERE player_id = ?", into)
    tx.run("UPDATE OR IGNORE matches SET player_id = ? WHERE player_id = ?", into, player)
    tx.run("UPDATE matches SET day_id = ? WHERE player_id = ?", last_day, into)


def check_match(floor: int, outcome: str) -> None:
    """For the audit."""
    Outcome(outcome)
    check_floor(floor)


def check_floor(floor: int) -> None:
    if not 1 <= floor <= TOP:
        raise ValueError("there is no such floor")


def discrepancies(tx: Transaction) -> Iterator[str]:
    """A buy-in with no table to play it out at, or a table that nobody paid for."""
    paid = f"SELECT player_id FROM matches WHERE outcome = '{Outcome.OPEN}'"
    seated = f"SELECT owner_id FROM tables WHERE game = '{GAME}'"
    for player in tx.column(f"{paid} EXCEPT {seated}"):
        yield f"{name_of(tx, player)} has paid for a match, but it has no table; it starts again when they go Upstairs"
    for player in tx.column(f"{seated} EXCEPT SELECT player_id FROM matches WHERE NOT is_seen"):
        yield f"{name_of(tx, player)} has a match that was not paid for; their next takes its place"


def _is_open_on(attempt: Attempt | None, floor: int) -> bool:
    return attempt is not None and attempt.outcome is Outcome.OPEN and attempt.floor.number == floor


def _close(tx: Transaction, player: int, refund_to: int) -> None:
    """Call off a match that is open, and clear away one that is over."""
    attempt = progress.latest_attempt(tx, player)
    if attempt and attempt.outcome is Outcome.OPEN:
        ledger.post(tx, refund_to, attempt.floor.buy_in, BUY_IN_BACK)
        tx.run("UPDATE matches SET outcome = ? WHERE player_id = ?", str(Outcome.CALLED_OFF), player)
    elif attempt and attempt.is_at_table:
        dismiss(tx, player)
    drop_table(tx, player)


def _open_the_stairs(tx: Transaction, player: int, floor: Floor) -> None:
    tx.run(
        "INSERT INTO floors VALUES (?,?,1,?) ON CONFLICT (player_id, floor) DO UPDATE SET won_at = excluded.won_at",
        player,
        floor.number,
        tx.now,
    )
    tallies.count(tx, player, [Deed.FLOOR_WON])
    tallies.note_floor(tx, player, floor.number)
    words = f"beats {floor.host.name}, and climbs to floor {floor.number + 1}."
    if floor.is_top:
        words = f"beats {floor.host.name} on the roof, and goes up in lights!"
    news.report(tx, player, f"floor {floor.number}", words)


def _put_in_lights(tx: Transaction, player: int) -> None:
    tx.run(
        f"INSERT INTO conquests VALUES ({THIS_SEASON},?,?,?,1) ON CONFLICT (season_id, player_id)"
        f" DO UPDATE SET wins = {whole_number('wins')} + 1",
        player,
        tx.now,
        sum(progress.tries(tx, player).values()),
    )
    tallies.count(tx, player, [Deed.OWNER_BEATEN])
