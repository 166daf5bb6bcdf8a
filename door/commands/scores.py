"""Show the standings. Chips in play count towards a rank."""

import argparse
import sys

from door.call import BBS_REALM
from door.casino import standings
from door.commands.arguments import add_json, between
from door.commands.tool import current_books, open_bank, print_json
from door.home.folder import Home

_EVERYONE = 10**9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--top", metavar="N", type=between(1, _EVERYONE), default=100, help="how many (default: 100)")
    parser.add_argument("--all", dest="top", action="store_const", const=_EVERYONE, help="everyone")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_bank(home) as bank, current_books(bank) as books:
        leaders = standings.leaders(books, arguments.top + 1, even_unplayed=True)
    if len(leaders) > arguments.top:
        leaders.pop()
        print(f"These are the first {arguments.top:,}; --all shows everyone.", file=sys.stderr)
    if arguments.json:
        print_json(
            [
                {
                    "name": one.name.text,
                    "realm": one.name.mark or BBS_REALM,
                    "chips": one.chips,
                    "in_play": one.in_play,
                    "rounds": one.rounds,
                    "lifetime_rounds": one.lifetime_rounds,
                }
                for one in leaders
            ]
        )
        return
    print(f"{'':>4}  {'Player':<42}{'Chips':>12}{'In play':>9}{'Rounds':>9}")
    for rank, one in enumerate(leaders, 1):
        print(f"{rank:>4}  {one.name!s:<42}{one.chips:>12,}{one.in_play:>9,}{one.rounds:>9,}")
