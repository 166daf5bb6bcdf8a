"""End a player's calls. They lose nothing and may call again; `bjack player ban` keeps them out."""

import argparse
import time

from door.commands.common.arguments import message
from door.commands.common.tool import open_database, own_settings
from door.errors import Refusal
from door.games.upkeep import callers, routine
from door.home.folder import Home
from door.home.log import log
from door.home.orders import Order, post
from door.home.settings import stock_settings
from door.players.names import name_of
from door.store.database import Database

PATIENCE_SECONDS = 8.0
_RECHECK_SECONDS = 0.1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="+", help="as `bjack who` shows it")
    parser.add_argument("--why", metavar="TEXT", nargs="+", help="a reason, which the caller sees")


def run(arguments: argparse.Namespace, home: Home) -> None:
    why, settings = "" if arguments.why is None else message(arguments.why), own_settings(home)
    with open_database(home, settings or stock_settings()) as database:
        with database.reading() as tx:
            player = callers.look_up(tx, " ".join(arguments.name))
            name, calls = name_of(tx, player), callers.calls_of(tx, player)
        post(home, Order("kick", why, tuple(calls)))
        log.info("sysop: kicked %r. %s", str(name), why)
        if not _wait_until_off(database, player, set(calls), may_do_upkeep=settings is not None):
            raise Refusal(
                f"{name} is still on, because the call's process is stopped or stuck; `bjack who --json` has its pid"
            )
    print(f"{name} is off.")


def _wait_until_off(database: Database, player: int, calls: set[int], may_do_upkeep: bool) -> bool:
    """Without upkeep, a seat that was held is freed by the next caller to touch its table."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with database.reading() as tx:
            left, held = calls & set(callers.calls_of(tx, player)), callers.held_calls(tx, player)
        if held:
            with database.writing() as tx:
                callers.end_held_calls(tx, player)
                if may_do_upkeep:
                    routine.turn_day(tx)
                    routine.catch_up(tx)
        elif not left:
            return True
        time.sleep(_RECHECK_SECONDS)
    return False
