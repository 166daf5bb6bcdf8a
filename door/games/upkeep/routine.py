"""Upkeep that needs no daemon: turning the day, clearing up after the dead, and forgetting the old."""

from datetime import date, timedelta

from door.call import GUEST_REALM
from door.games import daily
from door.games.knockout import seating as knockout_seating
from door.games.shared import seating
from door.games.shared.table import SharedTable, advance_all
from door.games.solo import SoloTable
from door.home.log import log
from door.players import days, ledger, presence, seasons
from door.store.shoes import new_seed
from door.store.snapshots import dump_rules
from door.store.transaction import Transaction

GUEST_SECONDS, MOST_GUESTS_AWAY = 15 * 60, 200
_BATCH = 1000  # rows in one transaction, so that nobody waits long for the lock
_EXPIRING = ("rounds", "finished_shoes", "news", "notices")


def turn_day(tx: Transaction) -> bool:
    """Open a new day if the local date has moved on to one that was never opened. Says whether it did.

    A clock that goes back opens nothing and repeats nothing; days resume at its next midnight.
    """
    today = date.fromtimestamp(tx.now)
    if tx.value("SELECT clock_date FROM days ORDER BY id DESC LIMIT 1") == today.isoformat():
        return False
    last, crowned = days.today_if_readable(tx), None
    if (last and today < last.clock_date) or tx.value("SELECT 1 FROM days WHERE date = ?", today.isoformat()):
        tx.run("UPDATE days SET clock_date = ? WHERE id = ?", today.isoformat(), days.today_id(tx))
        return False
    if last:
        winner = daily.close(tx, last)
        crowned = winner if today - timedelta(days=1) in (last.date, last.clock_date) else None
    daily.clear_tables(tx)
    tx.run(
        "INSERT INTO days (date, clock_date, at, seed, rules, crowned_id) VALUES (?,?,?,?,?,?)",
        *(today.isoformat(), today.isoformat(), tx.now, new_seed(), dump_rules(tx.settings.rules), crowned),
    )
    seasons.open_first(tx, today)
    if seasons.is_over(tx, today):
        end_season(tx, today)
    log.info("daily upkeep for %s", today)
    return True


def end_season(tx: Transaction, today: date) -> None:
    """Every open hand for chips is stood and settled into the old season first."""
    from door.games.knockout.table import close_season  # most doors never need it

    for table in tx.column("SELECT DISTINCT table_id FROM seats"):
        seating.refund_bets(tx, table)
    number, chips = seasons.current(tx).number, tx.settings.starting_chips
    note = f"Season {number} has ended, and bankrolls start again on {chips:,}. Your open hand was stood."
    for open_table in (*SoloTable.find(tx, "in_play"), *SharedTable.find(tx, "in_play")):
        open_table.stand_all(note)
    advance_all(tx)
    close_season(tx)
    seasons.turn(tx, today)
    tx.run("UPDATE tables SET changes = changes + 1 WHERE owner_id IS NULL")  # everyone's chips have changed


def catch_up(tx: Transaction) -> None:
    """Do what killed processes and passed deadlines have left undone."""
    presence.drop_dead_calls(tx)
    advance_tables(tx)
    forget_guests(tx)


def advance_tables(tx: Transaction) -> None:
    """Wherever one caller may be waiting for another."""
    advance_all(tx)
    if knockout_seating.timed_tables(tx):
        from door.games.knockout import table  # most doors never need it

        table.advance_all(tx)


def forget_guests(tx: Transaction) -> None:
    """Those who have gone. One whose browser may come back is kept for a while, unless too many are."""
    away = (
        "SELECT hash FROM players CROSS JOIN tokens ON player_id = players.id WHERE realm = :realm AND call_id IS NULL"
    )
    tx.run(
        f"UPDATE tokens SET expires_at = :end WHERE hash IN ({away} AND expires_at > :end)",
        realm=GUEST_REALM,
        end=tx.now + GUEST_SECONDS,
    )
    tx.run(
        f"DELETE FROM tokens WHERE expires_at <= :now OR hash IN ({away} ORDER BY used_at DESC LIMIT -1 OFFSET :most)",
        realm=GUEST_REALM,
        now=tx.now,
        most=MOST_GUESTS_AWAY,
    )
    tx.run(
        "DELETE FROM players WHERE realm = ? AND NOT EXISTS (SELECT 1 FROM calls WHERE player_id = players.id)"
        " AND id NOT IN (SELECT player_id FROM seats)"
        " AND NOT EXISTS (SELECT 1 FROM tokens WHERE player_id = players.id)",
        GUEST_REALM,
    )
    knockout_seating.forget_abandoned(tx)


def forget_old(tx: Transaction) -> int:
    """Fold or delete one batch of what was past `keep_days` when today opened. Says how many rows went."""
    if (today := days.today_if_readable(tx)) is None:
        return 0
    before = min(today.opened_at, tx.now) - tx.settings.keep_days * 86400
    gone = ledger.fold(tx, before, _BATCH)
    for table in _EXPIRING:
        oldest = f"SELECT id FROM {table} WHERE at < ? LIMIT ?"
        gone += tx.run(f"DELETE FROM {table} WHERE id IN ({oldest})", before, _BATCH).rowcount
    return gone + tx.run("DELETE FROM days WHERE id = (SELECT min(id) FROM days WHERE at < ?)", before).rowcount
