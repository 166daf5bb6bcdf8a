"""Show the lines that callers have written on the wall, or remove some."""

import argparse
import asyncio

from door.commands.common.arguments import add_json, between
from door.commands.common.reaching import controls_of
from door.commands.common.tool import confirm, open_database, own_settings, print_json
from door.errors import Refusal
from door.games import sysop, wall
from door.games.shared.talk import Remark
from door.home.folder import Home
from door.home.settings import stock_settings
from door.players.sysop.roster import name_and_realm
from door.store.database import Database
from door.ui.sysop.reports import NO_LINES, local_time


def add_arguments(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--remove", metavar="N", type=between(1, 10**15), nargs="+", help="remove the lines with these numbers"
    )
    add_json(either)
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask first")


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home, own_settings(home) or stock_settings()) as database:
        with database.reading() as tx:
            lines = wall.every_line(tx)
            writers = {line.player: name_and_realm(tx, line.player) for line in lines}
        if arguments.remove:
            _remove(database, lines, arguments.remove, arguments.yes)
        elif arguments.json:
            print_json([_fields(line, *writers[line.player]) for line in lines])
        else:
            print("\n".join(map(_row, lines)) or NO_LINES)


def _remove(database: Database, lines: list[Remark], numbers: list[int], is_sure: bool) -> None:
    if unknown := sorted(set(numbers) - {line.id for line in lines}):
        raise Refusal(f"the wall has no line {unknown[0]}, so nothing was removed; `bjack wall` shows their numbers")
    chosen = [line for line in lines if line.id in numbers]
    confirm("\n".join([*map(_row, chosen), "Remove from the wall?"]), is_sure)
    print(asyncio.run(controls_of(database).change(sysop.remove_lines, chosen)))


def _row(line: Remark) -> str:
    return f"{line.id:>5}  {local_time(line.at)[:16]}  {line.name}: {line.text}"


def _fields(line: Remark, name: str, realm: str) -> dict[str, object]:
    return {"id": line.id, "name": name, "realm": realm, "at": line.at, "text": line.text}
