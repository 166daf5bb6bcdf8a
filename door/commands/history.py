"""Print a player's recent rounds for chips, oldest first, in the format that `bjack replay` reads."""

import argparse

import yaml

from door.commands.common.arguments import add_json, between
from door.commands.common.tool import open_database, print_json, reading_up_to_date
from door.engine.words import signed
from door.home.folder import Home
from door.players.rankings import records
from door.players.sysop import roster
from door.ui.sysop.reports import local_time


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    parser.add_argument(
        "--last", metavar="N", type=between(1, 10**9), default=50, help="how many rounds to print (default: 50)"
    )
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home) as database, reading_up_to_date(database) as tx:
        past = records.history(tx, roster.look_up(tx, arguments.name), arguments.last)
    rounds = [
        {"about": f"{local_time(one.at)} at {one.place}, seat {one.seat + 1}, net {signed(one.net)}", **one.replay}
        for one in past
    ]
    if arguments.json:
        print_json(rounds)
    else:
        print(yaml.safe_dump(rounds, sort_keys=False, default_flow_style=None, width=200), end="")
