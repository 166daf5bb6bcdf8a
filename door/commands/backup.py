"""Copy the database, which is safe while people play; or with --restore, bring a copy back."""

import argparse
import sys
import time
from itertools import count
from pathlib import Path

from door.casino import backup
from door.commands.tool import confirm, open_bank
from door.home.folder import Home
from door.home.log import log, start_log
from door.home.settings import stock_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a new file, or a folder (default: backups/)")
    what.add_argument("--restore", metavar="FILE", type=Path, help="replace the database with this backup")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask before restoring")


def run(arguments: argparse.Namespace, home: Home) -> None:
    if arguments.restore:
        print(f"Game folder: {home.path}", file=sys.stderr)
        confirm(f"Replace the database with {arguments.restore}?", arguments.yes)
        replaced = backup.restore(home, arguments.restore, _dated(home.path, "replaced"))
        start_log(home)
        log.info("sysop: restored %s", arguments.restore)
        print(f"Restored {arguments.restore}." + (f" The database it replaced is {replaced}." if replaced else ""))
        return
    with open_bank(home, stock_settings()) as bank:  # a mistake in bjack.yaml must not stop a backup
        target = arguments.file or home.subfolder("backups")
        target = _dated(target, "bjack") if target.is_dir() else target
        backup.back_up(bank, target)
    print(target)


def _dated(folder: Path, stem: str) -> Path:
    names = (f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}{f'-{again}' if again else ''}.db" for again in count())
    return next(folder / name for name in names if not (folder / name).exists())
