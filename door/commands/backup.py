"""Copy the database, which is safe while people play. With --restore, bring a copy back instead."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from door.commands.common.tool import confirm
from door.engine.words import counted
from door.games.upkeep import restoring
from door.home.folder import Home
from door.home.log import log, start_log
from door.home.settings import stock_settings
from door.store import backups
from door.store.database import Database, usual_deadline
from door.store.faults import DatabaseFault


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a new file, or a folder (default: backups/)")
    what.add_argument("--restore", metavar="FILE", type=Path, help="replace the database with this backup")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask before restoring")


def run(arguments: argparse.Namespace, home: Home) -> None:
    print(f"Game folder: {home.path}", file=sys.stderr)
    if arguments.restore:
        _restore(home, arguments.restore, arguments.yes)
        return
    target = arguments.file or (home.subfolder(backups.FOLDER) if home.database.exists() else home.path)
    target = backups.dated(target, "bjack") if target.is_dir() else target
    backups.back_up(home, target)
    print(target)


def _restore(home: Home, source: Path, confirmed: bool) -> None:
    confirm(f"Replace the database with {source}?", confirmed)
    replaced = backups.restore(home, source, usual_deadline())
    start_log(home)
    log.info("sysop: restored %s", source)
    print(f"Restored {source}." + (f" The database it replaced is {replaced}." if replaced else ""))
    print("Every table gets a new shoe, and so does the daily shoe, because the old seeds may have been shown.")
    print("Hands that were open in the backup are called off, and their stakes returned", end="")
    try:  # with the stock settings, since a mistake in bjack.yaml must not stop a restore
        with closing(Database(home, stock_settings())) as database, database.writing() as tx:
            called_off = restoring.change_every_shoe(tx)
    except DatabaseFault:
        print(", as soon as the database can be written to.")
        raise
    print(f": {counted(called_off, 'round')}.")
