"""Start a new casino, with no players, scores or bans. The old one is backed up, and your settings and art stay."""

import argparse
import sys

from door.commands.common.tool import confirm
from door.commands.common.unplayed import write_empty_bulletins
from door.home.folder import Home
from door.home.log import log, start_log
from door.home.settings import load_settings
from door.store import backups, replacing
from door.store.database import usual_deadline


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask first")


def run(arguments: argparse.Namespace, home: Home) -> None:
    print(f"Game folder: {home.path}", file=sys.stderr)
    settings = load_settings(home)
    had_database = home.database.exists()
    if not (had_database or backups.has_had_database(home)):
        raise backups.no_database(home)
    confirm("Remove every player, score and ban, and start a new casino?", arguments.yes)
    kept = replacing.reset(home, usual_deadline())
    start_log(home, settings.log_kilobytes)
    done = "A new casino has begun."
    if kept:
        if not had_database:
            done += " The old database was already gone, and with it any play since its last backup."
        done += f" To bring the old one back, run: bjack backup --restore {kept}"
    log.info("sysop: %s", done)
    print(done)
    write_empty_bulletins(home, settings)
