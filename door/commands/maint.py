"""Do the daily upkeep now. That opens the day, has the regulars play, backs up, purges and writes the bulletins."""

import argparse
import sys
import time
from datetime import date

from door.commands.common.publishing import write_bulletins
from door.commands.common.tool import confirm, open_database
from door.commands.common.unplayed import is_unplayed, missing_bulletins, write_empty_bulletins
from door.engine.words import counted
from door.errors import printable
from door.games import daily_marks
from door.games.upkeep import dailybackup, newday, overnight, purging, routine, terms
from door.home.folder import Home
from door.home.settings import load_settings
from door.players import days, notices
from door.store import backups
from door.store.database import Database
from door.ui.scoreboards import bulletins

_REGULARS_SECONDS = 4  # a month of their play, on an ordinary machine
_LEAP = f"The clock has leapt since the last day played, so no season ends by it for the first {days.DOUBT_WORDS}."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--end-season", action="store_true", help="also end the season now")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask before ending the season")


def run(arguments: argparse.Namespace, home: Home) -> None:
    settings = load_settings(home)
    # A BBS's nightly event may come before the first call. A folder with no bulletins is more likely the wrong one.
    if is_unplayed(home) and not missing_bulletins(home, settings) and not arguments.end_season:
        write_empty_bulletins(home, settings)
        print(f"Nobody has called yet. Wrote the bulletins in {bulletins.folder(home, settings)}.")
        return
    with open_database(home, settings) as database:
        confirm("End the season, and reset every bankroll?", arguments.yes or not arguments.end_season)
        with database.writing() as tx:
            terms.note(tx)
            print("Opened a new day." if routine.turn_day(tx) else "Today was already open.")
            routine.catch_up(tx)
            today = date.fromtimestamp(tx.now)
            if days.is_in_doubt(tx):
                print(_LEAP)
        if arguments.end_season:
            with database.writing() as tx:
                copy = newday.back_up_season(tx)
                newday.end_season(tx, today, terms.given_by(tx.settings))
            print(f"A new season has begun. The old one is kept in {copy}.")
        if played := overnight.catch_up(database, _REGULARS_SECONDS):
            print(f"The regulars played {counted(played, 'day')}.")
        if settings.daily_backups:
            _back_up(database, today)
        forgotten = _forget_old_records(database)
        print(f"Folded or removed {forgotten:,} old records.")
        with database.writing() as tx:
            daily_marks.post(tx)
        folder = write_bulletins(database)
        print(f"Wrote the bulletins in {folder}.")


def _forget_old_records(database: Database) -> int:
    forgotten = 0
    while True:
        with database.writing() as tx:
            batch = purging.forget_old(tx)
        if not batch:
            return forgotten
        forgotten += batch
        time.sleep(0.002)  # let a waiting caller have the lock


def _back_up(database: Database, today: date) -> None:
    with database.reading() as tx:
        before = notices.waiting(tx)
    copy = dailybackup.make(database.home, today.isoformat())
    if copy and copy.name.startswith(backups.DAILY):
        print(f"Made the day's backup, {copy}.")
    with database.reading() as tx:
        for notice in notices.waiting(tx):
            if notice not in before:
                print(printable(notice.text), file=sys.stderr)
