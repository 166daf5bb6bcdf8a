"""What a database that has come back from a backup needs before it is played."""

from datetime import date

from door.games import daily
from door.games.duels import course as duels
from door.games.tablenotices import NoticeKind, TableNotice
from door.games.upkeep import leaps, register
from door.games.upkeep.kinds import every_table
from door.home.log import log
from door.players import days, notices
from door.store import backups
from door.store.transaction import Transaction

SANCTIONS_LOST = "Any ban or change of password made since that backup may be undone, so make those again."
_NOTE = TableNotice(NoticeKind.BACKUP_RESTORED)


def reopen_by_hand(tx: Transaction) -> None:
    """For a backup that took the database's place without `bjack backup --restore` seeing it through."""
    if backups.is_marked(tx):
        change_every_shoe(tx)
        notices.notify(tx, f"A backup has been put in the database's place. {SANCTIONS_LOST}")


def change_every_shoe(tx: Transaction) -> int:
    """Any of the backup's seeds may since have been shown, so none deals another card.

    A hand that was open could be played knowing its hole card, so it is called off. Says how many were.
    """
    if not backups.is_marked(tx):  # another process was first
        return 0
    leaps.settle(tx, date.fromtimestamp(tx.now))
    leaps.believe(tx)  # the day that was being kept may have had its seed shown
    if days.today_if_readable(tx):
        daily.reseed(tx)
    else:
        daily.clear_tables(tx)
    duels.call_off_all(tx)
    called_off = sum(table.call_off(_NOTE) for table in every_table(tx))
    register.clear_for_restore(tx)
    tx.run("UPDATE league SET waiting_since = 0")  # a hub must hear its members afresh before it closes a season
    backups.clear_mark(tx)
    log.info("this database is from a backup: every shoe is new, and %d open rounds were called off", called_off)
    return called_off
