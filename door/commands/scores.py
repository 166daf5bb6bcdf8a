"""Show the rich list, the season's ladder or the league's. A place on the rich list counts the chips in play."""

import argparse
import sys
from typing import TypeVar

from door.commands.common.arguments import add_json, between
from door.commands.common.tool import open_database, print_json, reading_up_to_date
from door.engine.words import counted
from door.errors import Refusal
from door.games import scoreboards
from door.home.folder import Home
from door.players.rankings import ladder, standings
from door.players.sysop import roster
from door.ui.scoreboards.league import words

T = TypeVar("T")
_EVERYONE = 10**9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--top", metavar="N", type=between(1, _EVERYONE), default=100, help="list N players (default: 100)"
    )
    parser.add_argument("--all", dest="top", action="store_const", const=_EVERYONE, help="list every player")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--ladder", action="store_true", help="show the season's ladder instead")
    instead.add_argument("--league", action="store_true", help="show the ladder of the league between boards instead")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    if arguments.ladder:
        _show_ladder(arguments, home)
    elif arguments.league:
        _show_league(arguments, home)
    else:
        _show_chips(arguments, home)


def _show_chips(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home) as database, reading_up_to_date(database) as tx:
        leaders = standings.leaders(tx, arguments.top + 1)
        needed = standings.rounds_needed(tx)
        listed = {one.player: roster.name_and_realm(tx, one.player) for one in leaders if arguments.json}
    leaders = _first(leaders, arguments.top)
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
        if not one.qualified:
            figures += " *"
        print(f"{rank:>4}  {one.name!s:<42}{figures}")
    if not all(one.qualified for one in leaders):
        print(f"* Has not played {counted(needed, 'round')} for chips this season.")


def _show_ladder(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home) as database, reading_up_to_date(database) as tx:
        climbers = ladder.climbers(tx, arguments.top + 1)
        listed = {one.player: roster.name_and_realm(tx, one.player) for one in climbers if arguments.json}
    climbers = _first(climbers, arguments.top)
    if arguments.json:
        print_json(
            [
                {
                    "name": listed[player][0],
                    "realm": listed[player][1],
                    "league": rung.league.name,
                    "points": rung.points,
                    "played": rung.played,
                    "wins": rung.wins,
                }
                for player, _, rung in climbers
            ]
        )
        return
    print(f"{'':>4}  {'Player':<42}{'League':<8}{'Points':>8}{'Played':>8}{'Wins':>6}")
    for rank, (_, name, rung) in enumerate(climbers, 1):
        print(f"{rank:>4}  {name!s:<42}{rung.league.name:<8}{rung.points:>8,}{rung.played:>8,}{rung.wins:>6,}")


def _show_league(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home) as database, reading_up_to_date(database) as tx:
        scores = scoreboards.league_scores(tx, arguments.top + 1)
        if scores is None:
            raise Refusal("this board is in no league; see `bjack league --help`, or use --ladder for its own ladder")
        rows = _first(scores.ladder.top, arguments.top)
        own_names = {row.player: roster.name_and_realm(tx, row.player)[0] for row in rows if row.player}
    if arguments.json:
        print_json(
            [
                {"name": own_names.get(row.player or 0, row.name.text), "board": row.board, "points": row.points}
                for row in rows
            ]
        )
        return
    print(f"{scores.heading.name}: {words.calendar_words(scores.heading)}")
    print(f"{'':>6}  {'Player':<44}{'Board':<12}{'Points':>8}")
    for row in rows:
        name = str(row.name) if row.player else row.name.text  # another board's mark is in the next column
        print(f"{row.place:>6}  {name:<44}{row.board:<12}{row.points:>8,}")
    for note in filter(None, (words.standing_words(scores), words.open_words(scores), words.quiet_words(scores))):
        print(note)


def _first(found: list[T], most: int) -> list[T]:
    if len(found) > most:
        print(f"These are the first {most:,}; --all shows everyone.", file=sys.stderr)
    return found[:most]
