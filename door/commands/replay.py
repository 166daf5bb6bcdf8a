"""Play recorded rounds again, and tell each as a story. Exits 1 if any could not be played."""

import argparse
import json
import sys
from functools import lru_cache
from pathlib import Path
from textwrap import indent
from typing import Any

from door.commands.common.arguments import add_json
from door.engine import Record, Round, Rules, parse_cards, replay, stacked_shoe
from door.engine.words import signed, tell
from door.errors import Refusal
from door.home import values
from door.home.folder import Home
from door.home.profiles import load_profile, rules_from
from door.home.yamlfile import REPLAY_BYTES, Node, read_yaml

_PLENTY = 10**12
_LONGEST_WORDS = 100_000  # far more than a whole shoe of spare cards
_NUMBERS = values.list_of(values.whole(-_PLENTY, _PLENTY), 100)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a YAML or JSON list of rounds")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> int:
    entries = read_yaml(arguments.file, max_bytes=REPLAY_BYTES)
    if not isinstance(entries, list):
        raise Refusal(f"{arguments.file}: this should be a list of rounds, each starting with `- `")
    readers = _readers(home)
    failed = 0
    for number, entry in enumerate(entries, 1):  # each is printed as it is played, so results never pile up
        outcome: Round | Refusal
        try:
            outcome = _replay(entry, readers)
        except Refusal as refusal:
            outcome = refusal
            failed += 1
        if arguments.json:
            print("[" if number == 1 else ",", indent(json.dumps(_result(outcome), indent=2), "  "), sep="\n", end="")
        else:
            print(f"Round {number}", *_story(outcome), sep="\n  ", end="\n\n")
    if arguments.json:
        print("\n]" if entries else "[]")
    if failed:
        print(f"bjack: {failed} of {len(entries)} rounds could not be played", file=sys.stderr)
    return 1 if failed else 0


def _readers(home: Home) -> dict[str, values.Reader[Any]]:
    @lru_cache(maxsize=1000)
    def profile(name: str) -> Rules | list[str]:
        """Each is read once, even if it is refused."""
        try:
            return load_profile(home, name)
        except Refusal as refusal:
            return values.mistakes_in(refusal)

    def rules(node: Node) -> Rules:
        if not (node and isinstance(node, str)):
            return rules_from(node)
        found = profile(node.lower())
        if isinstance(found, list):
            raise values.Mistakes(*found)
        return found

    return {
        "rules": rules,
        "bets": _NUMBERS,
        "chips": _NUMBERS,
        "cards": lambda node: parse_cards(_words(node)),
        "moves": _words,
        "about": lambda node: None,
        "expect": lambda node: None,
    }


def _replay(entry: Node, readers: dict[str, values.Reader[Any]]) -> Round:
    named = values.read_keys(entry, readers, required=("bets", "cards"))
    record = Record(named["bets"], named.get("chips") or [_PLENTY] * len(named["bets"]), named.get("moves", ""))
    return replay(named.get("rules", Rules()), stacked_shoe(named["cards"]), record)


def _words(node: Node) -> str:
    if len(words := " ".join(values.list_of(values.text, 1000)(node))) > _LONGEST_WORDS:
        raise Refusal(f"this is too long: the limit is {_LONGEST_WORDS:,} characters")
    return words


def _result(outcome: Round | Refusal) -> dict[str, object]:
    if isinstance(outcome, Refusal):
        return {"error": str(outcome)}
    return {"net": [seat.net for seat in outcome.felt.seats], "cards_used": len(outcome.drawn)}


def _story(outcome: Round | Refusal) -> list[str]:
    if isinstance(outcome, Refusal):
        return [f"Error: {outcome}"]
    seats = outcome.felt.seats
    names = [f"Seat {number}" for number in range(1, len(seats) + 1)]
    nets = ", ".join(f"{name} {signed(seat.net)}" for name, seat in zip(names, seats, strict=True))
    return [*tell(outcome.events, names), f"Net: {nets}."]
