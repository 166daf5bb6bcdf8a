"""Show who is on now, through every door, console and server of this game folder."""

import argparse

from door.commands.common.arguments import add_json
from door.commands.common.tool import open_database, own_settings, print_json
from door.home.folder import Home
from door.home.settings import stock_settings
from door.players.sysop.callers import everyone_on
from door.ui.sysop.reports import CALL_TITLES, NOBODY_ON, call_cells


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home, own_settings(home) or stock_settings()) as database, database.reading() as tx:
        calls = everyone_on(tx)
    if arguments.json:
        print_json([call._asdict() for _, call in calls])
    elif calls:
        _print_columns([CALL_TITLES, *(call_cells(*one) for one in calls)])
    else:
        print(NOBODY_ON)


def _print_columns(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(f"{words:{side}{width}}" for words, side, width in zip(row, "<<<>>", widths, strict=True)))
