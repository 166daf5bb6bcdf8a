"""Print a player's recent rounds for chips, oldest first, in the format that `bjack replay` reads."""

import argparse

import yaml

from door.casino import records, roster
from door.commands.arguments import add_json, between
from door.commands.tool import current_books, local_time, open_bank, print_json
from door.engine.words import signed
from door.home.folder import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    parser.add_argument("--last", metavar="N", type=between(1, 10**9), default=50, help="how many (default: 50)")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_bank(home) as bank, current_books(bank) as books:
        past = records.history(books, roster.look_up(books, arguments.name), arguments.last)
    rounds = [
        {"about": f"{local_time(one.at)} at {one.place}, seat {one.seat + 1}, net {signed(one.net)}", **one.replay}
        for one in past
    ]
    if arguments.json:
        print_json(rounds)
    else:
        print(yaml.safe_dump(rounds, sort_keys=False, default_flow_style=None, width=200), end="")
