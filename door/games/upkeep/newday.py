"""What happens once a day, and once a season."""

from datetime import date, timedelta

from door.games import daily
from door.games.shared import seating
from door.games.shared.table import SharedTable, advance_all
from door.games.solo import SoloTable
from door.home.log import log
from door.players import days, seasons
from door.store.rules import dump_rules
from door.store.shoes import new_seed
from door.store.transaction import Transaction


def open_day(tx: Transaction, today: date) -> bool:
    """For `routine.turn_day`, when the clock shows another date. False if that date has had its day."""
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
