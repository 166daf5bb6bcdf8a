"""Opening the database for play, or for a tool."""

from datetime import date
from functools import partial

from door.games.shared.table import open_tables
from door.games.upkeep import restoring, routine, terms
from door.home.folder import Home
from door.home.log import start_log
from door.home.settings import Settings
from door.players.rankings import seasons
from door.store import backups
from door.store.database import Database
from door.store.processes import Process
from door.store.runner import TransactionRunner
from door.store.transaction import Transaction


def open_database(home: Home, settings: Settings, *, create: bool = False, deadline: float | None = None) -> Database:
    """A backup gets new shoes before anything else can happen, even one that was copied into place by hand."""
    database = Database(home, settings, create=create, deadline=deadline)
    try:
        with database.reading() as tx:
            is_backup = backups.is_marked(tx)
        if is_backup:
            with database.writing(deadline) as tx:
                restoring.reopen_by_hand(tx)
    except BaseException:
        database.close()
        raise
    return database


def open_for_play(tx: Transaction) -> None:
    """Once for each process that takes calls."""
    terms.note(tx)
    routine.turn_day(tx)
    if not tx.value("SELECT 1 FROM seasons LIMIT 1"):  # they were lost
        seasons.open_first(tx, date.fromtimestamp(tx.now))
    open_tables(tx)


def follow_settings(tx: Transaction) -> None:
    """For a server that has read its settings again."""
    terms.note(tx)
    open_tables(tx)
    routine.advance_tables(tx)  # a knockout that was waiting may now be full
    tx.run("UPDATE tables SET changes = changes + 1 WHERE owner_id IS NULL")  # talk may have come or gone
    start_log(tx.home, tx.settings.log_kilobytes)


def runner_for_calls(home: Home, settings: Settings, process: Process) -> TransactionRunner:
    """Each of its writes first opens a new day, if one has come."""
    start_log(home, settings.log_kilobytes)  # the server's runner is in a process that has no log yet
    return TransactionRunner(process, partial(_open_for_calls, home, settings, process), routine.turn_day)


def _open_for_calls(home: Home, settings: Settings, process: Process, deadline: float) -> Database:
    database = open_database(home, settings, create=True, deadline=deadline)
    try:
        with database.writing(None if database.was_upgraded else deadline) as tx:
            process.start()
            open_for_play(tx)
    except BaseException:
        database.close()
        raise
    return database
