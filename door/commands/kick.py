"""End a player's calls. They lose nothing and may call again; `bjack player ban` keeps them out."""

import argparse
import time

from door.commands.common.arguments import message
from door.commands.common.tool import open_database, writing_up_to_date
from door.errors import Refusal
from door.games.upkeep import callers, routine
from door.home.folder import Home
from door.home.log import log
from door.home.orders import Order, post
from door.players import presence, roster
from door.players.names import name_of
from door.store.database import Database

PATIENCE_SECONDS = 8.0
_RECHECK_SECONDS = 0.1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="+", help="as `bjack who` shows it")
    parser.add_argument("--why", metavar="TEXT", help="a reason, which the caller sees")


def run(arguments: argparse.Namespace, home: Home) -> None:
    why = "" if arguments.why is None else message([arguments.why])
    with open_database(home) as database:
        with database.reading() as tx:
            player = roster.look_up(tx, " ".join(arguments.name), preferring=set(presence.live_calls(tx).values()))
            name, calls = name_of(tx, player), callers.calls_of(tx, player)
        if not calls:
            raise Refusal(f"{name} is not on; `bjack who` shows who is")
        post(home, Order("kick", why, tuple(calls)))
        log.info("sysop: kicked %r. %s", str(name), why)
        if not _wait_until_off(database, player, set(calls)):
            raise Refusal(
                f"{name} is still on, because the call's process is stopped or stuck; `bjack who --json` has its pid"
            )
    print(f"{name} is off.")


def _wait_until_off(database: Database, player: int, calls: set[int]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with database.reading() as tx:
            left, held = calls & set(callers.calls_of(tx, player)), callers.held_calls(tx, player)
        if held:
            with writing_up_to_date(database) as tx:
                callers.end_held_calls(tx, player)
                routine.advance_tables(tx)
        elif not left:
            return True
        time.sleep(_RECHECK_SECONDS)
    return False
