"""One person has one ration a day. So a merge keeps only one where two accounts each had theirs, and one day's pay."""

from door.games import daily_score
from door.games.daily import DailyTable
from door.players import days
from door.players.rankings import ladder
from door.store.transaction import Transaction

# The ordinal of the date of a row of `days`.
_ORDINAL = "CAST(julianday(date) - 1721424.5 AS INTEGER)"
_DAILY_PAY = "('goal', 'prize', 'top-up')"  # the ledger's reasons


def drop_second_tries(tx: Transaction, player: int, into: int) -> list[int]:
    """Before a merge, so that nothing of a day's later ration can be finished or marked after it.

    Returns the ids of the days that both had.
    """
    shared = []
    for day, later in ladder.later_rations(tx, player, into).items():
        tx.run("UPDATE knockout_seats SET league = NULL WHERE player_id = ? AND day = ? AND points IS NULL", later, day)
        if day_id := tx.value(f"SELECT id FROM days WHERE {_ORDINAL} = ?", day):
            shared.append(day_id)
            _drop_second_shoe(tx, day_id, (player, into), later)
    return shared


def enter_shoes(tx: Transaction, player: int, day_ids: list[int]) -> None:
    """After a merge. Where only the later ration had a daily shoe, that was no second try, so it counts."""
    for day_id in day_ids:
        if tx.value("SELECT 1 FROM daily_entries WHERE day_id = ? AND player_id = ?", day_id, player):
            daily_score.enter(tx, player, day_id)


def paid_twice(tx: Transaction, player: int, other: int, since: float) -> int:
    """The chips from goals, places and top-ups: for each kind and day that paid both of them, the later one's."""
    each_players = (
        "SELECT date(at, 'unixepoch', 'localtime') AS paid_on, reason, total(amount) AS chips, min(id) AS first_id"
        f" FROM ledger WHERE player_id IN (?1, ?2) AND reason IN {_DAILY_PAY} AND at >= ?3"
        " AND id > (SELECT ifnull(max(id), 0) FROM ledger WHERE player_id IN (?1, ?2) AND reason = 'season')"
        " GROUP BY paid_on, reason, player_id"
    )
    # SQLite takes `chips` from the row that has the max().
    later = f"SELECT chips, max(first_id) FROM ({each_players}) GROUP BY paid_on, reason HAVING count(*) = 2"
    return int(tx.value(f"SELECT total(chips) FROM ({later})", player, other, since))


def _drop_second_shoe(tx: Transaction, day_id: int, players: tuple[int, int], later: int) -> None:
    played = "SELECT count(*) FROM daily_entries WHERE day_id = ? AND player_id IN (?,?) AND deals"
    if tx.value(played, day_id, *players) < len(players):
        return
    tx.run("DELETE FROM daily_entries WHERE day_id = ? AND player_id = ?", day_id, later)
    if day_id == days.today_id(tx):
        tx.run("DELETE FROM tables WHERE game = ? AND owner_id = ?", DailyTable.game, later)
