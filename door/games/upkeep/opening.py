"""Opening the database for play, or for a tool. As in routine.py, a game is imported only when it has work to do."""

from datetime import date
from functools import partial

from door.games.upkeep import routine, terms
from door.home.folder import Home
from door.home.log import start_log
from door.home.settings import Settings
from door.store import backups
from door.store.database import Database
from door.store.processes import Process
from door.store.rules import dump_rules
from door.store.runner import TransactionRunner
from door.store.transaction import Transaction


def open_database(home: Home, settings: Settings, *, create: bool = False, deadline: float | None = None) -> Database:
    """A backup gets new shoes before anything else can happen, even one that was copied into place by hand."""
    database = Database(home, settings, create=create, deadline=deadline)
    try:
        with database.reading() as tx:
            is_backup = backups.is_marked(tx)
        if is_backup:
            from door.games.upkeep import restoring  # it needs every game, which a launch does not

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
        from door.players.rankings import calendar

        calendar.open_first(tx, date.fromtimestamp(tx.now))
    if not _are_tables_idle_and_as_listed(tx):
        from door.games.shared.table import open_tables

        open_tables(tx)


def _are_tables_idle_and_as_listed(tx: Transaction) -> bool:
    """Told from the rows alone, so that a launch seldom has to load the table model.

    One with a round open is always loaded, since a damaged round holds stakes that must go back.
    """
    listed = [(at, one.name, one.profile, dump_rules(one.rules)) for at, one in enumerate(tx.settings.tables, 1)]
    if tx.value("SELECT 1 FROM tables WHERE owner_id IS NULL AND game = 'shared' AND in_play"):
        return False
    return listed == tx.rows(
        "SELECT number, name, profile, rules FROM tables"
        " WHERE owner_id IS NULL AND game = 'shared' AND number IS NOT NULL ORDER BY number"
    )


def follow_settings(tx: Transaction) -> None:
    """For a server that has read its settings again."""
    from door.games.shared.table import open_tables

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
