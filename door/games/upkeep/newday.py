"""What happens once a day, and once a season."""

from datetime import date, timedelta
from pathlib import Path

from door.errors import Refusal
from door.games import daily, fairness
from door.games.duels import course as duels
from door.games.knockout.table import close_season
from door.games.season import pacesetters
from door.games.shared import seating
from door.games.shared.table import SharedTable, advance_all
from door.games.solo import SoloTable
from door.games.tablenotices import NoticeKind, TableNotice
from door.games.upkeep import leaps, terms
from door.games.upstairs import attempts
from door.home.log import log
from door.players import days, notices
from door.players.rankings import calendar, interbbs, ladder, seasons
from door.store import backups
from door.store.rules import dump_rules
from door.store.shoes import new_seed
from door.store.transaction import Transaction

_RETRY_SECONDS = 600
_LONGEST_SEASON_DAYS = 400  # with some to spare, for an end that was held up
_LEAP = (
    "the clock says %s, and the last day played was %s; if the clock is wrong, set it right"
    f" within {days.DOUBT_WORDS}, before which no season ends and nothing is purged by it"
)


def follow_clock(tx: Transaction, today: date) -> bool:
    """For `routine.turn_day`, when the clock shows another date or a wait is over. Says whether a day was opened."""
    leaps.settle(tx, today)
    has_opened = _open_day(tx, today)
    calendar.open_first(tx, today)
    reviews = []
    if not _follow_season(tx, today):
        reviews.append(tx.now + _RETRY_SECONDS)
    if leap := days.first_doubted(tx):
        reviews.append(leap.opened_at + days.DOUBT_SECONDS)
    tx.run("UPDATE days SET review_at = ? WHERE id = ?", min(reviews, default=None), days.today_id(tx))
    return has_opened


def _open_day(tx: Transaction, today: date) -> bool:
    """False if that date has had its day, or the clock has only just been set back to it."""
    last = days.today_if_readable(tx)
    crowned = None
    is_doubted = days.is_in_doubt(tx)
    if (last and today < last.clock_date) or tx.value("SELECT 1 FROM days WHERE date = ?", today.isoformat()):
        tx.run("UPDATE days SET clock_date = ? WHERE id = ?", today.isoformat(), days.today_id(tx))
        return False
    if last:
        winner = daily.close(tx, last)
        if today - timedelta(days=1) in (last.date, last.clock_date):
            crowned = winner
        if not is_doubted and leaps.is_leap(last, today):
            log.info(_LEAP, today, last.date)  # no warning, since a quiet board leaps every week
            daily.park_tables(tx)
            is_doubted = True
        else:
            fairness.retire(tx, last.seed, last.rules.decks)
    daily.clear_tables(tx)
    tx.run(
        "INSERT INTO days (date, clock_date, at, seed, rules, crowned_id, is_doubted) VALUES (?1,?1,?2,?3,?4,?5,?6)",
        today.isoformat(),
        tx.now,
        new_seed(),
        dump_rules(tx.settings.rules),
        crowned,
        is_doubted,
    )
    log.info("daily upkeep for %s", today)
    return True


def _follow_season(tx: Transaction, today: date) -> bool:
    """End it if it is due, and fix which days count. False if that cannot yet be known, or cannot yet be done."""
    agreed = terms.settled(tx)  # a server's own settings may be stale
    if agreed is None:
        return False
    trusted = days.last_trusted(tx)
    trusted_date = min(trusted.date, today) if trusted else today
    if calendar.is_over(tx, trusted_date, agreed.season):
        try:
            back_up_season(tx)
        except Refusal as refusal:
            notices.notify_once(tx, f"The season goes on until it can be backed up: {refusal}.")
            return False
        end_season(tx, trusted_date, agreed)
    if calendar.fix_counted_days(tx, trusted_date, agreed.season):
        ladder.recount(tx)
    for table in ("ladder_days", "regulars_days"):
        tx.run(f"DELETE FROM {table} WHERE day < ?", trusted_date.toordinal() - _LONGEST_SEASON_DAYS)
    interbbs.forget_before(tx, trusted_date.toordinal() - _LONGEST_SEASON_DAYS)
    return True


def back_up_season(tx: Transaction) -> Path:
    """Before `end_season`. Raises Refusal."""
    copy = backups.archive(tx, "season", str(calendar.current(tx).number))
    log.info("the season is kept as it stands in %s", copy)
    return copy


def end_season(tx: Transaction, today: date, agreed: terms.UpkeepTerms) -> None:
    """Every open hand for chips is stood and settled into the old season first."""
    for table in tx.column("SELECT DISTINCT table_id FROM seats"):
        seating.refund_bets(tx, table)
    number = calendar.current(tx).number
    note = TableNotice(NoticeKind.SEASON_ENDED, (number, agreed.starting_chips))
    for open_table in (*SoloTable.find(tx, "in_play"), *SharedTable.find(tx, "in_play")):
        open_table.stand_all(note)
    advance_all(tx)
    close_season(tx)
    duels.close_season(tx)
    attempts.close_season(tx)
    regulars_points = [rung.points for rung in pacesetters.rungs(tx).values()]
    seasons.turn(tx, today, agreed.season_min_rounds, agreed.starting_chips, regulars_points)
    calendar.fix_counted_days(tx, today, agreed.season)
    ladder.open_season(tx)
    tx.run("UPDATE tables SET changes = changes + 1 WHERE owner_id IS NULL")  # everyone's chips have changed
