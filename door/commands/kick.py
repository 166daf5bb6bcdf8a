"""End a player's calls. They lose nothing and may call again; `bjack player ban` keeps them out."""

import argparse

from door.commands.common.arguments import message
from door.commands.common.reaching import end_calls
from door.commands.common.tool import open_database, own_settings
from door.home.folder import Home
from door.home.log import log
from door.home.settings import stock_settings
from door.players.names import name_of
from door.players.sysop import callers


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="+", help="as `bjack who` shows it")
    parser.add_argument("--why", metavar="TEXT", nargs="+", help="a reason, which the caller sees")


def run(arguments: argparse.Namespace, home: Home) -> None:
    why = message(arguments.why) if arguments.why else ""
    settings = own_settings(home)
    with open_database(home, settings or stock_settings()) as database:
        with database.reading() as tx:
            player = callers.look_up(tx, " ".join(arguments.name))
            name = name_of(tx, player)
        log.info("sysop: kicked %r. %s", str(name), why)
        end_calls(database, player, why, may_do_upkeep=settings is not None)
    print(f"{name} is off.")
