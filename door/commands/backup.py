"""Copy the database, which is safe while people play. With --restore, bring a copy back instead."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from door.commands.common.tool import confirm
from door.commands.leagues.restored import follow_present_keys
from door.engine.words import counted
from door.errors import Refusal, printable
from door.games.league import hiding
from door.games.upkeep import audit, restoring
from door.home.folder import Home
from door.home.log import log, start_log
from door.home.settings import stock_settings
from door.players import notices
from door.players.sysop import sanctions
from door.store import backups, replacing
from door.store.database import Database, inspecting, usual_deadline
from door.store.faults import DatabaseFault

_PROBLEMS_SHOWN = 10
_CALLED_OFF = "Hands that were open in the backup are called off, and their stakes returned"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a new file, or a folder (default: backups/)")
    what.add_argument("--restore", metavar="FILE", type=Path, help="replace the database with this backup")
    parser.add_argument("--even-if-damaged", action="store_true", help="restore a backup that fails the game's audit")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask before restoring")


def run(arguments: argparse.Namespace, home: Home) -> None:
    print(f"Game folder: {home.path}", file=sys.stderr)
    if arguments.restore:
        confirm(f"Replace the database with {arguments.restore}?", arguments.yes)
        _Restore(home, arguments.restore, arguments.even_if_damaged).run()
        return
    if arguments.file:
        target = arguments.file
    elif home.database.exists():
        target = home.subfolder(backups.FOLDER)
    else:
        target = home.path  # the backup will be refused, so no folder is made for it
    if target.is_dir():
        target = backups.dated(target, "bjack")
    if target.exists():
        raise Refusal(f"{target} already exists; give another name")
    backups.back_up(home, target)
    print(target)


class _Restore:
    """It uses the stock settings, since a mistake in bjack.yaml must not stop a restore."""

    def __init__(self, home: Home, source: Path, even_if_damaged: bool) -> None:
        self._home, self._source, self._even_if_damaged = home, source, even_if_damaged
        self._settings = stock_settings()
        self._carried_over: int | None = None  # None if the old database could not be read

    def run(self) -> None:
        replaced = replacing.restore(self._home, self._source, usual_deadline(), self._prepare)
        start_log(self._home)
        log.info("sysop: restored %s", self._source)
        done = f"Restored {self._source}."
        if replaced:
            done += f" The database it replaced is {replaced}."
        print(done)
        if self._carried_over is None:
            print(f"The old database could not be read. {restoring.SANCTIONS_LOST}")
        else:
            print(
                f"Bans and passwords are as they were just now, which changes {counted(self._carried_over, 'player')}."
            )
        print("No player may enter the office until `bjack player office` names them again.")
        print("Every table gets a new shoe, and so does the daily shoe, because the old seeds may have been shown.")
        try:
            with closing(Database(self._home, self._settings)) as database, database.writing() as tx:
                called_off = restoring.change_every_shoe(tx)
                league_words = follow_present_keys(tx)
                if self._carried_over is None:
                    notices.notify(tx, f"{self._source} was restored. {restoring.SANCTIONS_LOST}")
        except DatabaseFault:
            print(f"{_CALLED_OFF}, as soon as the database can be written to.")
            raise
        if league_words:
            print(printable(league_words))
        if called_off:
            print(f"{_CALLED_OFF}: {counted(called_off, 'round')}.")

    def _prepare(self, incoming: Path) -> None:
        with inspecting(incoming, self._home, self._settings) as backup:
            self._report_problems(audit.problems(backup))
        try:
            with (
                replacing.reading_old(self._home, self._settings) as old,
                inspecting(incoming, self._home, self._settings) as backup,
            ):
                self._carried_over = sanctions.carry_over(old, backup)
                hiding.carry_over(old, backup)
        except Refusal:
            self._carried_over = None

    def _report_problems(self, problems: list[str]) -> None:
        if not problems:
            return
        shown = [f"  {printable(problem)}" for problem in problems[:_PROBLEMS_SHOWN]]
        print(f"{self._source} has {counted(len(problems), 'problem')}:", *shown, sep="\n", file=sys.stderr)
        if not self._even_if_damaged:
            raise Refusal(
                "that backup is damaged, so nothing was changed; try an earlier one, or give --even-if-damaged"
            )
