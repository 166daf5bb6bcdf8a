"""End a player's calls. They lose nothing and may call again; `bjack player ban` keeps them out."""

import argparse
import asyncio

from door.commands.common.reaching import controls_of
from door.commands.common.tool import open_database, own_settings
from door.home.folder import Home
from door.home.settings import stock_settings
from door.players.sysop import callers
from door.ui.sysop.controls import message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="+", help="as `bjack who` shows it")
    parser.add_argument("--why", metavar="TEXT", nargs="+", help="a reason, which the caller sees")


def run(arguments: argparse.Namespace, home: Home) -> None:
    why = message(" ".join(arguments.why)) if arguments.why else ""
    settings = own_settings(home)
    with open_database(home, settings or stock_settings()) as database:
        with database.reading() as tx:
            player = callers.look_up(tx, " ".join(arguments.name))
        print(asyncio.run(controls_of(database).kick(player, why, may_do_upkeep=settings is not None)))
