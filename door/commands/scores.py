"""Show the standings. Chips in play count towards a rank."""

import argparse
import sys

from door.commands.common.arguments import add_json, between
from door.commands.common.tool import open_database, print_json, reading_up_to_date
from door.engine.words import counted
from door.home.folder import Home
from door.players import roster, standings

_EVERYONE = 10**9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--top", metavar="N", type=between(1, _EVERYONE), default=100, help="how many (default: 100)")
    parser.add_argument("--all", dest="top", action="store_const", const=_EVERYONE, help="everyone")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home) as database, reading_up_to_date(database) as tx:
        leaders = standings.leaders(tx, arguments.top + 1, even_unplayed=True)
        needed = standings.rounds_needed(tx)
        listed = {one.player: roster.name_and_realm(tx, one.player) for one in leaders if arguments.json}
    if len(leaders) > arguments.top:
        leaders.pop()
        print(f"These are the first {arguments.top:,}; --all shows everyone.", file=sys.stderr)
    if arguments.json:
        print_json(
            [
                {
                    "name": listed[one.player][0],
                    "realm": listed[one.player][1],
                    "chips": one.chips,
                    "in_play": one.in_play,
                    "rounds": one.rounds,
                    "lifetime_rounds": one.lifetime_rounds,
                    "qualified": one.qualified,
                }
                for one in leaders
            ]
        )
        return
    print(f"{'':>4}  {'Player':<42}{'Chips':>12}{'In play':>9}{'Rounds':>9}")
    for rank, one in enumerate(leaders, 1):
        figures = f"{one.chips:>12,}{one.in_play:>9,}{one.rounds:>9,}"
        print(f"{rank:>4}  {one.name!s:<42}{figures}{'' if one.qualified else ' *'}")
    if not all(one.qualified for one in leaders):
        print(f"* Not qualified: the season's lead and prizes need {counted(needed, 'round')}.")
