"""Play recorded rounds again, and tell each as a story. Exits 1 if any could not be played."""

import argparse
import json
import sys
from pathlib import Path

from door.commands.common.arguments import add_json
from door.engine import Record, Round, Rules, parse_cards, replay, stacked_shoe
from door.engine.words import signed, tell
from door.errors import Refusal
from door.home import values
from door.home.folder import Home
from door.home.profiles import load_profile, rules_from
from door.home.yamlfile import Node, read_yaml

_PLENTY = 10**12
_NUMBERS = values.list_of(values.whole(-_PLENTY, _PLENTY), 100)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a YAML or JSON list of rounds")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> int:
    entries = read_yaml(arguments.file)
    if not isinstance(entries, list):
        raise Refusal(f"{arguments.file}: this should be a list of rounds, each starting with `- `")
    results: list[dict[str, object]] = []
    for number, entry in enumerate(entries, 1):
        try:
            round = _replay(entry, home)
        except Refusal as refusal:
            results.append({"error": str(refusal)})
            story = [f"Error: {refusal}"]
        else:
            results.append({"net": [seat.net for seat in round.felt.seats], "cards_used": len(round.drawn)})
            story = _story(round)
        if not arguments.json:
            print(f"Round {number}", *story, sep="\n  ", end="\n\n")
    if arguments.json:
        print(json.dumps(results, indent=2))
    if failed := sum("error" in result for result in results):
        print(f"bjack: {failed} of {len(results)} rounds could not be played", file=sys.stderr)
    return 1 if failed else 0


def _replay(entry: Node, home: Home) -> Round:
    readers: dict[str, values.Reader[object]] = {
        "rules": lambda node: load_profile(home, node) if node and isinstance(node, str) else rules_from(node),
        "bets": _NUMBERS,
        "chips": _NUMBERS,
        "cards": lambda node: parse_cards(_words(node)),
        "moves": _words,
        "about": lambda node: None,
        "expect": lambda node: None,
    }
    named = values.read_keys(entry, readers, required=("bets", "cards"))
    record = Record(named["bets"], named.get("chips") or [_PLENTY] * len(named["bets"]), named.get("moves", ""))
    return replay(named.get("rules", Rules()), stacked_shoe(named["cards"]), record)


def _words(node: Node) -> str:
    return " ".join(values.list_of(values.text, 1000)(node))


def _story(round: Round) -> list[str]:
    seats = round.felt.seats
    names = [f"Seat {number}" for number in range(1, len(seats) + 1)]
    nets = ", ".join(f"{name} {signed(seat.net)}" for name, seat in zip(names, seats, strict=True))
    return [*tell(round.events, names), f"Net: {nets}."]
