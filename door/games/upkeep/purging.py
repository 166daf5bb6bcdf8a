"""Forgets the records that are past `keep_days`, once they are in a backup that the daily ones cannot push out."""

from itertools import takewhile

from door.errors import Refusal
from door.games.upkeep import terms
from door.home.log import log
from door.players import days, ledger, notices
from door.store import backups
from door.store.transaction import Transaction

_BATCH = 1000  # rows of each table in one transaction, so that nobody waits long for the lock
_EXPIRING = ("ledger", "rounds", "finished_shoes", "news", "notices", "days")


def forget_old(tx: Transaction) -> int:
    """Fold or delete one batch of what was too old when the last trusted day opened. Says how many rows went."""
    day = days.last_trusted(tx)
    agreed = terms.settled(tx)
    if day is None or agreed is None:
        return 0
    before = min(day.opened_at, tx.now) - agreed.keep_days * days.SECONDS
    last_expired = {table: _last_expired(tx, table, before) for table in _EXPIRING}
    if not any(last_expired.values()) or not _is_backed_up(tx, before, str(day.date)):
        return 0
    gone = ledger.fold(tx, last_expired.pop("ledger"), before)
    for table, last in last_expired.items():
        gone += tx.run(f"DELETE FROM {table} WHERE id <= ? AND +at < ?", last, before).rowcount
    return gone + tx.run("DELETE FROM decisions WHERE at < ?", before).rowcount


def _last_expired(tx: Transaction, table: str, before: float) -> int:
    """Rows go in the order that they came, so one that was stamped under a clock set back keeps its whole time."""
    oldest = tx.run(f"SELECT id, at FROM {table} WHERE +at <= ? ORDER BY id LIMIT ?", tx.now, _BATCH)
    expired = [number for number, _ in takewhile(lambda row: row[1] < before, oldest)]
    oldest.close()
    return max(expired, default=0)


def _is_backed_up(tx: Transaction, before: float, label: str) -> bool:
    """Makes the backup, unless an earlier one has all that is older than `before`."""
    if tx.value("SELECT archived_at BETWEEN ? AND ? FROM house", before, tx.now):
        return True
    try:
        log.info("the old records are kept in %s", backups.archive(tx, "before-purge", label))
    except Refusal as refusal:
        notices.notify_once(tx, f"Old records stay until they can be backed up: {refusal}.")
        return False
    return True
